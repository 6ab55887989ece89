package submissions_test

import (
	"strings"
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
)

func TestAFailureComesWithAdvice(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	const winner = "class Solution:\n    def predictTheWinner(self, nums):\n"
	for _, c := range []struct {
		problem, source string
		verdict         judge.Verdict
		says            []string
	}{
		{nim, "class Solution:\n    def canWinNim(self, n):\n        while n > 10**9: pass\n        return n % 4 != 0", judge.TimeLimitExceeded,
			[]string{"longer than the limit of", " s for Python", "n has 10 digits.", "how many steps"}},
		{"predict-the-winner", winner + "        return b'x' * (1 << 30)", judge.MemoryLimitExceeded, []string{" MB for Python", "nums has 3 items", "keep less"}},
		{nim, "class Solution {\n    public boolean canWinNim(int n) {\n        return true;\n    }\n}", judge.CompileError, []string{"This looks like Java,"}},
		{nim, strings.ReplaceAll(string(source("right.py")), " ", "\u00a0"), judge.Accepted, nil},
	} {
		got := s.await(must(s.SubmitCode(t.Context(), s.ada, submissions.Code{Problem: c.problem, Language: "python", Files: problems.OneSource(c.source)})))
		if got.Verdict != c.verdict || c.says == nil && got.Advice.Text != "" {
			t.Errorf("%q: %s, %q", c.source, got.Verdict, got.Advice.Text)
		}
		for _, text := range c.says {
			if !strings.Contains(got.Advice.Text, text) {
				t.Errorf("%q lacks %q", got.Advice.Text, text)
			}
		}
	}
}

func TestWaitingForALanguageIsExplained(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	queued := s.submit("right.py")
	if stalls := must(s.Stalls(t.Context(), s.teacher)); queued.Progress.Stall != "" || stalls != nil {
		t.Errorf("with a worker: %q, %q", queued.Progress.Stall, stalls)
	}
	s.announcePython(worker.Language{Problem: "not installed"}, time.Minute)
	own, staffs := must(s.Get(t.Context(), s.ada, queued.ID)).Progress.Stall, must(s.Stalls(t.Context(), s.teacher))
	if !strings.Contains(own, "no running worker has Python") || len(staffs) != 1 || must(s.Stalls(t.Context(), s.ada)) != nil {
		t.Errorf("the student reads %q, staff %q", own, staffs)
	}
}

func TestAnImpossibleProbabilityUsesNothingUp(t *testing.T) {
	s := newFixture(t)
	sheet := must(s.CreateSheet(t.Context(), s.ada, "new-21-game", submissions.NewSheet{From: submissions.FromRandom, Count: 1}))
	answer := func(text string) error {
		_, err := s.SubmitSheet(t.Context(), s.ada, submissions.SheetAnswers{Sheet: sheet.ID, Answers: []catalog.Given{{Text: text}}})
		return err
	}
	for typed, says := range map[string]string{"66.667": "write 66.667%", "66,67": "write 66.67%", "-0.5": "between 0 and 1", "667": "out of range"} {
		wantRefusal(t, answer(typed), fault.Invalid, says)
	}
	if err := answer("66.667%"); err != nil {
		t.Error(err)
	}
	right := submissions.Answer{Problem: "new-21-game", Input: catalog.Given{Text: "n = 10, k = 1, maxPts = 10"}, Answer: catalog.Given{Text: "1.000001"}}
	if got := must(s.SubmitAnswer(t.Context(), s.ada, right)); got.Verdict != judge.Accepted {
		t.Errorf("within the tolerance: %s", got.Verdict)
	}
}
