// Package python runs Python 3. One interpreter loads the source and forks for each test.
package python

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/signatures"
)

//go:embed language.yaml
var description []byte

// Language is Python.
var Language = kit.Language{
	Description:     kit.MustParse(description),
	Find:            find,
	FunctionStarter: starter,
	Proof:           "class Solution:\n    def addUp(self, nums: List[int]) -> int:\n        return sum(nums)\n",
}

var (
	//go:embed driver.py
	driver []byte
	//go:embed locate.py
	locate string
	//go:embed sitecustomize.py
	customize []byte
)

// toolchain is what locate.py prints.
type toolchain struct {
	Executable string   `json:"executable"`
	Release    []int    `json:"release"`
	Library    string   `json:"library"`
	Paths      []string `json:"paths"`
	Zones      []string `json:"zones"` // the folders of time zones
}

func find(ctx context.Context) (kit.Toolchain, error) {
	return kit.FindFirst(Candidates(), "install Python 3.9 or later (Debian: python3)", func(path string) (kit.Toolchain, error) {
		return Open(ctx, path)
	})
}

// Candidates lists the machine's interpreters, the preferred one first.
func Candidates() []string {
	return kit.Candidates("python3", "~/.pyenv/versions/3*/bin/python3", "~/.local/share/uv/python/cpython-3*/bin/python3")
}

// Open returns the toolchain of one of the Candidates. It is a kit.Commander.
func Open(ctx context.Context, path string) (kit.Toolchain, error) {
	output, err := kit.Ask(ctx, path, "-I", "-S", "-c", locate)
	if err != nil {
		return nil, err
	}
	var t toolchain
	if err := json.Unmarshal([]byte(output), &t); err != nil {
		return nil, err
	}
	if len(t.Release) != 3 || t.Release[1] < 9 {
		return nil, errors.New("too old")
	}
	return t, nil
}

func (t toolchain) Version() string {
	return fmt.Sprintf("Python %d.%d.%d", t.Release[0], t.Release[1], t.Release[2])
}

func (t toolchain) Mounts() []sandbox.Mount {
	return kit.InPlace(slices.Concat(t.Paths, t.Zones, []string{t.Executable})...)
}

// python is the interpreter's place in a box.
func (t toolchain) python() string { return kit.Boxed(t.Executable) }

func (t toolchain) CacheKey() string {
	return kit.Fingerprint(t.Executable) + string(driver) + string(launcher) + string(customize)
}

// Prepare compiles the driver and the launcher to bytecode.
func (t toolchain) Prepare(ctx context.Context, w *kit.Workshop) error {
	for name, source := range map[string][]byte{"driver.py": driver, "launcher.py": launcher, "sitecustomize.py": customize} {
		if err := w.Put(name, source); err != nil {
			return err
		}
		_, err := w.Run(ctx, t.env(), t.python(), "-S", "-c",
			"import py_compile, sys; py_compile.compile(*sys.argv[1:], doraise=True)", "/box/"+name, kit.PreparedDir+"/"+name+"c")
		if err != nil {
			return err
		}
	}
	return nil
}

func (t toolchain) env() []string {
	zones := []string{"/usr/share/zoneinfo"}
	for _, folder := range t.Zones {
		zones = append(zones, kit.Boxed(folder))
	}
	return []string{
		"PYTHONHASHSEED=0", // gives sets the same order in every run
		"PYTHONINTMAXSTRDIGITS=0", "PYTHONTZPATH=" + strings.Join(zones, ":"), "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1",
		"LD_LIBRARY_PATH=" + kit.Boxed(filepath.Dir(t.Library)),
	}
}

func (t toolchain) Build(_ context.Context, w *kit.Workshop, request kit.Request) (kit.Launch, error) {
	signature := request.Signature
	missing, defines := kit.MissingFunction(signature, shape(signature)), kit.Defining(`(?m)^\s*def\s+NAME\b|^NAME\s*=`, kit.Names(signature))
	main, err := request.Main(w.Language, defines, missing)
	if err != nil {
		return kit.Launch{}, err
	}
	task := struct {
		Names   []string          `json:"names"`
		Params  []signatures.Type `json:"params"`
		Returns signatures.Type   `json:"returns"`
		Missing string            `json:"missing"`
		Main    string            `json:"main"`
		Modules []string          `json:"modules"`
		// Elsewhere says that the main file may import the function.
		Elsewhere bool `json:"elsewhere"`
	}{
		kit.Names(signature), []signatures.Type{}, signature.Returns, missing.Error(), kit.Path(main), imported(w, request.Files),
		slices.ContainsFunc(request.Files, func(file problems.SourceFile) bool { return file.Name != main.Name && defines(file.Data) }),
	}
	for _, param := range signature.Params {
		task.Params = append(task.Params, param.Type)
	}
	description, err := json.Marshal(task)
	if err != nil {
		return kit.Launch{}, err
	}
	return kit.Launch{
		Args: []string{t.python(), "-S", kit.CacheDir + "/driver.pyc"},
		Env:  t.env(), Resident: true, Waits: true, Forks: true,
	}, w.Put("task.json", description)
}
