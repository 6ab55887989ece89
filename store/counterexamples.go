package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/worker"
	"gavel/problems"
)

const searchKept = time.Hour

// Search asks for a counterexample to a judging, and for the known mistake behind it.
type Search struct {
	JudgingID  uuid.UUID
	Problem    problems.Problem // of the judging's version
	FailedTest uuid.UUID        // the first that gave the verdict
	// Rejudge is set where no student waits. The search then takes that rejudge's turns, in the background.
	Rejudge uuid.UUID
}

// EnqueueSearch queues a search for a verdict that is counterexample.WorthSearching, unless the judging has one or is
// not current, or its problem has turned them off. Call it in a transaction.
func (q *Queries) EnqueueSearch(ctx context.Context, search Search) error {
	id := NewID()
	row, err := q.addCounterexample(ctx, addCounterexampleParams{JudgingID: search.JudgingID, TaskID: id})
	if IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	request, err := json.Marshal(worker.CounterexampleRequest{
		Suspect: counterexample.Suspect{Language: row.Language, Code: row.Code}, Verdict: judge.Verdict(row.Verdict), FailedTest: search.FailedTest,
	})
	if err != nil {
		return err
	}
	routing := Routing{Owner: row.UserID, Languages: append(judge.LanguagesOf(search.Problem), row.Language), Priority: Searching}
	if search.Rejudge != uuid.Nil {
		routing.Owner, routing.Priority = search.Rejudge, Background
	}
	return q.EnqueueTask(ctx, CreateTaskParams{
		ID: id, Kind: worker.CounterexampleKind, OwnerID: row.UserID, ProblemID: row.ProblemID, ProblemVersion: row.ProblemVersion,
		Language: row.Language, Request: request, ExpiresAt: new(time.Now().Add(searchKept)),
	}, routing)
}

// IsHiddenInput reports whether a stored input is a hidden test of any version of a problem, or of a problem with
// the same reference, such as a copy. Texts for standard input that differ only in white space count as the same.
func (q *Queries) IsHiddenInput(ctx context.Context, of worker.VersionID, input []byte) (bool, error) {
	related, err := q.listRelatedProblems(ctx, listRelatedProblemsParams{ProblemID: of.Problem, Version: of.Number})
	if err != nil {
		return false, err
	}
	words, isText := wordsOf(input)
	if !isText {
		return q.isHiddenInput(ctx, isHiddenInputParams{ProblemIds: related, InputHash: Hash(input)})
	}
	const padding = 1 << 10
	texts, err := q.listHiddenInputs(ctx, listHiddenInputsParams{ProblemIds: related, MostBytes: 3*len(input) + padding})
	return slices.ContainsFunc(texts, func(text []byte) bool {
		theirs, isText := wordsOf(text)
		return isText && slices.Equal(words, theirs)
	}), err
}

func wordsOf(input []byte) (words []string, isText bool) {
	var text string
	isText = json.Unmarshal(input, &text) == nil
	return strings.Fields(text), isText
}
