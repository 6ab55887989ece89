package insights

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
)

// maxPrograms is how many different sources one hunt tries.
const maxPrograms = 1000

// program is a source, and the accepted submissions that have it.
type program = store.ListAcceptedProgramsRow

// StartHunt queues a search of each accepted program that the actor may see. If they have a hunt running on the problem, it returns that one.
func (s *Service) StartHunt(ctx context.Context, actor access.Actor, slug string) (Hunt, error) {
	by, err := s.hunter(ctx, actor, access.Teach, slug)
	if err != nil {
		return Hunt{}, err
	}
	version, err := s.published(ctx, by.current)
	if err != nil {
		return Hunt{}, err
	}
	if err := version.RequireGenerator("hunts"); err != nil {
		return Hunt{}, err
	}
	programs, found, err := s.choosePrograms(ctx, actor, version)
	if err != nil {
		return Hunt{}, err
	}
	hunt := store.Hunt{ID: store.NewID(), OwnerID: actor.ID}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		stored, err := json.Marshal(found)
		if err != nil {
			return err
		}
		err = q.CreateHunt(ctx, store.CreateHuntParams{
			ID: hunt.ID, OwnerID: actor.ID, ProblemID: version.ProblemID, ProblemVersion: version.Number, Findings: stored,
		})
		if err != nil {
			return err
		}
		return enqueue(ctx, q, hunt, version, worker.HuntKind, worker.HuntRequest{}, programs)
	})
	if store.IsDuplicate(err, "hunts_running") {
		hunt.ID, err = s.store.GetLatestHuntID(ctx, store.GetLatestHuntIDParams{ProblemID: version.ProblemID, OwnerID: actor.ID})
	}
	if err != nil {
		return Hunt{}, err
	}
	return s.loadHunt(ctx, by, hunt.ID)
}

// choosePrograms leaves out what no worker can run, which would hold the hunt up for ever.
func (s *Service) choosePrograms(ctx context.Context, actor access.Actor, version catalog.Version) (chosen []program, found findings, err error) {
	accepted, err := s.store.ListAcceptedPrograms(ctx, store.ListAcceptedProgramsParams{Reader: actor.Reader(), ProblemID: version.ProblemID})
	if err != nil {
		return nil, found, err
	}
	if len(accepted) == 0 {
		return nil, found, fault.New(fault.Conflict, "%s has no accepted code yet, so there is nothing to try", version.Slug)
	}
	for _, language := range judge.LanguagesOf(version.Problem) {
		if err := s.require(ctx, language); err != nil {
			return nil, found, err
		}
	}
	refusals := map[string]error{}
	for _, p := range accepted {
		refusal, asked := refusals[p.Language]
		if !asked {
			refusal = s.require(ctx, p.Language)
			refusals[p.Language] = refusal
		}
		switch {
		case refusal != nil && fault.From(refusal).Code == fault.Internal:
			return nil, found, refusal
		case refusal != nil:
			found.skip(len(p.SubmissionIds), "no worker runs "+p.Language)
		case len(chosen) == maxPrograms:
			found.skip(len(p.SubmissionIds), "beyond the limit of a hunt, which takes everybody's newest programs first")
		default:
			chosen = append(chosen, p)
			found.Programs++
			found.Submissions += len(p.SubmissionIds)
		}
	}
	if len(chosen) == 0 {
		return nil, found, refusals[accepted[0].Language]
	}
	return chosen, found, nil
}

func (s *Service) require(ctx context.Context, id string) error {
	language, ok := judge.FindLanguage(id)
	if !ok {
		return fault.New(fault.Conflict, "this release does not know the language %q", id)
	}
	return s.languages.Require(ctx, language)
}

// enqueue gives each program a task of its own, so that live judging gets its turn between any two.
func enqueue(ctx context.Context, q *store.Queries, hunt store.Hunt, version catalog.Version, kind string, request worker.HuntRequest, programs []program) error {
	for _, p := range programs {
		task := store.CreateTaskParams{
			ID: store.NewID(), Kind: kind, OwnerID: hunt.OwnerID, Language: p.Language,
			ProblemID: version.ProblemID, ProblemVersion: version.Number,
		}
		var err error
		if request.Code, err = q.GetHuntedSource(ctx, p.SubmissionIds[0]); err != nil {
			return err
		}
		if task.Request, err = json.Marshal(request); err != nil {
			return err
		}
		needed := append([]string{p.Language}, judge.LanguagesOf(version.Problem)...)
		// The hunt takes turns of its own, or its starter's next rejudge would wait for all of it.
		if err := q.EnqueueTask(ctx, task, store.Routing{Owner: hunt.ID, Languages: needed, Priority: store.Background}); err != nil {
			return err
		}
		if err := q.AddHuntTask(ctx, store.AddHuntTaskParams{TaskID: task.ID, HuntID: hunt.ID, SubmissionIds: p.SubmissionIds}); err != nil {
			return err
		}
	}
	return nil
}

// StopHunt ends a hunt and keeps what it has found. One that has ended is left as it is.
func (s *Service) StopHunt(ctx context.Context, actor access.Actor, id uuid.UUID) (Hunt, error) {
	hunt, err := s.huntFor(ctx, actor, access.Teach, id)
	if err != nil || !hunt.Running() {
		return hunt, err
	}
	if err := s.endStage(ctx, id, hunt.Version, hunt.Stage, true); err != nil {
		return Hunt{}, err
	}
	return s.loadHunt(ctx, hunt.reader, id)
}
