package kit

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"gavel/problems"
)

// SourceDir holds a whole program's files in its box.
const SourceDir = "/box/src"

// Sources are a whole program: one with its own entry point, which reads standard input and writes standard output.
type Sources struct {
	// Files has the program. One without a name gets the language's usual one.
	Files []problems.SourceFile
	// Entry names the main file or class, where the language needs one and there is a choice.
	Entry string
	// Extra files lie beside the sources and in each run's working folder. They are not given to the compiler.
	Extra   []problems.SourceFile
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

// Whole says how to start a whole program that has been built.
//
// A runtime that refuses to allocate writes the driver protocol's "memory" reply, and one that has explained
// a crash may write "error", unless the program is Plain.
type Whole struct {
	Command func(Room) (args, env []string)
	// NativeStack says that only the kernel limits the program's stack.
	NativeStack bool
	// Starved, if set, matches the standard error of a crash for want of memory.
	Starved *regexp.Regexp
	// These are as in Launch.
	Polish    func(stderr []byte) []byte
	Explained *regexp.Regexp
	Buffers   bool
}

// Room is what a run may use, for sizing a runtime.
type Room struct {
	MemoryMB   int // without the language's RuntimeMB
	StackBytes int64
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

// Paths lists the files that have one of the extensions, as the box names them. A lone file may have any.
func (s Sources) Paths(extensions ...string) ([]string, error) {
	var paths []string
	for _, file := range s.Files {
		if len(s.Files) == 1 || slices.Contains(extensions, path.Ext(file.Name)) {
			paths = append(paths, path.Join(SourceDir, file.Name))
		}
	}
	if paths == nil {
		return nil, Reject("The program has no file that ends in %s.", extensions[0])
	}
	return paths, nil
}

// Main picks the file to start from: the Entry, the only source, or the first of the usual names, which may have no folder.
func (s Sources) Main(extensions []string, usual ...string) (string, error) {
	if s.Entry != "" {
		if !slices.ContainsFunc(s.Files, func(file problems.SourceFile) bool { return file.Name == path.Clean(s.Entry) }) {
			return "", Reject("The entry point %q is not among the program's files.", s.Entry)
		}
		return path.Join(SourceDir, s.Entry), nil
	}
	paths, err := s.Paths(extensions...)
	if err != nil {
		return "", err
	}
	if len(paths) == 1 {
		return paths[0], nil
	}
	for _, name := range usual {
		if main := path.Join(SourceDir, name); slices.Contains(paths, main) {
			return main, nil
		}
	}
	return "", Reject("The program has several files: call the main one %s.", strings.Join(usual, " or "))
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
