package languages

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"gavel/judge/sandbox"
)

// hangUpDelay holds back the end of a program's output. Mostly the program is ending, and that
// must be on record before its peer can react.
const hangUpDelay = 250 * time.Millisecond

// Side is a program in a dialogue. Its Run's Stdin is not used, and Stdout gets a copy of what it says.
type Side struct {
	Executable *Executable
	Run        Run
}

// Dialogue is how an interactive run went.
type Dialogue struct {
	Solution, Validator Outcome
	ValidatorFirst      bool // it ended before the solution
}

// Interact joins each side's output to the other's input, and runs both to their ends. What one says after the
// other has gone is dropped. If settled, which may be nil, is true of the validator's outcome, the solution is killed.
func Interact(ctx context.Context, solution, validator Side, settled func(validator Outcome) bool) (Dialogue, error) {
	solutionHears, validatorSays, err := os.Pipe()
	if err != nil {
		return Dialogue{}, err
	}
	defer closeFiles(solutionHears, validatorSays)
	validatorHears, solutionSays, err := os.Pipe()
	if err != nil {
		return Dialogue{}, err
	}
	defer closeFiles(validatorHears, solutionSays)

	// The validator goes first, so that the copying of its files takes none of the solution's time.
	judging, err := validator.start(ctx, validatorHears, validatorSays)
	if err != nil {
		return Dialogue{}, err
	}
	solving, err := solution.start(ctx, solutionHears, solutionSays)
	if err != nil {
		closeFiles(validatorSays)
		judging.stop()
		_, _ = judging.wait(ctx) // the first error says more
		return Dialogue{}, err
	}
	var d Dialogue
	var validatorErr error
	var validating sync.WaitGroup
	validating.Go(func() {
		d.Validator, validatorErr = judging.wait(ctx)
		if validatorErr != nil || settled != nil && settled(d.Validator) {
			solving.stop()
		}
		closeFiles(validatorSays)
	})
	d.Solution, err = solving.wait(ctx)
	closeFiles(solutionSays)
	validating.Wait()
	d.ValidatorFirst = d.Validator.EndedAt.Before(d.Solution.EndedAt)
	return d, errors.Join(err, validatorErr)
}

func (s Side) start(ctx context.Context, hears, says *os.File) (*running, error) {
	defer closeFiles(hears) // or writing to it would block once the program is gone
	return s.Executable.start(ctx, s.Run, sandbox.Command{
		Stdin: hears, Forward: says,
		StdoutClosed: func() { time.AfterFunc(hangUpDelay, func() { closeFiles(says) }) },
	})
}

// closeFiles closes ends of pipes, which may be closed already.
func closeFiles(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
