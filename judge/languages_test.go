package judge

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

// A case is a file in testdata/LANGUAGE that ends in comments saying what to expect:
//
//	problem: SLUG    a built-in problem, or one of trialProblems; may be repeated
//	verdict: VERDICT accepted unless given
//	shows: TEXT      must be in the compiler's output or in the last test's prints; may be repeated
//	hides: TEXT      must not
var directive = regexp.MustCompile(`(?m)^(?://|#) (problem|verdict|shows|hides): (.+?)\r?$`)

// Every language has these cases, and may add its own.
var commonCases = []string{
	"can_i_win", "predict_the_winner", "new_21_game", "nim_game", "types", "faults", "syntax_error", "missing_function",
}

var (
	machinesMu sync.Mutex
	machines   = map[string]*Machine{}
)

func TestMain(m *testing.M) {
	m.Run()
	for _, machine := range machines {
		_ = machine.Close()
	}
}

// machineFor prepares only the language asked for, so that testing one is quick.
func machineFor(t testing.TB, language string) *Machine {
	t.Helper()
	machinesMu.Lock()
	defer machinesMu.Unlock()
	if machines[language] == nil {
		machine, err := OpenMachine(context.Background(), MachineConfig{Languages: []string{language}})
		if err != nil {
			t.Fatal(err)
		}
		machines[language] = machine
	}
	return machines[language]
}

func judgeWith(t testing.TB, task Task) Outcome {
	t.Helper()
	outcome, err := machineFor(t, task.Language).Judge(t.Context(), task)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func readCase(t testing.TB, language Language, name string) []byte {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", language.ID, name+language.Extensions[0]))
	if err != nil {
		t.Fatal(err)
	}
	return source
}

var builtinTasks = sync.OnceValue(func() map[string]Task {
	tasks := map[string]Task{}
	for _, definition := range builtin.All() {
		task := Task{Problem: definition.Problem}
		for _, test := range definition.Tests {
			task.Tests = append(task.Tests, Test{Input: test.Input, Expected: definition.Solve(test.Input), Visible: test.Visible})
		}
		tasks[definition.Slug] = task
	}
	return tasks
})

func taskFor(t testing.TB, slug string, language Language, source []byte) Task {
	t.Helper()
	task, ok := builtinTasks()[slug]
	if !ok {
		if task, ok = trialProblems()[slug]; !ok {
			t.Fatalf("there is no problem %q", slug)
		}
	}
	task.Language, task.Code = language.ID, problems.OneSource(source)
	return task
}

func lastWords(outcome Outcome) string {
	if len(outcome.Tests) == 0 {
		return string(outcome.CompileOutput)
	}
	last := outcome.Tests[len(outcome.Tests)-1]
	return fmt.Sprintf("test %d returned %.200s\n%s%s", last.Index, last.Actual, last.Stdout, last.Stderr)
}

func TestLanguages(t *testing.T) {
	for _, language := range Languages() {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			for _, name := range commonCases {
				readCase(t, language, name)
			}
			files, _ := filepath.Glob(filepath.Join("testdata", language.ID, "*"+language.Extensions[0]))
			for _, file := range files {
				name := strings.TrimSuffix(filepath.Base(file), language.Extensions[0])
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					if name == "faults" {
						checkFaults(t, language, readCase(t, language, name))
					} else {
						checkCase(t, language, readCase(t, language, name))
					}
				})
			}
			t.Run("starter", func(t *testing.T) { checkStarter(t, language) })
		})
	}
}

func checkCase(t *testing.T, language Language, source []byte) {
	says := map[string][]string{"verdict": {string(Accepted)}}
	for _, match := range directive.FindAllStringSubmatch(string(source), -1) {
		says[match[1]] = append([]string{match[2]}, says[match[1]]...)
	}
	if len(says["problem"]) == 0 {
		t.Fatal("the case names no problem")
	}
	// The directives are cut, or a message quoting the source could satisfy them.
	// What is left is saved as Notepad would.
	source = []byte("\ufeff" + strings.ReplaceAll(directive.ReplaceAllString(string(source), ""), "\n", "\r\n"))
	for _, slug := range says["problem"] {
		outcome := judgeWith(t, taskFor(t, slug, language, source))
		words := lastWords(outcome)
		if want := says["verdict"][0]; string(outcome.Verdict) != want {
			t.Errorf("%s: %s, want %s\n%.2000s", slug, outcome.Verdict, want, words)
		}
		for _, text := range says["shows"] {
			if !strings.Contains(words, text) {
				t.Errorf("%s: %q is not in\n%.2000s", slug, text, words)
			}
		}
		for _, text := range says["hides"] {
			if strings.Contains(words, text) {
				t.Errorf("%s: %q is in\n%.2000s", slug, text, words)
			}
		}
		t.Logf("%s: %d ms and %d KB, within %+v", slug, outcome.TimeMS, outcome.MemoryKB, language.Limits(taskFor(t, slug, language, nil).Problem.Limits))
	}
}

// checkStarter gives the starter back unchanged: it must be understood, and must not pass.
func checkStarter(t *testing.T, language Language) {
	t.Parallel()
	task := taskFor(t, "weigh", language, nil)
	task.Code = problems.OneSource(language.Starter(task.Problem.Signature))
	if outcome := judgeWith(t, task); outcome.Verdict != WrongAnswer && outcome.Verdict != RuntimeError {
		t.Errorf("%s\n%s\n%s", outcome.Verdict, task.Code.Source(), lastWords(outcome))
	}
}

// BenchmarkVerdict measures from source to verdict, on Predict the Winner's light tests.
func BenchmarkVerdict(b *testing.B) {
	for _, language := range Languages() {
		b.Run(language.ID, func(b *testing.B) {
			task := taskFor(b, "predict-the-winner", language, readCase(b, language, "predict_the_winner"))
			judgeWith(b, task)
			for b.Loop() {
				if outcome := judgeWith(b, task); outcome.Verdict != Accepted {
					b.Fatal(lastWords(outcome))
				}
			}
			b.ReportMetric(float64(len(task.Tests)), "tests")
		})
	}
}

// BenchmarkTextbookMargin reports how many times the slowest test of each textbook solution fits into its limits.
func BenchmarkTextbookMargin(b *testing.B) {
	for _, language := range Languages() {
		for _, name := range commonCases[:4] {
			b.Run(language.ID+"/"+name, func(b *testing.B) {
				task := taskFor(b, strings.ReplaceAll(name, "_", "-"), language, readCase(b, language, name))
				var outcome Outcome
				for b.Loop() {
					outcome = judgeWith(b, task)
				}
				limits := language.Limits(task.Problem.Limits)
				b.ReportMetric(float64(limits.TimeMS)/float64(max(outcome.TimeMS, 1)), "time-margin")
				b.ReportMetric(float64(limits.MemoryMB<<10)/float64(max(outcome.MemoryKB, 1)), "memory-margin")
			})
		}
	}
}

func mustType(text string) signatures.Type {
	t, err := signatures.ParseType(text)
	if err != nil {
		panic(err)
	}
	return t
}
