package api

import (
	"cmp"
	"net/http"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func (s server) CreateAssignment(c echo.Context, course string) error {
	body, err := readJSON[oapi.NewAssignment](c)
	if err != nil {
		return err
	}
	percentPerDay, maxDays, err := latePolicy(body.Late)
	if err != nil {
		return err
	}
	v, err := s.app.Assignments.Create(ctx(c), actor(c), course, assignments.Rules{
		Slug: body.Slug, Title: body.Title, OpensAt: body.OpensAt, DueAt: body.DueAt,
		PercentPerDay: percentPerDay, MaxDays: maxDays, MaxAttempts: body.MaxAttempts,
		Languages: body.Languages, Keep: grading.Keep(body.Keep), Exam: body.Exam, Problems: paging.Map(body.Problems, assignmentItem),
	})
	if err != nil {
		return err
	}
	return created(c, "/courses/"+v.Course.Slug+"/assignments/"+v.Slug, assignmentJSON(v, nil))
}

// latePolicy refuses half a policy: 0 for the other half would change grades unnoticed.
func latePolicy(late *oapi.LatePolicy) (percentPerDay float64, maxDays int, err error) {
	switch {
	case late == nil:
		return 0, 0, nil
	case late.PercentPerDay == nil:
		return 0, 0, fault.Field("late.percent_per_day", "late.percent_per_day is missing: give 0 to take late work without a penalty")
	case late.MaxDays == nil:
		return 0, 0, fault.Field("late.max_days", "late.max_days is missing: give the days for which late work is taken, or 0 for none")
	}
	return *late.PercentPerDay, *late.MaxDays, nil
}

func assignmentItem(item oapi.AssignmentItem) assignments.Item {
	// Absent points are out of range, and so refused, where 0 would pass unnoticed.
	return assignments.Item{Problem: item.Problem, Points: *cmp.Or(item.Points, new(-1.0)), SheetQuestions: item.SheetQuestions}
}

func (s server) UpdateAssignment(c echo.Context, course, slug string, params oapi.UpdateAssignmentParams) error {
	body, err := readJSON[oapi.AssignmentChange](c)
	if err != nil {
		return err
	}
	percentPerDay, maxDays, err := latePolicy(body.Late)
	if err != nil {
		return err
	}
	preview := effectPreview{dryRun: params.DryRun}
	v, err := s.app.Assignments.Edit(ctx(c), actor(c), course, slug, preview.review, func(_ assignments.View, r *assignments.Rules) error {
		r.Title, r.MaxAttempts, r.Exam = *cmp.Or(body.Title, &r.Title), *cmp.Or(body.MaxAttempts, &r.MaxAttempts), *cmp.Or(body.Exam, &r.Exam)
		r.OpensAt, r.DueAt, r.Keep = cmp.Or(body.OpensAt, r.OpensAt), cmp.Or(body.DueAt, r.DueAt), cmp.Or(grading.Keep(body.Keep), r.Keep)
		if body.OpensAt.IsZero() && r.DueAt.Before(r.OpensAt) && r.OpensAt.Before(time.Now()) {
			r.OpensAt = r.DueAt // an open assignment may be made due at any time in the past
		}
		if body.Late != nil {
			r.PercentPerDay, r.MaxDays = percentPerDay, maxDays
		}
		if body.Languages != nil {
			r.Languages = body.Languages
		}
		if body.Problems != nil {
			r.Problems = paging.Map(body.Problems, assignmentItem)
		}
		return nil
	})
	return s.sendAssignment(c, v, preview.json(), preview.failure(err))
}

func (s server) GetAssignment(c echo.Context, course, slug string) error {
	v, err := s.app.Assignments.Get(ctx(c), actor(c), course, slug)
	return s.sendAssignment(c, v, nil, err)
}

func (s server) sendAssignment(c echo.Context, v assignments.View, effect *oapi.Effect, err error) error {
	if err != nil {
		return err
	}
	pins, err := s.app.Assignments.Pins(ctx(c), v)
	if err != nil {
		return err
	}
	body := assignmentJSON(v, pins)
	body.Effect = effect
	return c.JSON(http.StatusOK, body)
}

func (s server) ListAssignments(c echo.Context, course string) error {
	_, views, err := s.app.Assignments.List(ctx(c), actor(c), course)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.AssignmentList{Items: paging.Map(views, func(v assignments.View) oapi.Assignment { return assignmentJSON(v, nil) })})
}

func (s server) DeleteAssignment(c echo.Context, course, slug string, params oapi.DeleteAssignmentParams) error {
	preview := effectPreview{dryRun: params.DryRun}
	return preview.sendDeleted(c, s.app.Assignments.Delete(ctx(c), actor(c), course, slug, preview.review))
}

func (s server) ReleaseAnswers(c echo.Context, course, slug string) error {
	return s.setReleased(c, course, slug, true)
}

func (s server) WithholdAnswers(c echo.Context, course, slug string) error {
	return s.setReleased(c, course, slug, false)
}

func (s server) setReleased(c echo.Context, course, slug string, released bool) error {
	if err := s.app.Assignments.SetReleased(ctx(c), actor(c), course, slug, released); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) GetAssignedProblem(c echo.Context, course, assignment, slug string) error {
	entry, err := s.app.Submissions.Entry(ctx(c), actor(c), submissions.Target{Course: course, Assignment: assignment}, slug)
	if err != nil {
		return err
	}
	problem, err := s.app.Catalog.Assigned(ctx(c), actor(c), entry.Problem.ProblemID, slug, entry.Problem.Version)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, problemWithFilesJSON(problem))
}

func assignmentJSON(v assignments.View, pins map[uuid.UUID]assignments.Pin) oapi.Assignment {
	p, zone := v.Policy, v.Course.Zone
	return oapi.Assignment{
		Course: v.Course.Slug, Slug: v.Slug, Title: v.Title, TimeZone: zone.String(),
		OpensAt: p.OpensAt.UTC(), DueAt: p.DueAt.UTC(), OwnDueAt: v.Own.DueAt.UTC(), OwnClosesAt: v.Own.ClosesAt().UTC(),
		Late:        oapi.LatePolicy{PercentPerDay: &p.PercentPerDay, MaxDays: &p.MaxDays},
		MaxAttempts: p.MaxAttempts, Languages: v.Languages, Keep: string(p.Keep), Exam: v.Exam, AnswersReleased: v.AnswersReleased,
		Problems: paging.Map(v.Problems, func(a enrolment.Assigned) oapi.AssignedProblem {
			return oapi.AssignedProblem{
				Problem: a.Slug, Title: a.Title, Version: a.Version, Points: a.Points.Float(), SheetQuestions: a.SheetQuestions,
				NewerVersion: pins[a.ProblemID].Newer, OffVersion: pins[a.ProblemID].OffPin,
			}
		}),
	}
}
