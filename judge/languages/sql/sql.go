// Package sql runs SQL on SQLite, through Python's module for it. The driver stays resident, and serves each Request
// on a new database in memory.
package sql

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"gavel/judge/languages/kit"
	"gavel/judge/languages/python"
	"gavel/problems/formats/sqlite"
)

var (
	//go:embed language.yaml
	description []byte
	//go:embed driver/*.py
	driver embed.FS
)

// Language is SQL.
var Language = kit.Language{Description: kit.MustParse(description), Find: find}

// Action says what a Request asks for. All but the first two are for the reference.
type Action string

// The actions.
const (
	Check    Action = "check" // compiles the statements against the schema
	Run      Action = "run"
	Solve    Action = "solve" // Run, and marks the rows that tie, and lists the ties that LIMIT cuts
	Doubt    Action = "doubt" // Solve, and tells whether the answer is Undetermined
	Generate Action = "generate"
	Shrink   Action = "shrink" // gives simpler Data, and a Skipped of zero if there is none
)

// Request is the one argument of a call.
type Request struct {
	Action Action `json:"action"`
	Schema string `json:"schema"`
	Data   string `json:"data"`
	// Queries makes the rows of the last query the answer, in place of the tables. Writes lets statements change those.
	Queries bool `json:"queries"`
	Writes  bool `json:"writes"`
	Ordered bool `json:"ordered"`
	// TimeMS bounds the statements. Loading the data has LoadingMS of its own.
	TimeMS int `json:"time_ms"`

	// Samples lend their values to fresh data.
	Samples []string `json:"samples"`
	Seed    uint32   `json:"seed"`
	Size    int      `json:"size"`
	Plain   bool     `json:"plain"`
	Skipped int      `json:"skipped"`
}

// The driver's own limits.
const (
	LoadingMS = 10_000
	MostRows  = 100_000
)

// Cause says why a request was not carried out.
type Cause string

// The causes. The reply's Message tells more of the first four.
const (
	BadSchema    Cause = "schema"
	BadData      Cause = "data"
	BadStatement Cause = "error"
	NoFreshData  Cause = "generator"
	OutOfTime    Cause = "time"
	TooManyRows  Cause = "rows"
	// OpenTie says that a LIMIT of the reference picks rows by chance, and the other right answers cannot be listed.
	OpenTie Cause = "tie"
)

// Reply is what a call returns.
type Reply struct {
	Cause        Cause          `json:"cause"`
	Message      string         `json:"message"`
	Tables       []sqlite.Table `json:"tables"`
	TimeMS       int            `json:"time_ms"`
	Undetermined bool           `json:"undetermined"`
	Data         string         `json:"data"`
	Skipped      int            `json:"skipped"`
}

type toolchain struct {
	kit.Tools // Python's
	python    []string
	version   string
}

func find(ctx context.Context) (kit.Toolchain, error) {
	const remedy = "install Python 3.9 or later with its sqlite3 module (Debian: python3)"
	return kit.FindFirst(python.Candidates(), remedy, func(executable string) (kit.Toolchain, error) {
		host, err := python.Open(ctx, executable)
		if err != nil {
			return nil, err
		}
		version, err := kit.Ask(ctx, executable, "-I", "-S", "-c", "import sqlite3; print(sqlite3.sqlite_version)")
		if err != nil {
			return nil, errors.New("it has no sqlite3 module")
		}
		return toolchain{Tools: host, python: append(host.(kit.Commander).Commands()["python3"], "-S"), version: version}, nil
	})
}

func (t toolchain) Version() string { return "SQLite " + t.version }

func modules() map[string][]byte {
	sources := map[string][]byte{}
	names, _ := fs.Glob(driver, "driver/*") // they are embedded
	for _, name := range names {
		sources[path.Base(name)], _ = driver.ReadFile(name)
	}
	return sources
}

func (t toolchain) CacheKey() string { return t.Tools.CacheKey() + fmt.Sprintf("%s", modules()) }

// Prepare compiles the driver to bytecode.
func (t toolchain) Prepare(ctx context.Context, w *kit.Workshop) error {
	const compile = `import py_compile, sys
for name in sys.argv[2:]: py_compile.compile("/box/" + name, f"{sys.argv[1]}/{name}c", doraise=True)`
	args := slices.Concat(t.python, []string{"-c", compile, kit.PreparedDir})
	for name, source := range modules() {
		if err := w.Put(name, source); err != nil {
			return err
		}
		args = append(args, name)
	}
	_, err := w.Run(ctx, nil, args...)
	return err
}

// start puts the main file where the driver reads it, and returns the driver's command.
func (t toolchain) start(w *kit.Workshop, sources kit.Sources) ([]string, error) {
	main, err := sources.Main(w.Language)
	if err != nil {
		return nil, err
	}
	return slices.Concat(t.python, []string{kit.CacheDir + "/sql_driver.pyc"}), w.Put("script.sql", main.Data)
}

func (t toolchain) Build(_ context.Context, w *kit.Workshop, request kit.Request) (kit.Launch, error) {
	args, err := t.start(w, kit.Sources{Files: request.Files, Entry: request.Entry})
	return kit.Launch{Args: args, Resident: true, Waits: true}, err
}

// BuildStdio serves only the probe: it prints the first row of one query.
func (t toolchain) BuildStdio(_ context.Context, w *kit.Workshop, sources kit.Sources) (kit.Stdio, error) {
	args, err := t.start(w, sources)
	return kit.Stdio{Command: kit.Fixed(nil, append(args, "probe")...)}, err
}
