package catalog

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/paging"
)

// LoadBuiltins stores the built-in problems. One that this release changed gets
// a new version, which keeps what staff added, hid, grouped and removed.
func (s *Service) LoadBuiltins(ctx context.Context, definitions []*builtin.Definition) error {
	for _, definition := range definitions {
		if err := s.loadBuiltin(ctx, definition); err != nil {
			return fmt.Errorf("load the problem %s: %w", definition.Slug, err)
		}
	}
	return nil
}

func (s *Service) loadBuiltin(ctx context.Context, shipped *builtin.Definition) error {
	definition, err := json.Marshal(shipped.Problem)
	if err != nil {
		return err
	}
	hash := store.Hash(fmt.Appendf(nil, "%s %d %v", definition, shipped.Revision, shipped.Tests))
	problem, err := s.store.EnsureProblem(ctx, store.EnsureProblemParams{ID: store.NewID(), Slug: shipped.Slug})
	// An instructor may have taken the slug before a release came to ship it.
	if err != nil || problem.OwnerID != nil || bytes.Equal(problem.ShippedHash, hash) {
		return err
	}
	tests, closed, reference, err := s.upgradeTests(ctx, shipped, problem)
	if err != nil {
		return err
	}
	if definition, err = s.withKeptGroups(ctx, shipped.Problem, problem); err != nil {
		return err
	}
	if err := s.answerSupplements(ctx, shipped, problem.ID); err != nil {
		return err
	}
	raced := false
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		locked, err := q.LockProblem(ctx, problem.ID)
		if raced = locked.LatestVersion != problem.LatestVersion; err != nil || raced {
			return err
		}
		next := revision{q: q, problem: locked}
		err = next.changeShared(ctx, store.ProblemVersion{Definition: definition, Reference: reference}, "Shipped with Gavel", closed, paging.Map(tests, stateOf))
		if err != nil {
			return err
		}
		if err := q.AnswerSupplementTests(ctx, store.AnswerSupplementTestsParams{ProblemID: problem.ID, Reference: reference}); err != nil {
			return err
		}
		return q.SetShippedHash(ctx, store.SetShippedHashParams{ID: problem.ID, ShippedHash: hash})
	})
	if err == nil && raced {
		return s.loadBuiltin(ctx, shipped)
	}
	return err
}

// answerSupplements keeps the shipped solver's answers to the tests that instructors have added.
func (s *Service) answerSupplements(ctx context.Context, shipped *builtin.Definition, problemID uuid.UUID) error {
	inputs, err := s.store.ListSupplementInputs(ctx, problemID)
	if err != nil {
		return err
	}
	solved, err := s.solveAs(ctx, access.Operator, Version{Problem: shipped.Problem, Slug: shipped.Slug}, worker.SolveAll, inputs)
	if err != nil {
		return err
	}
	return s.keep(ctx, solved)
}

// withKeptGroups encodes a shipped definition with the groups that administrators gave the problem.
func (s *Service) withKeptGroups(ctx context.Context, shipped problems.Problem, problem store.Problem) ([]byte, error) {
	if problem.PublishedVersion != nil {
		latest, err := s.Version(ctx, problem.ID, problem.Slug, *problem.PublishedVersion)
		if err != nil {
			return nil, err
		}
		shipped.Groups = latest.Groups
	}
	return json.Marshal(shipped)
}

// upgradeTests returns the rows to open and to close: shipped tests that the
// problem never had, and stored ones to which the solver's answer has changed.
func (s *Service) upgradeTests(ctx context.Context, shipped *builtin.Definition, problem store.Problem) (opened []testRow, closed []uuid.UUID, reference string, err error) {
	rows, err := s.store.ListTests(ctx, store.ListTestsParams{
		ProblemID: problem.ID, Version: *cmp.Or(problem.PublishedVersion, new(0)), WithHidden: true, RowLimit: math.MaxInt32,
	})
	if err != nil {
		return nil, nil, "", err
	}
	unseen, err := s.unseenTests(ctx, shipped, problem.ID)
	if err != nil {
		return nil, nil, "", err
	}
	rows = append(rows, unseen...)
	version := Version{Problem: shipped.Problem, Slug: shipped.Slug}
	inputs, err := version.DecodeInputs(paging.Map(rows, func(r testRow) []byte { return r.Input }))
	if err != nil {
		return nil, nil, "", err
	}
	solved, err := s.solve(ctx, access.Operator, version, inputs)
	if err != nil {
		return nil, nil, "", err
	}
	for i, row := range rows {
		if !bytes.Equal(row.Expected, solved.outputs[i]) {
			row.Expected = solved.outputs[i]
			opened, closed = append(opened, row), append(closed, row.ID)
		}
	}
	return opened, closed, solved.reference, s.keep(ctx, solved)
}

func (s *Service) unseenTests(ctx context.Context, shipped *builtin.Definition, problemID uuid.UUID) ([]testRow, error) {
	inputs := encodeInputs(shipped.Problem.Signature, shipped.Tests)
	hashes := store.Hashes(inputs)
	stored, err := s.store.ListInputsOnceShared(ctx, store.ListInputsOnceSharedParams{ProblemID: problemID, InputHashes: hashes})
	seen := map[string]bool{}
	for _, hash := range stored {
		seen[string(hash)] = true
	}
	var rows []testRow
	for i, test := range shipped.Tests {
		if !seen[string(hashes[i])] {
			rows = append(rows, testRow{ID: store.NewID(), Input: inputs[i], Visible: test.Visible})
		}
	}
	return rows, err
}

func encodeInputs(signature signatures.Signature, tests []builtin.Test) [][]byte {
	return paging.Map(tests, func(t builtin.Test) []byte { return signature.EncodeInput(t.Input) })
}
