// Package javascript runs JavaScript on Node.js. One process serves a submission, with a fresh context for each test.
package javascript

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/signatures"
)

//go:embed language.yaml
var description []byte

// Language is JavaScript.
var Language = kit.Language{
	Description:     kit.MustParse(description),
	Find:            find,
	FunctionStarter: starter,
	Proof:           "var addUp = function(nums) {\n    return nums.reduce((sum, n) => sum + n, 0);\n};\n",
}

const oldestRelease = 18

//go:embed driver/*.js
var driver embed.FS

// V8 aborts at its own heap limit, which would look like a crash. So that limit is
// out of reach and the kernel's applies, with the heap kept close to what is live.
var heapFlags = []string{"--max-old-space-size=65536", "--heap-growing-percent=30", "--max-semi-space-size=16", "--single-threaded-gc"}

const stackKB = 66000

type toolchain struct{ executable, release string }

func find(ctx context.Context) (kit.Toolchain, error) {
	candidates := kit.Candidates("node", "~/.nvm/versions/node/*/bin/node", "~/.volta/tools/image/node/*/bin/node",
		"~/.local/share/fnm/node-versions/*/installation/bin/node", "~/.local/share/mise/installs/node/*/bin/node",
		"~/.asdf/installs/nodejs/*/bin/node")
	remedy := fmt.Sprintf("install Node.js %d or later (Debian: nodejs)", oldestRelease)
	return kit.FindFirst(candidates, remedy, func(path string) (kit.Toolchain, error) {
		output, err := kit.Ask(ctx, path, "-p", `process.versions.node + " " + process.execPath`)
		if err != nil {
			return nil, err
		}
		var t toolchain
		var major int
		t.release, t.executable, _ = strings.Cut(output, " ")
		if _, err := fmt.Sscanf(t.release, "%d.", &major); err != nil || major < oldestRelease {
			return nil, errors.New("too old")
		}
		return t, nil
	})
}

func (t toolchain) Version() string { return "Node.js " + t.release }

// Mounts includes where distributions keep the parts of Node that they package apart.
func (t toolchain) Mounts() []sandbox.Mount {
	return kit.InPlace(t.executable, "/usr/share/nodejs", "/usr/share/icu")
}

func driverFiles() map[string][]byte {
	entries, _ := driver.ReadDir("driver") // embedded files can always be read
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()], _ = driver.ReadFile("driver/" + entry.Name())
	}
	return files
}

func (t toolchain) CacheKey() string {
	return fmt.Sprintf("%s %s %s", kit.Fingerprint(t.executable), t.node(stackKB), driverFiles())
}

func (t toolchain) Prepare(ctx context.Context, w *kit.Workshop) error {
	if err := w.PutInCache(driverFiles()); err != nil {
		return err
	}
	return t.makeSnapshot(ctx, w)
}

func (t toolchain) Build(ctx context.Context, w *kit.Workshop, request kit.Request) (kit.Launch, error) {
	signature := request.Signature
	missing := kit.MissingFunction(signature, starter(signature))
	main, err := request.Main(w.Language, kit.Defining(definesFunction, kit.Names(signature)), missing)
	if err != nil {
		return kit.Launch{}, err
	}
	task, err := describe(signature, kit.Path(main))
	if err = errors.Join(err, w.Put("task.json", task)); err != nil {
		return kit.Launch{}, err
	}
	switch {
	case w.Language.IsSource(main.Name) && (len(request.Files) > 1 || moduleStatement.Match(main.Data)):
		mentions := kit.Defining(`\bNAME\b`, kit.Names(signature))
		if !slices.ContainsFunc(request.Files, func(file problems.SourceFile) bool { return mentions(file.Data) }) {
			return kit.Launch{}, missing
		}
		if err = t.check(ctx, w, kit.Path(main)); err == nil {
			err = t.checkImported(ctx, w, request.Files)
		}
		if err == nil {
			err = w.Replace(main, slices.Concat(main.Data, []byte(offerNames)))
		}
		return kit.Launch{Args: t.command("modules"), Polish: polish}, err
	case needsOwnProcess(main.Data):
		_, err = w.Run(ctx, nil, t.command("check")...)
		return kit.Launch{Args: t.command("once"), Polish: polish}, err
	}
	return kit.Launch{Args: t.command("resident"), Resident: true, Waits: true, Polish: polish}, nil
}

const (
	definesFunction = `(?m)\bfunction\s+NAME\b|\bNAME\s*=\s*(?:function\b|\(|\w+\s*=>)|^\s*(?:static\s+)?NAME\s*\([^()]*\)\s*\{`
	// offerNames lets the driver reach what the main module declares. It means the same in CommonJS and in an ES module.
	offerNames = "\n;globalThis.gavelLookUp = (gavelName) => eval(gavelName);\n"
)

var moduleStatement = regexp.MustCompile(`(?m)^(?:import\s+[\w{*"']|export\s+(?:default|function|class|const|let|var|\{))`)

var nativeTrace = regexp.MustCompile(`(?ms)^(#FailureMessage Object|----- Native stack trace).*`)

// polish drops V8's own frames, which it prints when it gives up, as on an array beyond its largest size.
func polish(stderr []byte) []byte { return nativeTrace.ReplaceAll(stderr, nil) }

func (t toolchain) command(mode string) []string {
	return t.node(stackKB, "--expose-gc", kit.CacheDir+"/main.js", "/box/task.json", mode)
}

// describe writes the driver's Task.
func describe(signature signatures.Signature, main string) ([]byte, error) {
	type shape struct {
		Kind  signatures.Kind `json:"kind"`
		Depth int             `json:"depth"`
	}
	params := []shape{}
	for _, param := range signature.Params {
		kind := param.Type.Kind
		if needsBigInt(param) {
			kind = "bigint"
		}
		params = append(params, shape{kind, param.Type.Depth})
	}
	return json.Marshal(map[string]any{
		"main": main, "names": kit.Names(signature), "params": params, "returns": shape(signature.Returns),
		"missing": kit.MissingFunction(signature, starter(signature)).Error(),
	})
}
