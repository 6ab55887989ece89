package languages

import (
	"context"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

var (
	boxes         *sandbox.Sandbox
	installations = map[string]func() (*Installation, error){}
	usualLimits   = problems.Limits{TimeMS: 5000, MemoryMB: 256}
)

func TestMain(m *testing.M) {
	ctx := context.Background()
	cache, err := os.UserCacheDir()
	if err == nil {
		boxes, err = sandbox.Open(ctx, sandbox.Options{})
	}
	if err != nil {
		log.Fatal(err)
	}
	for _, language := range All {
		installations[language.ID] = sync.OnceValues(func() (*Installation, error) {
			toolchain, err := language.Find(ctx)
			if err != nil {
				return nil, err
			}
			return Install(ctx, boxes, language, toolchain, filepath.Join(cache, "gavel", "toolchains"))
		})
	}
	m.Run()
	_ = boxes.Close()
}

func installed(t testing.TB, id string) *Installation {
	t.Helper()
	installation, err := installations[id]()
	if err != nil {
		t.Fatal(err)
	}
	return installation
}

// filesIn reads a file or a folder in testdata.
func filesIn(t testing.TB, name string) []problems.SourceFile {
	t.Helper()
	var files []problems.SourceFile
	data := os.DirFS("testdata")
	err := fs.WalkDir(data, name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(data, path)
		files = append(files, problems.SourceFile{Name: strings.TrimPrefix(path, name+"/"), Data: content})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func oneFile(source string) kit.Sources {
	return kit.Sources{Files: []problems.SourceFile{{Data: []byte(source)}}}
}

func compiled(t testing.TB, id string, sources kit.Sources) *Executable {
	t.Helper()
	executable, err := installed(t, id).CompileStdio(t.Context(), sources)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(executable.Close)
	return executable
}

func ran(t testing.TB, executable *Executable, run Run) Outcome {
	t.Helper()
	if run.Limits == (sandbox.Limits{}) {
		run.Limits = TestLimits(usualLimits)
	}
	outcome, err := executable.Run(t.Context(), run)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func wantRejection(t *testing.T, err error, text string) {
	t.Helper()
	if message, ok := Rejected(err); !ok || !strings.Contains(string(message), text) || strings.Contains(string(message), "/box") {
		t.Errorf("got %v, want a compile error that says %q", err, text)
	}
}
