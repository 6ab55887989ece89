package judge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"gavel/problems"
)

// Suspect is a program that may be wrong.
type Suspect struct {
	Language string `json:"language"`
	Source   []byte `json:"source"`
}

// Counterexample is the outcome of a search for an input on which a program
// answers wrongly or crashes. Running out of time or memory does not count.
type Counterexample struct {
	Found bool `json:"found"`
	// Minimal says that shrinking ran to its end.
	Minimal  bool            `json:"minimal,omitempty"`
	Tried    int             `json:"tried"`
	Input    json.RawMessage `json:"input,omitempty"`
	Expected json.RawMessage `json:"expected,omitempty"`
	Verdict  Verdict         `json:"verdict,omitempty"`
	Actual   []byte          `json:"actual,omitempty"`
	Stderr   []byte          `json:"stderr,omitempty"`
	// Mistake identifies the known mistake that the program behaves like, and Hint says it in words.
	Mistake string `json:"mistake,omitempty"`
	Hint    string `json:"hint,omitempty"`
}

// effort bounds a search. Times are checked between runs.
type effort struct {
	stages []stage
	search time.Duration
}

// stage draws so many inputs, of its sizes in turn.
type stage struct {
	draws int
	sizes []problems.Size
}

var (
	small = []problems.Size{problems.ByHand, problems.ByHand, problems.Boundary}

	quickEffort = effort{search: 5 * time.Second, stages: []stage{
		{150, small}, {300, []problems.Size{problems.Medium, problems.ByHand}}, {20, []problems.Size{problems.Largest}},
	}}
	huntEffort = effort{search: 10 * time.Second, stages: []stage{
		{300, small}, {600, []problems.Size{problems.Medium, problems.ByHand}}, {40, []problems.Size{problems.Largest}},
	}}
)

const (
	shrinkTime = 15 * time.Second
	// probeTimeMS keeps one slow input from using up a search.
	probeTimeMS = 500
)

var errBudget = errors.New("the search's time is spent")

// Counterexample looks for the smallest input on which a program fails. It draws fresh inputs, and is never given tests.
func (e *Examiner) Counterexample(ctx context.Context, suspect Suspect, r *rand.Rand) (Counterexample, error) {
	return e.search(ctx, suspect, r, quickEffort)
}

// Hunt is Counterexample with twice the effort, for a program that passed the tests.
func (e *Examiner) Hunt(ctx context.Context, suspect Suspect, r *rand.Rand) (Counterexample, error) {
	return e.search(ctx, suspect, r, huntEffort)
}

// Fails reports, for each test, whether it catches the program.
func (e *Examiner) Fails(ctx context.Context, suspect Suspect, tests []Test) ([]bool, error) {
	outcome, err := e.machine.Judge(ctx, Task{
		Problem: e.problem, Language: suspect.Language, Source: suspect.Source, Tests: tests, Files: e.files, RunAll: true,
	})
	caught := make([]bool, len(tests))
	for _, result := range outcome.Tests {
		caught[result.Index] = result.Verdict != Accepted
	}
	return caught, err
}

// search is the state of one search. Failed and outcome are those of the last input that failed.
type search struct {
	*Examiner
	suspect runnable
	random  *rand.Rand
	tried   int
	failed  Test
	outcome TestOutcome
}

func (e *Examiner) search(ctx context.Context, suspect Suspect, r *rand.Rand, effort effort) (Counterexample, error) {
	if !CanDraw(e.problem) {
		return Counterexample{}, noGenerator()
	}
	hurried := e.problem
	hurried.Limits.TimeMS = min(hurried.Limits.TimeMS, probeTimeMS)
	compiled, message, err := e.machine.compileSubmission(ctx, hurried, suspect.Language, suspect.Source)
	if err != nil {
		return Counterexample{}, err
	}
	if compiled == nil {
		return Counterexample{}, fmt.Errorf("the program does not compile: %.200s", Printable(message))
	}
	defer compiled.Close()

	s := &search{Examiner: e, suspect: compiled, random: r}
	var found Counterexample
	err = e.withScratch(ctx, func() (_ []problems.Value, err error) {
		found, err = s.find(ctx, effort)
		return append([]problems.Value{s.failed.Expected}, s.failed.Input...), err
	})
	return found, err
}

func (s *search) find(ctx context.Context, effort effort) (Counterexample, error) {
	if err := s.explore(ctx, effort); err != nil || s.failed.Input == nil {
		return Counterexample{Tried: s.tried}, err
	}
	minimal, err := s.shrink(ctx)
	if err != nil {
		return Counterexample{}, err
	}
	found := Counterexample{
		Found: true, Minimal: minimal, Tried: s.tried,
		Input: s.problem.Signature.EncodeInput(s.failed.Input), Expected: problems.Encode(s.failed.Expected),
		Verdict: s.outcome.Verdict, Actual: s.outcome.Actual, Stderr: s.outcome.Stderr,
	}
	found.Mistake, found.Hint, err = s.nameMistake(ctx)
	return found, err
}

// explore goes from small inputs to large ones until one fails. Every stage gets a share of the
// time and at least one draw: where each input costs several processes, the first would take it all.
func (s *search) explore(ctx context.Context, effort effort) error {
	seen, deadline := s.newInputSet(), time.Now().Add(effort.search)
	for n, stage := range effort.stages {
		end := deadline
		if n < len(effort.stages)-1 {
			end = time.Now().Add(time.Until(deadline) / 2)
		}
		for i := 0; i < stage.draws && (i == 0 || time.Now().Before(end)); i++ {
			in, err := s.drawVaried(ctx, stage.sizes[i%len(stage.sizes)])
			if err != nil {
				return err
			}
			if seen.contains(in) {
				continue
			}
			seen.add(in)
			if failed, err := s.fails(ctx, in); failed || err != nil {
				return err
			}
		}
	}
	return nil
}

// drawVaried takes some small inputs from the bare constraints, since a built-in generator avoids the trivial cases.
func (s *search) drawVaried(ctx context.Context, size problems.Size) (problems.Input, error) {
	source := *s.Examiner
	if size == problems.ByHand && s.random.IntN(3) == 0 {
		source.builtin = nil
	}
	return source.draw(ctx, s.random, size)
}

// fails tries an allowed input. One that the author's own programs cannot handle is no evidence against the student.
func (s *search) fails(ctx context.Context, in problems.Input) (bool, error) {
	expected, err := s.expected(ctx, in)
	if err != nil {
		return false, unlessOnOneInput(err)
	}
	test := Test{Input: in, Expected: expected}
	outcome, err := s.test(ctx, s.suspect, test)
	if err != nil {
		return false, unlessOnOneInput(err)
	}
	s.tried++
	if outcome.Verdict != WrongAnswer && outcome.Verdict != RuntimeError {
		return false, nil
	}
	s.failed, s.outcome = test, outcome
	return true, nil
}

func unlessOnOneInput(err error) error {
	if fault, ok := errors.AsType[*AuthorError](err); ok && fault.Input != "" {
		return nil
	}
	return err
}
