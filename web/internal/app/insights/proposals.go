package insights

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Proposal is an input on which an accepted program failed.
type Proposal struct {
	Number   int // from 1, and fixed
	Input    problems.Input
	Expected problems.Value
	Verdict  judge.Verdict // of the first program that failed on it
	Hint     string        // the known mistake of a program that failed on it, if any
	Caught   []Work        // the accepted submissions that failed when run on it
	IsTest   bool          // the problem has this input as a test now
}

// Work points to a submission.
type Work struct {
	ID       uuid.UUID
	Username string
}

// AddProposal makes a hunt's proposal a hidden test, in a new version of the problem. No verdict changes until a rejudge.
func (s *Service) AddProposal(ctx context.Context, actor access.Actor, id uuid.UUID, number int) (catalog.SavedTest, error) {
	hunt, err := s.huntFor(ctx, actor, access.Teach, id)
	if err != nil {
		return catalog.SavedTest{}, err
	}
	for _, p := range hunt.Proposals {
		if p.Number == number {
			input := catalog.Given{Stored: hunt.Version.Signature.EncodeInput(p.Input)}
			return s.catalog.AddTest(ctx, actor, hunt.Version.Slug, catalog.NewTest{Input: input})
		}
	}
	return catalog.SavedTest{}, fault.New(fault.NotFound, "hunt %s has no proposal %d", id, number)
}

// describe also returns how many submissions the proposals catch between them.
func (s *Service) describe(ctx context.Context, version catalog.Version, stored []proposal) ([]Proposal, int, error) {
	if len(stored) == 0 {
		return nil, 0, nil
	}
	hashes := paging.Map(stored, func(p proposal) []byte { return store.Hash(p.Input) })
	tests, err := s.store.FindTestsByInput(ctx, store.FindTestsByInputParams{ProblemID: version.ProblemID, InputHashes: hashes})
	if err != nil {
		return nil, 0, err
	}
	usernames, err := s.submitters(ctx, stored)
	if err != nil {
		return nil, 0, err
	}
	proposals := make([]Proposal, len(stored))
	for i, p := range stored {
		proposals[i] = Proposal{
			Number: i + 1, Verdict: p.Verdict, Hint: p.Hint,
			Caught: paging.Map(p.Caught, func(id uuid.UUID) Work { return Work{id, usernames[id]} }),
			IsTest: slices.ContainsFunc(tests, func(t store.FindTestsByInputRow) bool {
				return t.UntilVersion == nil && bytes.Equal(t.InputHash, hashes[i])
			}),
		}
		if proposals[i].Input, proposals[i].Expected, err = decode(version, p.Input, p.Expected); err != nil {
			return nil, 0, err
		}
	}
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return len(b.Caught) - len(a.Caught) })
	return proposals, len(usernames), nil
}

func (s *Service) submitters(ctx context.Context, proposals []proposal) (map[uuid.UUID]string, error) {
	usernames := map[uuid.UUID]string{}
	for _, p := range proposals {
		for _, id := range p.Caught {
			usernames[id] = ""
		}
	}
	rows, err := s.store.ListSubmitters(ctx, slices.Collect(maps.Keys(usernames)))
	for _, row := range rows {
		usernames[row.ID] = row.Username
	}
	return usernames, err
}

func decode(version catalog.Version, input, expected []byte) (problems.Input, problems.Value, error) {
	decoded, inputErr := version.Signature.DecodeInput(input)
	answer, answerErr := version.Signature.Returns.Decode(expected)
	return decoded, answer, cmp.Or(inputErr, answerErr)
}
