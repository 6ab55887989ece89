package judge

import (
	"context"

	"gavel/problems"
	"gavel/problems/signatures"
)

// nameExcess names the known mistake of a program that passed a limit.
func (s *search) nameExcess(ctx context.Context) (id, hint string, err error) {
	if s.Judging.Failed == nil {
		return "", "", nil
	}
	for _, solution := range s.problem.Solutions {
		if !teaches(solution) || Verdict(solution.Expect) == WrongAnswer || solution.Hint == hint {
			continue
		}
		switch alike, err := s.exceedsAlike(ctx, solution.Program); {
		case err != nil:
			return "", "", unlessByAuthor(err)
		case alike && hint != "":
			return "", "", nil // The tests cannot tell the two apart.
		case alike:
			hint = solution.Hint
		}
	}
	if hint != "" || s.builtin == nil {
		return hint, hint, nil
	}
	id, hint, err = s.nameBuiltinExcess(ctx)
	return id, hint, unlessByAuthor(err)
}

// exceedsAlike reports whether an author's program first passes the same limit on the same test as the suspect.
func (s *search) exceedsAlike(ctx context.Context, solution problems.Program) (bool, error) {
	theirs, _, _ := s.machine.compileProgram(ctx, s.problem, solution)
	if theirs == nil {
		return false, ctx.Err() // One in a language that this machine lacks is merely not named.
	}
	defer theirs.Close()
	for _, index := range visibleFirst(s.Judging.Tests) {
		test := &s.Judging.Tests[index]
		outcome, err := s.test(ctx, theirs, *test)
		switch {
		case err != nil || test == s.Judging.Failed:
			return s.strained(solution.Language, outcome), err
		case outcome.Verdict == Accepted:
			continue
		case outcome.Verdict != s.Judging.Verdict:
			return false, nil
		}
		if outcome, err = s.testUnhurried(ctx, *test); err != nil || !s.strained(s.Language, outcome) {
			return false, err
		}
	}
	return false, nil
}

// strained reports whether a run got the suspect's verdict, or came so near to it that chance may decide.
func (s *search) strained(languageID string, outcome TestOutcome) bool {
	language, _ := FindLanguage(languageID)
	return outcome.Verdict == s.Judging.Verdict ||
		s.Judging.Verdict == TimeLimitExceeded && outcome.Verdict == Accepted && 2*outcome.TimeMS > language.LimitsFor(s.problem).TimeMS
}

func (s *search) testUnhurried(ctx context.Context, test Test) (TestOutcome, error) {
	if err := s.compileSuspect(ctx, &s.unhurried, s.problem.Limits.TimeMS); err != nil {
		return TestOutcome{}, err
	}
	return s.test(ctx, s.unhurried, test)
}

// nameBuiltinExcess names a mistake of speed if the program is right on small inputs, and cannot finish the mistake's own.
func (s *search) nameBuiltinExcess(ctx context.Context) (id, hint string, err error) {
	verdictOn := func(in signatures.Input) (Verdict, error) {
		expected, err := s.expected(ctx, in)
		if err != nil {
			return "", err
		}
		outcome, err := s.testUnhurried(ctx, Test{Input: in, Expected: expected})
		return outcome.Verdict, err
	}
	for range leastRight {
		if verdict, err := verdictOn(s.builtin.Generate(s.random, signatures.ByHand)); err != nil || verdict != Accepted {
			return "", "", err
		}
	}
	for _, mistake := range s.builtin.Mistakes {
		if !mistake.TooSlow {
			continue
		}
		switch verdict, err := verdictOn(mistake.SlowOn); {
		case err != nil:
			return "", "", err
		case verdict == TimeLimitExceeded || verdict == MemoryLimitExceeded:
			return mistake.ID, mistake.Hint, nil
		}
	}
	return "", "", nil
}
