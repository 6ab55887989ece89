package python

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems/environment"
)

var (
	//go:embed describe_interpreter.py
	locate string
	//go:embed lib/*/*.py lib/*/*/*.py
	library embed.FS
)

// Interpreter is a Python with its installed libraries, as describe_interpreter.py prints it. It implements kit.Tools.
type Interpreter struct {
	Executable string   `json:"executable"`
	Release    []int    `json:"release"`
	Paths      []string `json:"paths"`
	// Standard has the names of the standard library's modules, and Installed the entries of the folders of packages.
	Standard  []string `json:"standard"`
	Installed []string `json:"installed"`

	libraries []string
}

var located sync.Map // by environment: several frameworks ask at once

// Find returns the environment's interpreter. Without one it prefers an interpreter that has pytest, since the
// system's packages are often there and not for the first python3 on PATH.
func Find(ctx context.Context, env environment.Description) (Interpreter, error) {
	search, _ := located.LoadOrStore(fmt.Sprint(env), sync.OnceValues(func() (Interpreter, error) { return find(context.WithoutCancel(ctx), env) }))
	return search.(func() (Interpreter, error))()
}

func find(ctx context.Context, env environment.Description) (best Interpreter, err error) {
	candidates := []string{filepath.Join(env.Prefix, "bin", "python3")}
	if env.Prefix == "" {
		// A version manager's shim is slow, and leads to one of the others.
		candidates = slices.DeleteFunc(kit.Candidates("python3", "~/.pyenv/versions/3*/bin/python3", "~/.local/share/uv/python/cpython-3*/bin/python3"),
			func(path string) bool { return strings.Contains(path, "/shims/") })
	}
	err = errors.New("found no Python 3.9 or later")
	for _, candidate := range candidates {
		var found Interpreter
		output, askErr := kit.Ask(ctx, candidate, "-I", "-c", locate)
		if askErr != nil || json.Unmarshal([]byte(output), &found) != nil || len(found.Release) != 3 || found.Release[1] < 9 {
			continue
		}
		for _, folder := range env.Libraries {
			entries, _ := filepath.Glob(filepath.Join(folder, "*")) // a pattern that is bad matches nothing
			for _, entry := range entries {
				found.Installed = append(found.Installed, filepath.Base(entry))
			}
		}
		if found.libraries = env.Libraries; found.Has("pytest") {
			return found, nil
		}
		if err != nil {
			best, err = found, nil
		}
	}
	return best, err
}

// Has reports whether a module is installed.
func (i Interpreter) Has(module string) bool {
	return slices.Contains(i.Installed, module) || slices.Contains(i.Installed, module+".py")
}

// noted are the libraries that Version names, since courses ask for them most.
var noted = []string{"pytest", "hypothesis", "numpy", "pandas", "scipy", "matplotlib"}

// Version names the best-known libraries too.
func (i Interpreter) Version() string {
	names := []string{fmt.Sprintf("Python %d.%d.%d", i.Release[0], i.Release[1], i.Release[2])}
	for _, name := range noted {
		for _, entry := range i.Installed {
			if release, ok := strings.CutPrefix(entry, name+"-"); ok && strings.HasSuffix(entry, "-info") {
				names = append(names, name+" "+strings.TrimSuffix(release, path.Ext(release)))
			}
		}
	}
	return strings.Join(names, ", ")
}

// Mounts has the data and settings of Debian's libraries too.
func (i Interpreter) Mounts() []sandbox.Mount {
	paths := slices.DeleteFunc(slices.Clone(i.Paths), func(path string) bool { return !filepath.IsAbs(path) })
	return kit.InPlace(append(paths, i.Executable, "/usr/share", "/etc/matplotlibrc", "/etc/fonts")...)
}

// CacheKey covers the runner.
func (i Interpreter) CacheKey() string {
	key := []byte(kit.Fingerprint(i.Executable))
	for _, name := range libraryFiles() {
		source, _ := library.ReadFile(name) // it was just listed
		key = append(key, source...)
	}
	return string(key)
}

func libraryFiles() []string {
	shallow, _ := fs.Glob(library, "lib/*/*.py") // the patterns are ours
	deep, _ := fs.Glob(library, "lib/*/*/*.py")
	return append(shallow, deep...)
}

// Prepare compiles the runner, and gives tests that start Python the same one under its usual names.
func (i Interpreter) Prepare(ctx context.Context, w *kit.Workshop) error {
	files := map[string][]byte{}
	for _, name := range libraryFiles() {
		files[name], _ = library.ReadFile(name) // it was just listed
	}
	start := "#!/bin/sh\nexec '" + strings.ReplaceAll(i.Python(), "'", `'\''`) + "'"
	files["bin/python"], files["bin/python3"] = []byte(start+` "$@"`), []byte(start+` "$@"`)
	if err := w.PutInCache(files); err != nil {
		return err
	}
	_, err := w.Run(ctx, nil, i.Python(), "-I", "-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", kit.PreparedDir+"/lib")
	return err
}

// Python is the interpreter's place in a box.
func (i Interpreter) Python() string { return kit.Boxed(i.Executable) }

// Env is what the interpreter needs in a box.
func (i Interpreter) Env() []string {
	folders := []string{kit.AddOnDir + "/lib"}
	for _, folder := range i.libraries {
		folders = append(folders, kit.Boxed(folder))
	}
	return []string{
		"PATH=" + kit.AddOnDir + "/bin:/usr/bin:/bin", "PYTHONPATH=" + strings.Join(folders, ":"),
		"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONNOUSERSITE=1", "PYTHONUNBUFFERED=1",
		"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1", "MPLBACKEND=Agg",
	}
}

// Module is the command that runs one of the runner's modules. Unlike -m, it keeps the working folder off the path.
func (i Interpreter) Module(name string) []string {
	return []string{i.Python(), "-c", "import sys; del sys.path[0]; import gavel_runner." + name}
}
