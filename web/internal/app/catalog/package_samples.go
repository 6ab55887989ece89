package catalog

import (
	"context"
	"slices"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// SetupOf returns what a test has beside its input and its answer, as far as that is not withheld.
func (v Version) SetupOf(test Test) (setup judge.Setup) {
	if provider, ok := judge.Setups(v.Problem); ok {
		setup = provider.SetupOf(judge.Test{Name: test.Name, Group: test.Group})
	}
	if v.Exam != nil {
		setup.ExpectedFiles, setup.Transcript = nil, ""
	}
	return setup
}

// TestFileName is that under which a file that a test gives is downloaded as an Attachment.
func TestFileName(test Test, file problems.Asset) string { return test.Name + ".files/" + file.Name }

// ExpectedFileName is the same for a file that it expects.
func ExpectedFileName(test Test, file problems.Asset) string {
	return test.Name + ".expected/" + file.Name
}

// testFiles lists the files of the visible tests, and only for staff those of the hidden ones.
func (s *Service) testFiles(ctx context.Context, version Version) (files []problems.Asset, err error) {
	if _, ok := judge.Setups(version.Problem); !ok || version.Interactive() && !version.Standing.Staff {
		return nil, nil
	}
	states, err := s.store.ListTestStates(ctx, store.ListTestStatesParams{ProblemID: version.ProblemID, Version: version.Number})
	for _, state := range states {
		if !state.Visible && !version.Standing.Staff {
			continue
		}
		test := Test{Name: state.Name, Group: state.GroupName}
		setup := version.SetupOf(test)
		for _, file := range setup.Files {
			files = append(files, problems.Asset{Name: TestFileName(test, file), File: file.File})
		}
		for _, file := range setup.ExpectedFiles {
			files = append(files, problems.Asset{Name: ExpectedFileName(test, file), File: file.File})
		}
	}
	return files, err
}

// runAnswers returns the reference's answers to the tests of a run. As on the worker, an input of one's
// own has the setup of the sample that it equals, or else that of the first. An answer that only the author could give is nil.
func (s *Service) runAnswers(ctx context.Context, actor access.Actor, version Version, tests []Test) ([]signatures.Value, error) {
	var samples []Test
	var err error
	_, hasSetups := judge.Setups(version.Problem)
	describes := version.Traits().DescribesOutputs
	if len(tests) > 0 && (hasSetups || describes) {
		if samples, err = s.VisibleTests(ctx, version, MaxSamples); err != nil {
			return nil, err
		}
	}
	answers := make([]signatures.Value, len(tests))
	switch {
	case len(samples) > 0:
	case describes:
		return answers, nil
	default:
		return s.trialAnswers(ctx, actor, version, paging.Map(tests, func(t Test) signatures.Input { return t.Input }))
	}
	for i, test := range tests {
		model := test
		if test.Name == "" {
			model = samples[max(0, slices.IndexFunc(samples, func(sample Test) bool { return sample.Input[0] == test.Input[0] }))]
		}
		if answers[i] = model.Expected; model.Expected != nil && model.Input[0] == test.Input[0] {
			continue
		}
		alike := version.withSetup(version.SetupOf(model))
		if answers[i] = nil; alike.Traits().DescribesOutputs {
			continue
		}
		solved, err := s.trialAnswers(ctx, actor, alike, []signatures.Input{test.Input})
		if err != nil {
			return nil, err
		}
		answers[i] = solved[0]
	}
	return answers, nil
}

// trialAnswers gives no answer for a text on which the reference crashes. Few problems have a validator
// to keep a mistyped input out, and whoever typed it still wants to see their own program run.
func (s *Service) trialAnswers(ctx context.Context, actor access.Actor, version Version, inputs []signatures.Input) ([]signatures.Value, error) {
	if !version.Traits().StatedAnswers {
		return s.Expected(ctx, actor, version, inputs)
	}
	solved, err := s.solveAs(ctx, actor, version, worker.SolveEach, paging.Map(inputs, version.Signature.EncodeInput))
	if err == nil {
		err = s.keep(ctx, solved)
	}
	answers := make([]signatures.Value, len(inputs))
	for i := 0; err == nil && i < len(inputs); i++ {
		switch cause := solved.faults[i]; {
		case cause == nil:
			var values []signatures.Value
			if values, err = version.DecodeValues(solved.outputs[i : i+1]); err == nil {
				answers[i] = values[0]
			}
		case cause.Program != judge.ReferenceRole || cause.Verdict != judge.RuntimeError:
			err = s.blameFor(ctx, actor, version, cause)
		}
	}
	return answers, err
}
