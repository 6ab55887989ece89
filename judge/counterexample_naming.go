package judge

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"gavel/problems"
)

// A mistake is named only if the program did just as it does on every input
// tried: on several where that is wrong, and on several where it is right.
const (
	wantedWrong, leastWrong = 12, 3
	wantedRight, leastRight = 24, 8
	namingDraws             = 600
	namingTime              = 3 * time.Second
	// On a busy machine that time allows few draws. While the evidence is too thin, so many may take longer.
	patientDraws, patientTime = 60, 20 * time.Second
)

// behaviour is what a program did on an input: the value that it returned, or else the verdict.
type behaviour struct {
	value   problems.Value
	verdict Verdict
}

func (s *search) behaviourOf(ctx context.Context, p runnable, in problems.Input) (behaviour, error) {
	value, outcome, err := s.call(ctx, p, in)
	return behaviour{value, outcome.Verdict}, err
}

// diverged reports a float that has run away or overflowed. Two programs that share a mistake differ there by rounding alone.
func (b behaviour) diverged(expected problems.Value) bool {
	want, isFloat := expected.(float64)
	got, _ := b.value.(float64)
	return isFloat && (b.verdict == WrongAnswer || math.Abs(got) > 1e6*(1+math.Abs(want)))
}

func (s *search) same(a, b behaviour) bool {
	if s.problem.Stdio != nil {
		return a.verdict == b.verdict && sameTokens(a.value, b.value)
	}
	return a.verdict == b.verdict && (a.verdict != Accepted || Matches(s.problem, a.value, b.value))
}

// rival is a known mistake, with the evidence so far that the program shares it.
type rival struct {
	id, hint     string
	run          func(context.Context, problems.Input) (behaviour, error)
	wrong, right int
}

func (r *rival) satisfied() bool { return r.wrong >= wantedWrong && r.right >= wantedRight }

func (r *rival) proven() bool { return r.wrong >= leastWrong && r.right >= leastRight }

func decided(rivals []*rival) bool { return len(rivals) == 1 && rivals[0].proven() }

func (s *search) rivals(ctx context.Context) (rivals []*rival, err error) {
	if s.problem.Stdio != nil && s.problem.Stdio.Interactive {
		return nil, nil // Dialogues cannot be compared.
	}
	if s.builtin != nil {
		for _, mistake := range s.builtin.Mistakes {
			if !mistake.TooSlow {
				rivals = append(rivals, &rival{id: mistake.ID, hint: mistake.Hint, run: func(ctx context.Context, in problems.Input) (behaviour, error) {
					value, err := runBounded(ctx, s.builtin, mistake.Solve, in)
					return behaviour{value, Accepted}, err
				}})
			}
		}
	}
	for i, solution := range s.problem.Solutions {
		if expect := Verdict(solution.Expect); solution.Hint == "" || expect != WrongAnswer && expect != RuntimeError {
			continue
		}
		// An author's mistake goes by its hint, which outlasts reordering the solutions.
		p, err := s.compiled(ctx, fmt.Sprint("solution ", i+1), solution.Program, s.problem.Signature)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// One in a language that this machine lacks is merely not named.
		if err == nil {
			rivals = append(rivals, &rival{id: solution.Hint, hint: solution.Hint, run: func(ctx context.Context, in problems.Input) (behaviour, error) {
				return s.behaviourOf(ctx, p, in)
			}})
		}
	}
	return rivals, nil
}

func (s *search) nameMistake(ctx context.Context) (id, hint string, err error) {
	rivals, err := s.rivals(ctx)
	if err == nil {
		rivals, err = s.sift(ctx, rivals, s.failed.Input)
	}
	seen, start := s.newInputSet(), time.Now()
	inTime := func(draw int) bool {
		spent := time.Since(start)
		return spent < namingTime || spent < patientTime && draw < patientDraws && !decided(rivals)
	}
	seen.add(s.failed.Input)
	sizes := append(slices.Clip(small), problems.Medium)
	for i := 0; err == nil && i < namingDraws && inTime(i); i++ {
		if len(rivals) == 0 || len(rivals) == 1 && rivals[0].satisfied() {
			break
		}
		var in problems.Input
		if in, err = s.drawVaried(ctx, sizes[i%len(sizes)]); err == nil && !seen.contains(in) {
			seen.add(in)
			rivals, err = s.sift(ctx, rivals, in)
		}
	}
	// The counterexample stands even if an author's program fails here.
	if _, byAuthor := errors.AsType[*AuthorError](err); byAuthor {
		return "", "", nil
	}
	if err != nil || !decided(rivals) {
		return "", "", err
	}
	return rivals[0].id, rivals[0].hint, nil
}

// sift drops the rivals from which the program differs on an input. It runs the program only if that could tell anything.
func (s *search) sift(ctx context.Context, rivals []*rival, in problems.Input) ([]*rival, error) {
	expected, err := s.expected(ctx, in)
	if err != nil {
		return nil, err
	}
	theirs, isRight := make([]behaviour, len(rivals)), make([]bool, len(rivals))
	telling := false
	for i, r := range rivals {
		if theirs[i], err = r.run(ctx, in); err != nil {
			return nil, err
		}
		isRight[i] = s.same(theirs[i], behaviour{expected, Accepted})
		telling = telling || !s.same(theirs[0], theirs[i]) || isRight[i] && r.right < wantedRight || !isRight[i] && r.wrong < wantedWrong
	}
	if !telling {
		return rivals, nil
	}
	own, err := s.behaviourOf(ctx, s.suspect, in)
	if err != nil || own.verdict == TimeLimitExceeded || own.verdict == MemoryLimitExceeded {
		return rivals, err
	}
	var left []*rival
	for i, r := range rivals {
		if own.diverged(expected) && theirs[i].diverged(expected) {
			left = append(left, r)
			continue
		}
		if !s.same(own, theirs[i]) {
			continue
		}
		if left = append(left, r); isRight[i] {
			r.right++
		} else {
			r.wrong++
		}
	}
	return left, nil
}
