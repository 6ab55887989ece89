package kit

import (
	"errors"
	"fmt"
	"regexp"
	"time"

	"gavel/problems"
)

// Sources are a standard-input program: one with its own entry point, which reads standard input and writes standard output.
type Sources struct {
	// Files has the program. One without a name gets the language's usual one.
	Files problems.Code
	// Included are the problem's own files. They replace Files of the same name, and one with a main file's name starts the program.
	Included problems.Code
	// Entry names the main file or class, where the language needs one and there is a choice.
	Entry string
	// Extra files lie beside the sources and in each run's working folder. They are not given to the compiler.
	Extra   problems.Code
	Options []string // for the compiler
	// Standard names a version of the language as its compiler does, such as gnu++14 or 2015. Empty is the usual one.
	Standard string
	// Plain leaves out the judge's reports on crashes and its tidying of messages.
	// Python and JavaScript are then not checked before they run.
	Plain bool
	// Zero takes the default.
	CompileTime        time.Duration
	CompileMemoryBytes int64
}

// Stdio says how to start a standard-input program that has been built.
//
// A runtime that refuses to allocate writes the driver protocol's "memory" reply, and one that has explained
// a crash may write "error", unless the program is Plain.
type Stdio struct {
	Command func(Room) (args, env []string)
	// Starved, if set, matches the standard error of a crash for want of memory.
	Starved *regexp.Regexp
	// These are as in Launch.
	Polish    func(stderr []byte) []byte
	Explained *regexp.Regexp
	Buffers   bool
}

// Room is what a run may use, for sizing a runtime.
type Room struct {
	MemoryMB   int // without the language's ExtraMemoryMB
	StackBytes int64
	Typed      bool // standard input is a pipe that is empty until the program waits for it
}

// Fixed is a Command that is the same in any Room.
func Fixed(env []string, args ...string) func(Room) (args, env []string) {
	return func(Room) ([]string, []string) { return args, env }
}

// Commander is a Toolchain that a validator's scripts may call.
type Commander interface {
	// Commands maps a command's usual names to the words that start it.
	Commands() map[string][]string
}

// All returns the program's files with the Included ones.
func (s Sources) All() problems.Code {
	return append(Filter(s.Files, func(file problems.SourceFile) bool { return !s.Included.Has(file.Name) }), s.Included...)
}

// Reword changes the message of an error that is a Rejection, and leaves any other alone.
func Reword(err error, change func(message []byte) []byte) error {
	if rejection, ok := errors.AsType[*Rejection](err); ok {
		return &Rejection{Message: change(rejection.Message)}
	}
	return err
}

// Reject makes a Rejection of one sentence.
func Reject(format string, args ...any) error {
	return &Rejection{Message: fmt.Appendf(nil, format+"\n", args...)}
}
