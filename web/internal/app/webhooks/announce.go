package webhooks

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

// verdictData is the data of an event about a submission.
type verdictData struct {
	ID             uuid.UUID        `json:"id"`
	Problem        string           `json:"problem"`
	ProblemVersion int              `json:"problem_version"`
	User           string           `json:"user"`
	Course         *string          `json:"course"`
	Assignment     *string          `json:"assignment"`
	Kind           string           `json:"kind"`
	Language       *string          `json:"language"`
	CreatedAt      time.Time        `json:"created_at"`
	Verdict        *string          `json:"verdict"`
	Score          float64          `json:"score"`
	Passed         int              `json:"passed"`
	Total          int              `json:"total"`
	TimeMS         int              `json:"time_ms"`
	MemoryKB       int              `json:"memory_kb"`
	Previous       *previousVerdict `json:"previous"`
}

type previousVerdict struct {
	Verdict *string  `json:"verdict"`
	Score   *float64 `json:"score"`
}

// AnnounceVerdicts is the job that follows a verdict. It makes a delivery for each webhook that may be told, once.
func (s *Service) AnnounceVerdicts(ctx context.Context, submission uuid.UUID) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		verdicts, err := q.TakeUnannouncedVerdicts(ctx, submission)
		for i := 0; i < len(verdicts) && err == nil; i++ {
			err = announce(ctx, q, submission, verdicts[i])
		}
		return err
	})
}

func announce(ctx context.Context, q *store.Queries, submission uuid.UUID, v store.TakeUnannouncedVerdictsRow) (err error) {
	event := store.CreateVerdictDeliveriesParams{SubmissionID: submission, Type: "submission.judged", GivenAt: v.GivenAt}
	data := verdictData{
		ID: submission, Problem: v.Problem, ProblemVersion: v.ProblemVersion, User: v.Username, Course: v.Course, Assignment: v.Assignment,
		Kind: v.Kind, CreatedAt: v.CreatedAt.UTC(), Verdict: v.Verdict, Score: v.Score, Passed: v.Passed, Total: v.Total,
		TimeMS: v.TimeMS, MemoryKB: v.MemoryKB,
	}
	if v.Language != "" {
		data.Language = &v.Language
	}
	if v.PreviousScore != nil {
		event.Type, data.Previous = "submission.verdict_changed", &previousVerdict{v.PreviousVerdict, v.PreviousScore}
	}
	if event.Data, err = json.Marshal(data); err != nil {
		return err
	}
	deliveries, err := q.CreateVerdictDeliveries(ctx, event)
	if err != nil {
		return err
	}
	return q.AddJobs(ctx, store.Deliver, deliveries...)
}

// CallBack is the job that follows a Judge0 execution. It makes the delivery that its client asked for, once.
func (s *Service) CallBack(ctx context.Context, task uuid.UUID) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		address, err := q.TakeCallbackURL(ctx, task)
		if store.IsNotFound(err) {
			return nil
		}
		if err != nil {
			return err
		}
		callback := store.CreateCallbackParams{TaskID: task, URL: address}
		if u, err := url.Parse(address); err == nil {
			callback.Receiver = fmt.Sprintf("host %.300s", strings.ToLower(url.QueryEscape(u.Host)))
		}
		id, err := q.CreateCallback(ctx, callback)
		if err != nil {
			return err
		}
		return q.AddJobs(ctx, store.Deliver, id)
	})
}
