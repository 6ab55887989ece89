package judge

import (
	"context"
	"errors"
	"io"
	"reflect"
	"strings"
	"time"

	"gavel/judge/internal/shrink"
	"gavel/problems/signatures"
)

// mostShrinkStarts bounds the work where nearly every small input is a hidden test.
const mostShrinkStarts = 30

func (s *search) shrink(ctx context.Context) (minimal bool, err error) {
	// A generator may keep rules that nothing else knows, and that shrinking would break.
	if s.problem.Generator != nil && s.problem.Validator == nil && (s.problem.Stdio == nil || len(s.problem.Stdio.InputValidators) == 0) {
		return false, nil
	}
	deadline := time.Now().Add(shrinkTime)
	stillFails := func(in signatures.Input) (bool, error) {
		if time.Now().After(deadline) {
			return false, errBudget
		}
		if allowed, err := s.allows(ctx, in); !allowed {
			return false, unlessOnOneInput(err)
		}
		return s.fails(ctx, in)
	}
	// A hidden test may stand between an input and a smaller one that fails, so shrinking also starts from those.
	started := s.newInputSet()
	for from := []signatures.Input{s.failed.Input}; len(from) > 0 && len(started.has) < mostShrinkStarts && err == nil; {
		in, before := from[0], s.failed.Input
		if from = from[1:]; started.contains(in) {
			continue
		}
		started.add(in)
		s.withheld = nil
		if s.problem.Stdio != nil {
			err = s.shrinkText(ctx, in, stillFails)
		} else {
			_, err = s.problem.Signature.Shrink(in, stillFails)
		}
		if !reflect.DeepEqual(before, s.failed.Input) {
			from = nil // They need not be smaller than the new input.
		}
		from = append(from, s.withheld...)
	}
	if errors.Is(err, errBudget) {
		return false, nil
	}
	return err == nil, err
}

// mostShrunkBytes bounds the input that shrinking takes into memory.
const mostShrunkBytes = 1 << 20

// shrinkText is Signature.Shrink for a standard-input problem.
func (e *Examiner) shrinkText(ctx context.Context, in signatures.Input, fails func(signatures.Input) (bool, error)) error {
	if textSize(in[0]) > mostShrunkBytes {
		return errBudget
	}
	reader, err := signatures.OpenText(ctx, e.files, in[0])
	if err != nil {
		return err
	}
	defer reader.Close()
	text, err := io.ReadAll(reader)
	if err != nil {
		return err
	}
	return shrink.Text(string(text), func(smaller string) (bool, error) {
		value, err := signatures.ReadText(ctx, e.files, strings.NewReader(smaller))
		if err != nil {
			return false, err
		}
		return fails(signatures.Input{value})
	})
}
