package judge_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
)

// pythonFiles takes names and contents in turn.
func pythonFiles(files ...string) problems.Program {
	program := problems.Program{Language: "python"}
	for file := range slices.Chunk(files, 2) {
		program.Code = append(program.Code, problems.SourceFile{Name: file[0], Data: []byte(file[1])})
	}
	return program
}

// Every answer here differs from the expected one, so only a checker that was built with all its files can accept it.
func TestEveryKindBuildsSeveralFilesAndNamesTheOneAtFault(t *testing.T) {
	t.Parallel()
	const rule = "def even(n): return int(n) % 2 == 0"
	function := judgetest.FunctionTask("f", "int", "n int", "[1]", "0")
	function.Problem.Checker = new(pythonFiles("checker.py", "import rule\ndef check(n, expected, actual): return rule.even(actual)", "rule.py", rule))
	stdio := judgetest.StdioTask("", problems.Stdio{OutputValidators: []problems.Program{
		pythonFiles("main.py", "import rule\nexit(42 if rule.even(input()) else 43)", "rule.py", rule),
	}}, judgetest.TextTest("secret", "1", "0"))

	for main, task := range map[string]judge.Task{
		"from lib.maths import twice\ndef f(n): return twice(n)": function, "from lib.maths import twice\nprint(twice(int(input())))": stdio,
	} {
		for body, want := range map[string]judge.Verdict{
			"2 * n": judge.Accepted, "n": judge.WrongAnswer, "n // 0": judge.RuntimeError, "n +* 2": judge.CompileError,
		} {
			task.Language, task.Code = "python", pythonFiles("app.py", main, "lib/maths.py", "\r\ndef twice(n): return "+body).Code
			outcome := judgetest.Judge(t, task)
			words, atFault := judgetest.LastWords(outcome), want == judge.RuntimeError || want == judge.CompileError
			if outcome.Verdict != want || strings.Contains(words, `"lib/maths.py", line 2`) != atFault {
				t.Errorf("%s, %q: %s, want %s\n%s", task.Problem.Kind(), body, outcome.Verdict, want, words)
			}
		}
	}
}

func TestACompileErrorNamesALoneFileAsItWasSaved(t *testing.T) {
	t.Parallel()
	test := judgetest.TextTest("secret", "1", "1")
	driver := map[string][]problems.SourceFile{"python": pythonFiles("main.py", "import solution\nprint(solution.f(1))").Code}
	for _, task := range []judge.Task{
		judgetest.FunctionTask("f", "int", "n int", "[1]", "1"),
		judgetest.StdioTask("", problems.Stdio{}, test),
		judgetest.StdioTask("", problems.Stdio{Include: driver}, test),
	} {
		task.Language, task.Code = "python", pythonFiles("week1.py", "def f(n): return n +* 2").Code
		if outcome := judgetest.Judge(t, task); !strings.Contains(string(outcome.CompileOutput), `"week1.py", line 1`) {
			t.Errorf("%s: %s: %s", task.Problem.Kind(), outcome.Verdict, judgetest.LastWords(outcome))
		}
	}
}

func TestVerifyingStartsAnAuthorsSolutionFromItsEntry(t *testing.T) {
	t.Parallel()
	function := judgetest.FunctionTask("f", "int", "n int", "[1]", "1", "[2]", "2")
	stdio := judgetest.StdioTask("", problems.Stdio{}, judgetest.TextTest("secret", "1", "1"))
	for task, solution := range map[*judge.Task]problems.Program{
		&function: pythonFiles("new.py", "def f(n): return n", "solution.py", "def f(n): return -n"),
		&stdio:    pythonFiles("new.py", "print(input())", "solution.py", "print(0)"),
	} {
		solution.Entry = "new.py"
		task.Problem.Solutions = []problems.Solution{{Program: solution, Expect: problems.ExpectAccepted}}
		if report, err := judgetest.Load(t, task.Problem).Kind.Verify(t.Context(), task.Tests, nil); err != nil || !report.Sound() {
			t.Errorf("%s: %+v, %v", task.Problem.Kind(), report, err)
		}
	}
}
