package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/waiting"
)

const (
	solverBudget     = 45 * time.Second // of one request, in this process
	workerBudget     = 2 * time.Minute  // of one request, in the queue and on a worker
	questionLifetime = time.Hour
)

var errNotNow = fault.New(fault.Unavailable,
	"this problem cannot work out its own answer just now. That is not your fault, and nothing was counted: try again later, or tell your instructor")

// askReference puts a question to a version's programs: on a worker if they need a sandbox, which the server may lack.
func (s *Service) askReference(ctx context.Context, actor access.Actor, version Version, request worker.ReferenceRequest) (result worker.ReferenceResult, err error) {
	request.Problem = version.Problem
	switch needed := judge.LanguagesOf(version.Problem); {
	case judge.ReferenceID(version.Problem) == "":
		return result, fault.Field("solutions", "%s has no reference yet: add a solution that is expected to be accepted", version.Slug)
	case len(needed) == 0:
		result, err = askHere(ctx, request)
	default:
		result, err = s.askWorker(ctx, actor, version, request, needed)
	}
	if result.Fault != nil {
		err = s.blameFor(ctx, actor, version, result.Fault)
	}
	return result, err
}

func (s *Service) blameFor(ctx context.Context, actor access.Actor, version Version, cause *judge.AuthorError) error {
	// A traceback quotes the solution. The version may be a pinned one, which comes without a standing.
	row, err := s.store.GetProblemFor(ctx, store.GetProblemForParams{Slug: version.Slug, Reader: actor.Reader()})
	if err != nil {
		return err
	}
	return blame(row.Role == roleStaff && actor.Is(access.Instructor), cause)
}

func askHere(ctx context.Context, request worker.ReferenceRequest) (worker.ReferenceResult, error) {
	bounded, cancel := context.WithTimeout(ctx, solverBudget)
	defer cancel()
	loaded := (*judge.Machine)(nil).Load(request.Problem)
	defer loaded.Close()
	result, err := request.Answer(bounded, loaded)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return result, fault.New(fault.TooLarge, "solving these %d inputs takes more than %s: send fewer at a time", max(request.Count, len(request.Inputs)), solverBudget)
	}
	return result, err
}

func (s *Service) askWorker(ctx context.Context, actor access.Actor, version Version, request worker.ReferenceRequest, needed []string) (result worker.ReferenceResult, err error) {
	if err := s.requireLanguages(ctx, actor, needed); err != nil {
		return result, err
	}
	task := taskFor(actor, version, worker.ReferenceKind, needed)
	task.ExpiresAt = new(time.Now().Add(questionLifetime))
	if task.Request, err = json.Marshal(request); err != nil {
		return result, err
	}
	routing := store.Routing{Owner: actor.ID, Languages: needed}
	if err := s.store.InTx(ctx, func(q *store.Queries) error { return q.EnqueueTask(ctx, task, routing) }); err != nil {
		return result, err
	}
	var row store.GetTaskRow
	err = waiting.Until(ctx, s.hub, task.ID, workerBudget, func() (done bool, err error) {
		row, err = s.store.GetTask(ctx, store.GetTaskParams{ID: task.ID, Kind: task.Kind})
		return row.Status == statusDone, err
	})
	switch {
	case err != nil:
		return result, err
	case row.Result != nil:
		return result, json.Unmarshal(row.Result, &result)
	case !actor.Is(access.Instructor):
		return result, errNotNow
	case row.Status == statusDone:
		return result, fault.New(fault.Unavailable, "the judge failed while it ran the problem's programs: %s", row.Fault)
	}
	return result, fault.New(fault.Unavailable, "no worker with %s answered within %s: try again, with fewer inputs if they are many", strings.Join(needed, " and "), workerBudget)
}

func taskFor(actor access.Actor, version Version, kind string, needed []string) store.CreateTaskParams {
	return store.CreateTaskParams{
		ID: store.NewID(), Kind: kind, OwnerID: actor.ID, Language: needed[0],
		ProblemID: version.ProblemID, ProblemVersion: version.Number, Request: []byte("{}"),
	}
}

func (s *Service) requireLanguages(ctx context.Context, actor access.Actor, ids []string) error {
	for _, id := range ids {
		err := s.languages.RequireID(ctx, id)
		refusal, refused := errors.AsType[*fault.Error](err)
		switch {
		case refused && actor.Is(access.Instructor):
			return fault.New(fault.Invalid, "the problem's own programs cannot run: %s", refusal.Message)
		case refused:
			return errNotNow
		case err != nil:
			return err
		}
	}
	return nil
}

// blame words an author's error. Only staff learn more of it than that an input is not allowed.
func blame(toStaff bool, cause *judge.AuthorError) error {
	switch {
	case cause.Reason != "":
		return fault.Field("input", "%s", cause.Reason)
	case cause.Refused():
		return fault.Field("input", "this problem does not allow the input %.300s", cause.Input)
	case toStaff:
		return fault.New(fault.Invalid, "%v", cause)
	}
	return errNotNow
}
