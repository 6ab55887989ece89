package stdio_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/formats/transcript"
)

var ignoring = problems.Stdio{Compare: problems.ByLines, IgnorePrompts: true}

func TestPromptsAreIgnoredInEveryLanguage(t *testing.T) {
	t.Parallel()
	ids := map[string]string{".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java", ".go": "go", ".rs": "rust", ".js": "javascript"}
	paths, _ := filepath.Glob("testdata/prompts/*")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			task := judgetest.StdioTask(string(source), ignoring,
				judgetest.TextTest("secret", "Ada\n3 4\n1\n2\n", "Hello, Ada\n7\n3\n"),
				judgetest.TextTest("secret", "Bob\n1 1"+strings.Repeat("\n1", 50), "Hello, Bob\n2\n50\n"),
				judgetest.TextTest("secret", "Cy\n3 4\n1\n", "Cy\n7\n1\n"))
			task.Language = ids[filepath.Ext(path)]
			if outcome := judgetest.Judge(t, task); outcome.Passed != 2 || len(outcome.Tests) != 3 || outcome.Verdict != judge.WrongAnswer {
				t.Errorf("only the last answer is wrong, but %d passed: %s", outcome.Passed, judgetest.LastWords(outcome))
			}
		})
	}
}

func TestWhatCountsAsAPrompt(t *testing.T) {
	t.Parallel()
	many := strings.Repeat("1\n", 100_000)
	for _, c := range []struct {
		source, input, answer string
		want                  judge.Verdict
	}{
		{"print(input())", "7\n", "7\n", judge.Accepted},
		{"print('Age?')\nprint(input())", "7\n", "7\n", judge.WrongAnswer},
		{"age = input()\nprint('Age?', age)", "7\n", "7\n", judge.WrongAnswer},
		{"print(input('Welcome\\nAge? '))", "7\n", "Welcome\n7\n", judge.Accepted},
		{"print(input('Age? '))\ninput('More? ')", "7\n", "7\n", judge.RuntimeError},
		{"print(input('Age? '))", "7\n", "Age? 7\n", judge.Accepted}, // there is no reference to tell
		{"import os\nprint(len(os.read(0, 99)))", "7\n8\n", "4\n", judge.Accepted},
		{"print(sum(map(int, open(0))))", many, "100000\n", judge.Accepted},
	} {
		if outcome := judgetest.Judge(t, judgetest.StdioTask(c.source, ignoring, judgetest.TextTest("secret", c.input, c.answer))); outcome.Verdict != c.want {
			t.Errorf("%q: %s, want %s: %s", c.source, outcome.Verdict, c.want, judgetest.LastWords(outcome))
		}
	}
}

func TestAPromptDoesNotCountAsContainingTheAnswer(t *testing.T) {
	t.Parallel()
	stdio := problems.Stdio{Compare: problems.ByContaining, IgnorePrompts: true}
	if outcome := judgetest.Judge(t, judgetest.StdioTask("input('even or odd? ')", stdio, judgetest.TextTest("secret", "7\n", "odd"))); outcome.Verdict != judge.WrongAnswer {
		t.Errorf("%s: %s", outcome.Verdict, judgetest.LastWords(outcome))
	}
}

func TestARunShowsTheTerminal(t *testing.T) {
	t.Parallel()
	for ignore, answer := range map[bool]string{true: "Hi\n34\n", false: "Hi\na? b? 34\n"} {
		test := judgetest.TextTest("sample", "3\n4\nunread\n", answer)
		test.InRun = true
		outcome := judgetest.Judge(t, judgetest.StdioTask("print('Hi')\nprint(input('a? ') + input('b? '))", problems.Stdio{IgnorePrompts: ignore}, test))
		ran := outcome.Tests[0]
		if screen := transcript.Decode(ran.Stdout).Screen(); screen != "Hi\na? 3\nb? 4\n34\n" || string(ran.Actual) != answer || ran.Verdict != judge.Accepted {
			t.Errorf("ignoring %v: %s, %q on the screen, and %q compared", ignore, ran.Verdict, screen, ran.Actual)
		}
	}
}

func TestAnswersFollowTheSettingForPrompts(t *testing.T) {
	t.Parallel()
	p := judgetest.StdioTask("", ignoring).Problem
	p.Solutions = []problems.Solution{{Program: problems.Program{Language: "python", Code: problems.OneSource("print(input('Age? '))")}, Expect: "accepted"}}
	tests := []judge.Test{judgetest.TextTest("secret", "1\n", nil), judgetest.TextTest("secret", "2\n", "Age? 2\n"), judgetest.TextTest("secret", "3\n", "Old 3\n")}
	completion, err := judgetest.Load(t, p).Complete(t.Context(), tests)
	for i, want := range []string{"1\n", "2\n", "Old 3\n"} {
		if err != nil || completion.Tests[i].Expected != want {
			t.Fatalf("got %+v, %v, want %q for test %d", completion.Tests, err, want, i+1)
		}
	}
	before := judge.ReferenceID(p)
	if p.Stdio.IgnorePrompts = false; judge.ReferenceID(p) == before {
		t.Error("the reference's identity does not depend on the setting")
	}
}

func TestWrittenFilesAreComparedSafely(t *testing.T) {
	t.Parallel()
	files := filestore.Folder(t.TempDir())
	file, err := files.Put(t.Context(), strings.NewReader("7\n"))
	if err != nil {
		t.Fatal(err)
	}
	stdio := problems.Stdio{TestSettings: map[string]problems.TestSettings{"secret/7": {ExpectedFiles: []problems.Asset{{Name: "out.txt", File: file}}}}}
	for source, want := range map[string]string{
		"open('out.txt', 'w').write(input())": "",
		"open('out.txt', 'w').write('8')":     `out.txt differs. Line 1, token 1: expected "7"`,
		"pass":                                "did not write",
		"os.mkdir('out.txt')":                 "did not write",
		"os.mkfifo('out.txt')":                "did not write",
		"open('a', 'w').write('7'); os.symlink('a', 'out.txt')": "did not write",
		"open('out.txt', 'w').truncate(100 << 20)":              "larger than the limit of 8 MB",
	} {
		task := judgetest.StdioTask("import os\n"+source, stdio, judgetest.TextTest("secret", "7\n", ""))
		task.Files = files
		ran := judgetest.Judge(t, task).Tests[0]
		if !strings.Contains(string(ran.Stderr), want) || (ran.Verdict == judge.Accepted) != (want == "") || ran.Verdict == judge.RuntimeError {
			t.Errorf("%s: %s, %q", source, ran.Verdict, ran.Stderr)
		}
	}
}
