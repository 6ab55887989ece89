package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/app/submissions"
)

func (s server) RejudgeProblem(c echo.Context, slug string, params oapi.RejudgeProblemParams) error {
	body, err := readJSON[oapi.NewRejudge](c)
	if err != nil {
		return err
	}
	rejudge, err := s.app.Rejudges.StartProblem(ctx(c), actor(c), slug, judge.Verdict(body.Verdict), body.Reason)
	if err != nil {
		return err
	}
	return s.rejudgeStarted(c, rejudge, params.Wait)
}

func (s server) RejudgeSubmission(c echo.Context, id uuid.UUID, params oapi.RejudgeSubmissionParams) error {
	body, err := readJSON[oapi.NewSubmissionRejudge](c)
	if err != nil {
		return err
	}
	rejudge, err := s.app.Rejudges.StartSubmission(ctx(c), actor(c), id, body.Reason)
	if err != nil {
		return err
	}
	return s.rejudgeStarted(c, rejudge, params.Wait)
}

func (s server) rejudgeStarted(c echo.Context, rejudge rejudges.Rejudge, wait float64) error {
	rejudge, err := s.app.Rejudges.Await(ctx(c), rejudge, waitOf(wait))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, Prefix+"/rejudges/"+rejudge.ID.String())
	if rejudge.State == rejudges.Running {
		return c.JSON(http.StatusAccepted, rejudgeJSON(rejudge))
	}
	return c.JSON(http.StatusCreated, rejudgeJSON(rejudge))
}

func (s server) GetRejudge(c echo.Context, id uuid.UUID, params oapi.GetRejudgeParams) error {
	rejudge, err := s.app.Rejudges.Get(ctx(c), actor(c), id)
	if err == nil {
		rejudge, err = s.app.Rejudges.Await(ctx(c), rejudge, waitOf(params.Wait))
	}
	return sendRejudge(c, rejudge, err)
}

func (s server) ApplyRejudge(c echo.Context, id uuid.UUID, params oapi.ApplyRejudgeParams) error {
	rejudge, err := s.app.Rejudges.Apply(ctx(c), actor(c), id, params.NeverLower)
	return sendRejudge(c, rejudge, err)
}

func (s server) DiscardRejudge(c echo.Context, id uuid.UUID) error {
	rejudge, err := s.app.Rejudges.Discard(ctx(c), actor(c), id)
	return sendRejudge(c, rejudge, err)
}

func (s server) UndoRejudge(c echo.Context, id uuid.UUID) error {
	rejudge, err := s.app.Rejudges.Undo(ctx(c), actor(c), id)
	return sendRejudge(c, rejudge, err)
}

func sendRejudge(c echo.Context, rejudge rejudges.Rejudge, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, rejudgeJSON(rejudge))
}

func (s server) ListRejudges(c echo.Context, slug string, params oapi.ListRejudgesParams) error {
	page, err := s.app.Rejudges.List(ctx(c), actor(c), slug, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.RejudgeList{Items: paging.Map(page.Items, rejudgeJSON), Next: orNull(page.Next)})
}

func (s server) ListRejudgeItems(c echo.Context, id uuid.UUID, params oapi.ListRejudgeItemsParams) error {
	var outcomes []rejudges.Outcome
	if params.Outcome != "" {
		outcomes = append(outcomes, rejudges.Outcome(params.Outcome))
	}
	page, err := s.app.Rejudges.Items(ctx(c), actor(c), id, outcomes, paging.Request{Limit: params.Limit, Cursor: params.Cursor})
	if err != nil {
		return err
	}
	items := paging.Map(page.Items, func(i rejudges.Item) oapi.RejudgeItem {
		item := oapi.RejudgeItem{
			Submission: i.Submission, User: i.Username, Kind: string(i.Kind), Outcome: oapi.RejudgeOutcome(i.Outcome),
			Fault: i.Fault, Applied: i.Applied, Restored: i.Restored,
		}
		if i.Old.Verdict != "" {
			item.Old = new(scoredVerdictJSON(i.Old))
		}
		if i.New.Verdict != "" {
			item.New = new(scoredVerdictJSON(i.New))
		}
		return item
	})
	return c.JSON(http.StatusOK, oapi.RejudgeItemList{Items: items, Next: orNull(page.Next)})
}

func rejudgeJSON(r rejudges.Rejudge) oapi.Rejudge {
	outcomes := map[string]int{}
	for _, outcome := range rejudges.Outcomes {
		outcomes[string(outcome)] = r.Counts[outcome]
	}
	return oapi.Rejudge{
		ID: r.ID, Problem: r.Problem, ProblemVersion: r.ProblemVersion, Submission: r.Submission, Verdict: oapi.Verdict(r.Verdict),
		Reason: r.Reason, Author: r.Author, State: string(r.State), NeverLower: r.NeverLower, CreatedAt: r.CreatedAt, ChangedAt: r.ChangedAt,
		Total: r.Total(), Done: r.Done(), Outcomes: outcomes, Applied: r.Applied, Restored: r.Restored,
		Course: r.For.Course, Assignment: r.For.Assignment, Missed: r.Missed,
	}
}

func scoredVerdictJSON(r submissions.Result) oapi.ScoredVerdict {
	return oapi.ScoredVerdict{Verdict: oapi.Verdict(r.Verdict), Score: r.Score}
}

func verdictChangeJSON(c submissions.Change) oapi.VerdictChange {
	return oapi.VerdictChange{At: c.At, Old: scoredVerdictJSON(c.From), New: scoredVerdictJSON(c.To), Reason: c.Reason, Undone: c.Undone}
}
