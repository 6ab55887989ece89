package judge

import (
	"os"
	"path/filepath"
	"testing"
)

// Each program in testdata/slow/SLUG answers rightly, and needs several times the limit. TestLanguages has those that must pass.
func TestBuiltInProblemsRejectSlowPrograms(t *testing.T) {
	tried := 0
	for _, language := range Languages() {
		files, _ := filepath.Glob(filepath.Join("testdata", "slow", "*", "*"+language.Extensions[0]))
		for _, file := range files {
			tried++
			t.Run(file, func(t *testing.T) {
				t.Parallel()
				source, err := os.ReadFile(file)
				if err != nil {
					t.Fatal(err)
				}
				if outcome := judgeWith(t, taskFor(t, filepath.Base(filepath.Dir(file)), language, source)); outcome.Verdict != TimeLimitExceeded {
					t.Errorf("%s in %d ms\n%s", outcome.Verdict, outcome.TimeMS, lastWords(outcome))
				}
			})
		}
	}
	if tried == 0 {
		t.Error("there are no slow programs")
	}
}
