package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func (s server) CreateRun(c echo.Context, params oapi.CreateRunParams) error {
	body, err := readJSON[oapi.NewRun](c)
	if err != nil {
		return err
	}
	if body.Problem == "" {
		return fault.Field("problem", "problem is missing")
	}
	code, encoding, err := sentCode(body.Source, body.SourceBase64, body.Files, params.Encoding)
	if err != nil {
		return err
	}
	target := submissions.Target{Course: body.Course, Assignment: body.Assignment}
	run, err := s.app.Submissions.StartRun(ctx(c), actor(c), submissions.NewRun{
		Target:  target,
		Problem: body.Problem, Language: body.Language, Files: code, Encoding: encoding, Inputs: paging.Map(body.Inputs, given),
	})
	if err == nil {
		run, err = s.app.Submissions.AwaitRun(ctx(c), actor(c), run, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return created(c, "/runs/"+run.ID.String(), runJSON(run))
}

func (s server) GetRun(c echo.Context, id uuid.UUID, params oapi.GetRunParams) error {
	run, err := s.app.Submissions.GetRun(ctx(c), actor(c).ForOwnWork(), id)
	if err == nil {
		run, err = s.app.Submissions.AwaitRun(ctx(c), actor(c), run, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, runJSON(run))
}

func runJSON(r submissions.Run) oapi.Run {
	return oapi.Run{
		ID: r.ID, Problem: r.Version.Slug, ProblemVersion: r.Version.Number, Language: r.Language, CreatedAt: r.CreatedAt,
		Status: oapi.Status(r.Status), QueuePosition: r.Progress.QueuePosition, Verdict: orNull(oapi.Verdict(r.Verdict)),
		Passed: r.Passed, Total: r.Total, TimeMs: r.TimeMS, MemoryKb: r.MemoryKB,
		CompileOutput: judge.Printable(r.CompileOutput), Tests: resultsJSON(r.Version, r.Tests, true),
		Withheld: withheldJSON(r.Version), WaitingReason: r.Progress.Stall, Advice: r.Advice.Text,
	}
}
