package judge_test

import (
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
)

func TestEveryRuntimeFitsTheSmallestMemoryLimit(t *testing.T) {
	t.Parallel()
	for _, language := range functionLanguages() {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			task := taskFor(t, "nim-game", language, readCase(t, language, "nim_game"))
			task.Problem.Limits.MemoryMB = 32
			if outcome := judgetest.Judge(t, task); outcome.Verdict != judge.Accepted {
				t.Errorf("%s: %s", outcome.Verdict, judgetest.LastWords(outcome))
			}
		})
	}
}

func TestEndlessRecursionInJavaIsNoMemoryLimit(t *testing.T) {
	t.Parallel()
	task := judgetest.FunctionTask("half", "float", "n int", "[1]", "0.5")
	task.Language, task.Code = "java", problems.OneSource("class Solution { double half(int n) { return half(n + 1) + 1; } }")
	task.Problem.Limits.MemoryMB = 32
	if outcome := judgetest.Judge(t, task); outcome.Verdict != judge.RuntimeError || !strings.Contains(judgetest.LastWords(outcome), "StackOverflowError") {
		t.Errorf("%s: %s", outcome.Verdict, judgetest.LastWords(outcome))
	}
}

func TestSleepersDoNotHoldUpTheNextProgram(t *testing.T) {
	t.Parallel()
	for i, want := range []judge.Verdict{judge.TimeLimitExceeded, judge.TimeLimitExceeded, judge.Accepted} {
		task := judgetest.FunctionTask("half", "float", "n int", "[1]", "0.5")
		task.Language, task.Problem.Limits.TimeMS = "python", 100
		task.Code = problems.OneSource("import time\ndef half(n):\n    time.sleep(" + []string{"60", "60", "0"}[i] + ")\n    return n / 2\n")
		if outcome := judgetest.Judge(t, task); outcome.Verdict != want {
			t.Errorf("%s, want %s: %s", outcome.Verdict, want, judgetest.LastWords(outcome))
		}
	}
}
