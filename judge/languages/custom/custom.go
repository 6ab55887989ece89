// Package custom runs a language that has only a file: its commands are all there is to it.
package custom

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems/language"
)

// Language makes a description ready to install.
func Language(d language.Description) kit.Language {
	return kit.Language{Description: d, Find: func(ctx context.Context) (kit.Toolchain, error) { return find(ctx, d) }}
}

// usualMounts complete the system's programs and libraries to what an interpreter under /usr may need.
var usualMounts = []string{
	"/usr/share", "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/share",
}

// toolchain has commands whose programs are paths in a box.
type toolchain struct {
	compile, run language.Command
	version      string
	env, shown   []string
}

func find(ctx context.Context, d language.Description) (kit.Toolchain, error) {
	t := &toolchain{version: d.Name, shown: slices.Clone(usualMounts)}
	for _, mount := range d.Mounts {
		if _, err := os.Stat(mount); err != nil {
			return nil, fmt.Errorf("%w; install it, or change mounts in the language's file", err)
		}
		t.shown = append(t.shown, filepath.Clean(mount))
	}
	for _, name := range slices.Sorted(maps.Keys(d.Env)) {
		t.env = append(t.env, name+"="+d.Env[name])
	}
	var compileErr, runErr error
	t.compile, compileErr = t.locate(d.Compile)
	t.run, runErr = t.locate(d.Run)
	if len(d.Version) > 0 {
		// Without a version the language still works.
		if program, err := lookUp(d.Version[0]); err == nil {
			said, _ := kit.Ask(ctx, program, d.Version[1:]...)
			line, _, _ := strings.Cut(said, "\n")
			t.version = cmp.Or(fmt.Sprintf("%.80s", strings.ToValidUTF8(strings.ReplaceAll(line, "\x00", ""), "")), d.Name)
		}
	}
	return t, cmp.Or(compileErr, runErr)
}

// locate finds a command's program on this machine, and has boxes show it.
func (t *toolchain) locate(command language.Command) (language.Command, error) {
	if len(command) == 0 || strings.HasPrefix(command[0], "{") {
		return command, nil
	}
	program, err := lookUp(command[0])
	if err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(program)
	if err != nil {
		return nil, err
	}
	if home := filepath.Dir(filepath.Dir(target)); strings.HasPrefix(home, "/usr/") && home != "/usr/local" {
		t.shown = append(t.shown, home) // such as /usr/local/ruby
	}
	// A link in the system's folders is kept, since some programs act on the name that they were called by.
	if !slices.Contains([]string{"/bin", "/usr/bin", "/usr/local/bin"}, filepath.Dir(program)) {
		program = target
	}
	t.shown = append(t.shown, target)
	return append(language.Command{kit.Boxed(program)}, command[1:]...), nil
}

func lookUp(name string) (string, error) {
	if filepath.IsAbs(name) {
		return exec.LookPath(name)
	}
	// A version manager's shim needs the user's home, which no box has.
	found := slices.DeleteFunc(kit.Candidates(name), func(path string) bool { return strings.Contains(path, "/shims/") })
	if len(found) == 0 {
		return "", fmt.Errorf("%s was not found; install it, or give its full path in the language's file", name)
	}
	return found[0], nil
}

func (t *toolchain) Version() string { return t.version }

func (t *toolchain) Mounts() []sandbox.Mount { return kit.InPlace(t.shown...) }

func (t *toolchain) CacheKey() string { return "" }

func (t *toolchain) Prepare(context.Context, *kit.Workshop) error { return nil }

func (t *toolchain) Build(_ context.Context, w *kit.Workshop, _ kit.Request) (kit.Launch, error) {
	return kit.Launch{}, kit.Reject("%s can be used only for standard-input problems, and this one asks for a function.", w.Language.Name)
}

// programName is what {program} is called in the program's folder.
const programName = "gavel-program"

func (t *toolchain) BuildStdio(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Stdio, error) {
	files, err := kit.SourcesAmong(sources.All(), w.Language)
	if err != nil {
		return kit.Stdio{}, err
	}
	main := files[0]
	if w.Language.NamesMain() {
		if main, err = sources.Main(w.Language); err != nil {
			return kit.Stdio{}, err
		}
	}
	// No name is given without a folder in front, so none can pass for an option.
	placesIn := func(folder string, memoryMB int) language.Places {
		places := language.Places{Main: folder + "/" + main.Name, Folder: folder, Program: folder + "/" + programName, MemoryMB: strconv.Itoa(memoryMB)}
		for _, file := range files {
			places.Files = append(places.Files, folder+"/"+file.Name)
		}
		return places
	}
	if len(t.compile) > 0 {
		err = t.compileCopy(ctx, w, sources, placesIn(".", int(w.Limits.MemoryBytes>>20)))
	}
	return kit.Stdio{Command: func(room kit.Room) (args, env []string) {
		return t.run.Fill(placesIn(kit.SourceDir, room.MemoryMB)), t.env
	}}, err
}

// compileCopy compiles in a copy of the files, since many compilers write beside them, and keeps all that is left there.
func (t *toolchain) compileCopy(ctx context.Context, w *kit.Workshop, sources kit.Sources, places language.Places) error {
	for _, file := range slices.Concat(sources.Extra, sources.All()) {
		if top, _, _ := strings.Cut(file.Name, "/"); top == programName {
			return kit.Reject("The name %s is kept for the compiled program: rename %s.", programName, file.Name)
		}
		if err := w.Box.PutWork(file.Name, bytes.NewReader(file.Data)); err != nil {
			return err
		}
	}
	if _, err := w.Run(ctx, t.env, t.compile.Fill(places)...); err != nil {
		return err
	}
	_, err := fs.Stat(w.Box.Output(), programName)
	if errors.Is(err, fs.ErrNotExist) && t.run.Fill(places)[0] == places.Program {
		return kit.Reject("The compiler wrote no program.")
	}
	return w.KeepFolder(".", path.Base(kit.SourceDir))
}
