package languages

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// Places in a standard-input program's box.
const (
	WorkDir = "/tmp"
	DataDir = "/box/data"
)

// Run is what a standard-input program is given for one run.
type Run struct {
	Args []string
	// Stdin is copied, so the program cannot change its source. Nil is empty.
	Stdin io.Reader
	// Typist, if set, takes Stdin's place as in sandbox.Command, and the program holds no prints back.
	Typist func() []byte
	// Stdout, if set, is given the output as it comes, up to Limits.OutputBytes.
	Stdout      io.Writer
	MergeStderr bool
	// Files and Folders are made in WorkDir, where the program may change them.
	Files   []File
	Folders []string
	// Data is put in DataDir, where it is read-only and does not count as the program's memory.
	Data []File
	// Limits.MemoryBytes includes the language's ExtraMemoryMB.
	Limits sandbox.Limits
}

// File is given to one run.
type File struct {
	Name    string
	Content io.Reader
}

// Run runs the program with fresh state. An error is the judge's.
func (e *Executable) Run(ctx context.Context, run Run) (Outcome, error) {
	command := sandbox.Command{Typist: run.Typist}
	if run.Stdin != nil {
		stdin, err := sandbox.Sealed(run.Stdin)
		if err != nil {
			return Outcome{}, fmt.Errorf("copy the program's input: %w", err)
		}
		defer stdin.Close()
		command.Stdin = stdin
	}
	started, err := e.start(ctx, run, command)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := started.wait(ctx)
	if err == nil && e.stdio.Buffers && run.Typist == nil && mayHaveLostPrints(outcome.Result, started.limits) {
		outcome.Stdout = fuller(outcome.Stdout, started.replay(ctx))
	}
	return outcome, err
}

// running is a run that has been started.
type running struct {
	*Executable
	process *sandbox.Process // nil if the system would not load the program
	command sandbox.Command
	limits  sandbox.Limits
	replies *os.File
	output  *tee
}

// start completes a command that has only its Stdin and the means of forwarding its output.
func (e *Executable) start(ctx context.Context, run Run, command sandbox.Command) (*running, error) {
	if err := e.freshen(run); err != nil {
		return nil, err
	}
	r := &running{Executable: e, limits: run.Limits.WithDefaults(), output: &tee{copy: run.Stdout, peer: command.Forward}}
	room := kit.Room{MemoryMB: max(int(r.limits.MemoryBytes>>20)-e.runtimeMB, leastHeapMB), StackBytes: r.limits.StackBytes, Typed: run.Typist != nil}
	if !e.plain && e.installation.Native {
		// Below the memory limit, so that endless recursion is reported as that.
		r.limits.StackBytes = min(r.limits.StackBytes, int64(max(room.MemoryMB*3/4, leastStackMB))<<20)
	}
	inDialogue := command.Forward != nil
	args, env := e.stdio.Command(room)
	command.Args, command.Env = slices.Concat(args, run.Args), kit.Environment(env)
	command.Forward, command.MergeStderr = r.output, run.MergeStderr
	if room.Typed {
		command.Env = append(command.Env, kit.UnbufferedEnv)
	}
	if !e.plain {
		command.Env = append(command.Env, judgedEnv...)
		r.limits.Warn = e.stdio.Buffers && !inDialogue
		if inDialogue {
			command.Env = append(command.Env, kit.DialogueEnv)
		} else {
			r.limits.Overtime = e.installation.overtime(r.limits)
		}
		replies, theirs, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		defer theirs.Close()
		r.replies, command.ExtraFiles = replies, []*os.File{nil, theirs}
	}
	var err error
	r.command = command
	r.process, err = e.box.Start(ctx, command, r.limits)
	if err != nil && (!errors.Is(err, sandbox.ErrNotExecutable) || !strings.HasPrefix(args[0], "/box/")) {
		_ = r.replies.Close()
		return nil, err
	}
	return r, nil
}

const (
	leastHeapMB  = 16
	leastStackMB = 72
)

// freshen replaces all that the last run had, or left, with this one's files.
func (e *Executable) freshen(run Run) error {
	err := errors.Join(e.box.Wipe(), e.box.Remove(inBox(DataDir)))
	for _, folder := range run.Folders {
		err = errors.Join(err, e.box.MakeWorkFolder(folder))
	}
	// What the test brings wins, also where one has a file and the other a folder.
	given := slices.Clone(run.Folders)
	for _, file := range run.Files {
		given = append(given, file.Name)
	}
	err = errors.Join(err, putWork(e.box, kit.Filter(e.data, func(file problems.SourceFile) bool {
		return !slices.ContainsFunc(given, func(name string) bool {
			return strings.HasPrefix(name+"/", file.Name+"/") || !slices.Contains(run.Folders, name) && strings.HasPrefix(file.Name, name+"/")
		})
	})))
	for _, file := range run.Files {
		err = errors.Join(err, e.box.PutWork(file.Name, file.Content))
	}
	for _, file := range run.Data {
		err = errors.Join(err, e.box.Put(path.Join(inBox(DataDir), path.Join("/", file.Name)), file.Content))
	}
	for _, name := range e.built {
		err = errors.Join(err, e.box.LinkWork(name, path.Join(builtDir, name)))
	}
	return err
}

func (r *running) wait(ctx context.Context) (Outcome, error) {
	defer r.replies.Close()
	if r.process == nil {
		return unloadableOutcome(), nil
	}
	result, err := r.process.Watch(ctx, r.limits, nil)
	if err = errors.Join(err, r.process.Close(), r.output.err); err != nil {
		return Outcome{}, err
	}
	return r.interpret(result), nil
}

// stop kills the program, which ends wait.
func (r *running) stop() {
	if r.process != nil {
		r.process.Kill()
	}
}

// tee passes a program's output on. A peer that has stopped listening is no fault, but a copy that fails is.
type tee struct {
	copy, peer io.Writer
	err        error
}

func (t *tee) Write(data []byte) (int, error) {
	if t.copy != nil && t.err == nil {
		_, t.err = t.copy.Write(data)
	}
	if t.peer != nil {
		if _, err := t.peer.Write(data); err != nil {
			t.peer = nil
		}
	}
	return len(data), nil
}
