package api

import (
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/problems/signatures"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/insights"
	"gavel/web/internal/app/paging"
)

func (s server) StartHunt(c echo.Context, slug string, params oapi.StartHuntParams) error {
	hunt, err := s.app.Insights.StartHunt(ctx(c), actor(c), slug)
	if err == nil {
		hunt, err = s.app.Insights.AwaitHunt(ctx(c), hunt, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	path := "/hunts/" + hunt.ID.String()
	if !hunt.Running() {
		return created(c, path, huntJSON(hunt))
	}
	c.Response().Header().Set(echo.HeaderLocation, Prefix+path)
	return c.JSON(http.StatusAccepted, huntJSON(hunt))
}

func (s server) GetHunt(c echo.Context, id uuid.UUID, params oapi.GetHuntParams) error {
	hunt, err := s.app.Insights.GetHunt(ctx(c), actor(c), id)
	if err == nil {
		hunt, err = s.app.Insights.AwaitHunt(ctx(c), hunt, waitOf(params.Wait))
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, huntJSON(hunt))
}

func (s server) StopHunt(c echo.Context, id uuid.UUID) error {
	hunt, err := s.app.Insights.StopHunt(ctx(c), actor(c), id)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, huntJSON(hunt))
}

func (s server) AddProposal(c echo.Context, id uuid.UUID, number int) error {
	saved, err := s.app.Insights.AddProposal(ctx(c), actor(c), id, number)
	if err != nil {
		return err
	}
	return c.JSON(createdIf(saved.Added), testJSON(saved.Version, saved.Test))
}

func huntJSON(h insights.Hunt) oapi.Hunt {
	return oapi.Hunt{
		ID: h.ID, Problem: h.Version.Slug, ProblemVersion: h.Version.Number, User: h.StartedBy, CreatedAt: h.CreatedAt,
		Status: string(h.Stage), Programs: h.Programs, Finished: h.Finished, Submissions: h.Submissions,
		Tried: h.Tried, Measured: h.Measured, Caught: h.Caught, Omitted: h.Omitted, Unpublished: h.Unpublished,
		ToRejudge: paging.Map(h.Outdated, func(pin catalog.OutdatedPin) oapi.HuntAssignment {
			return oapi.HuntAssignment{Course: pin.Course, Assignment: pin.Assignment, ProblemVersion: pin.Version}
		}),
		Gaps: paging.Map(h.Gaps, func(g insights.Gap) oapi.HuntGap { return oapi.HuntGap{Submissions: g.Submissions, Reason: g.Reason} }),
		Proposals: paging.Map(h.Proposals, func(p insights.Proposal) oapi.Proposal {
			return oapi.Proposal{
				Number: p.Number, Input: h.Version.Signature.EncodeInput(p.Input), Expected: signatures.Encode(p.Expected),
				Verdict: oapi.Verdict(p.Verdict), Hint: orNull(p.Hint), IsTest: p.IsTest,
				Catches: len(p.Caught), Caught: paging.Map(p.Caught, submissionLinkJSON),
			}
		}),
	}
}
