package catalog

import (
	"context"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// SetupOf returns the arguments and files that a program gets on a test.
func (v Version) SetupOf(test Test) judge.Setup {
	if provider, ok := judge.Setups(v.Problem); ok {
		return provider.SetupOf(judge.Test{Name: test.Name, Group: test.Group})
	}
	return judge.Setup{}
}

// SampleFileName is that under which a sample's file is downloaded as an Attachment.
func SampleFileName(sample Test, file problems.Asset) string {
	return sample.Name + ".files/" + file.Name
}

// sampleFiles lists the files of the samples, and of no hidden test.
func (s *Service) sampleFiles(ctx context.Context, version Version) (files []problems.Asset, err error) {
	if _, ok := judge.Setups(version.Problem); !ok {
		return nil, nil
	}
	samples, err := s.VisibleTests(ctx, version, MaxSamples)
	for _, sample := range samples {
		for _, file := range version.SetupOf(sample).Files {
			files = append(files, problems.Asset{Name: SampleFileName(sample, file), File: file.File})
		}
	}
	return files, err
}

// runAnswers returns the reference's answers to the tests of a run. As on the worker, an input of one's
// own has the setup of the sample that it equals, or else that of the first.
func (s *Service) runAnswers(ctx context.Context, actor access.Actor, version Version, tests []Test) ([]signatures.Value, error) {
	var samples []Test
	var err error
	provider, hasSetups := judge.Setups(version.Problem)
	if len(tests) > 0 && hasSetups {
		if samples, err = s.VisibleTests(ctx, version, MaxSamples); err != nil {
			return nil, err
		}
	}
	if len(samples) == 0 {
		return s.Expected(ctx, actor, version, paging.Map(tests, func(t Test) signatures.Input { return t.Input }))
	}
	answers := make([]signatures.Value, len(tests))
	for i, test := range tests {
		model := test
		if test.Name == "" {
			model = samples[max(0, slices.IndexFunc(samples, func(sample Test) bool { return sample.Input[0] == test.Input[0] }))]
		}
		if answers[i] = model.Expected; model.Expected != nil && model.Input[0] == test.Input[0] {
			continue
		}
		alike := version
		alike.Problem = provider.WithSetup(version.SetupOf(model))
		solved, err := s.Expected(ctx, actor, alike, []signatures.Input{test.Input})
		if err != nil {
			return nil, err
		}
		answers[i] = solved[0]
	}
	return answers, nil
}
