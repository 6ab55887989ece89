package kit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/language"
)

// StackBytes is the stack that compilers and programs get.
const StackBytes = 256 << 20

// DiskBytes is how much a submission's compiler, or its program, may hold in files.
const DiskBytes = 64 << 20

// BaseEnv is the environment of every compiler and program.
var BaseEnv = []string{"PATH=/usr/bin:/bin", "HOME=/tmp", "TMPDIR=/tmp", "LANG=C.UTF-8", "USER=box"}

// Environment is BaseEnv with more variables, which replace its own.
func Environment(more []string) []string {
	return append(slices.DeleteFunc(slices.Clone(BaseEnv), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.ContainsFunc(more, func(other string) bool { return strings.HasPrefix(other, name+"=") })
	}), more...)
}

// JudgeMark is the name by which programs know that they are being judged, and so leave their own files alone.
// It is in their environment, and defined wherever else their language looks for it. A Plain program does not have it.
const JudgeMark = "ONLINE_JUDGE"

// Workshop is a box in which a toolchain compiles.
type Workshop struct {
	Language language.Description
	Box      *sandbox.Box
	Limits   sandbox.Limits // for each command
	// Warnings is the standard error of the commands that succeeded.
	Warnings []byte

	rehearsed *rehearsed
	spent     time.Duration // by all commands
}

// Put writes a file into /box.
func (w *Workshop) Put(name string, content []byte) error {
	return w.Box.Put(name, bytes.NewReader(content))
}

// Replace gives one of the program's files another content.
func (w *Workshop) Replace(file problems.SourceFile, content []byte) error {
	return w.Put(path.Join(path.Base(SourceDir), file.Name), content)
}

// Keep copies a file that a compiler wrote from /tmp to /box, under the same name.
func (w *Workshop) Keep(name string) error { return w.keepAs(name, name) }

func (w *Workshop) keepAs(name, target string) error {
	file, err := w.Box.Output().Open(name)
	if err != nil {
		return fmt.Errorf("fetch the compiler's result: %w", err)
	}
	defer func() { _ = file.Close() }()
	return w.Box.Put(target, file)
}

// KeepProgram is Keep for a program that a user's options may have kept the compiler from writing.
func (w *Workshop) KeepProgram(name string) error {
	if info, err := fs.Stat(w.Box.Output(), name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		return Reject("The compiler wrote no program: look at its options.")
	}
	return w.Keep(name)
}

// KeepFolder copies a folder in /tmp, with all its files, to a folder in /box.
func (w *Workshop) KeepFolder(from, to string) error {
	// A child forked meanwhile would hold a file open for writing, and no script could run that file.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return fs.WalkDir(w.Box.Output(), from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return w.keepAs(name, path.Join(to, strings.TrimPrefix(name, from+"/")))
	})
}

// PutInCache is for Prepare: it leaves files, as they are, in the cache.
func (w *Workshop) PutInCache(files map[string][]byte) (err error) {
	for name, content := range files {
		err = errors.Join(err, w.Box.PutWork(path.Join(path.Base(PreparedDir), name), bytes.NewReader(content)))
	}
	return err
}

// Read returns a file that a compiler wrote in /tmp.
func (w *Workshop) Read(name string) ([]byte, error) { return fs.ReadFile(w.Box.Output(), name) }

// Run runs a compiler in /tmp, with env added to BaseEnv, and returns its
// standard output. If it fails or passes a limit, the error is a *Rejection.
func (w *Workshop) Run(ctx context.Context, env []string, args ...string) ([]byte, error) {
	result, err := w.Box.Run(ctx, sandbox.Command{Args: args, Env: Environment(env)}, w.Limits)
	if err != nil {
		return nil, err
	}
	return w.conclude(result)
}

func (w *Workshop) conclude(result sandbox.Result) ([]byte, error) {
	// A program of many files may take a command for each, and must not have the time limit for each.
	if w.spent += result.CPU; w.spent > 2*w.Limits.CPU {
		result.Exceeded = sandbox.CPULimit
	}
	if result.Exceeded == sandbox.NoLimit && result.ExitCode == 0 && result.Signal == 0 {
		w.Warnings = append(w.Warnings, result.Stderr...)
		return result.Stdout, nil
	}
	message := slices.Concat(result.Stderr, result.Stdout)
	if cause := CompileFailure(result, w.Limits); cause != "" {
		message = append([]byte(cause+"\n"), bugReport.ReplaceAll(message, nil)...)
	}
	return nil, &Rejection{Message: message}
}

// bugReport is what GCC says when a limit stops one of its parts, which it takes for a fault of its own.
var bugReport = regexp.MustCompile(`(?m)^(.*internal compiler error: |Please submit a full bug report|See <.*> for instructions).*\n?`)

// CompileFailure names the limit or the signal that stopped a compiler, if one did.
func CompileFailure(result sandbox.Result, limits sandbox.Limits) string {
	switch result.Exceeded {
	case sandbox.CPULimit, sandbox.WallLimit:
		return fmt.Sprintf("Compiling passed its time limit of %s.", limits.CPU.Round(time.Second))
	case sandbox.MemoryLimit:
		return fmt.Sprintf("Compiling passed its memory limit of %d MB.", limits.MemoryBytes>>20)
	case sandbox.OutputLimit:
		return "The compiler's messages passed their size limit."
	case sandbox.NoLimit:
	}
	lower := bytes.ToLower(slices.Concat(result.Stderr, result.Stdout))
	switch {
	case result.Signal == syscall.SIGXFSZ, bytes.Contains(lower, []byte("no space left on device")),
		bytes.Contains(lower, []byte("file size limit exceeded")):
		return fmt.Sprintf("Compiling passed its limit of %d MB of files: look for a huge array with an initialiser.", DiskBytes>>20)
	case result.Signal != 0:
		return fmt.Sprintf("The compiler was stopped by a signal: %s.", result.Signal)
	}
	return ""
}
