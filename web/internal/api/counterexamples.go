package api

import (
	"encoding/json"
	"net/http"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/problems/signatures"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/counterexamples"
	"gavel/web/internal/app/fault"
)

func (s server) GetCounterexample(c echo.Context, id uuid.UUID, params oapi.GetCounterexampleParams) error {
	submission, found, err := s.app.Counterexamples.Get(ctx(c), actor(c).ForOwnWork(), id, waitOf(params.Wait))
	if err != nil {
		return err
	}
	body := oapi.Counterexample{
		Status: string(found.Status), Explanation: found.Reason, Fault: found.Fault, Tried: found.Tried,
		Minimal: found.Minimal, Mistake: orNull(found.Mistake), Hint: orNull(found.Hint),
	}
	if test := found.Test; found.Status == counterexamples.Found {
		body.Input, body.Expected = new(json.RawMessage(submission.Version.Signature.EncodeInput(test.Input))), new(json.RawMessage(signatures.Encode(test.Expected)))
		body.Actual, body.Verdict, body.Stderr = new(actualJSON(test)), new(oapi.Verdict(test.Verdict)), judge.Printable(test.Stderr)
		body.Explanation = "The reference solution gives " + signatures.Format(test.Expected) + " for this input."
		if test.Explanation != nil {
			body.Explanation = test.Explanation.Text()
		}
	}
	return c.JSON(http.StatusOK, body)
}

func (s server) GetCounterexampleSetting(c echo.Context, slug string) error {
	enabled, err := s.app.Counterexamples.Enabled(ctx(c), actor(c), slug)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.CounterexampleSetting{Enabled: &enabled})
}

func (s server) SetCounterexampleSetting(c echo.Context, slug string) error {
	body, err := readJSON[oapi.CounterexampleSetting](c)
	if err != nil {
		return err
	}
	if body.Enabled == nil {
		return fault.Field("enabled", "enabled is missing: give true or false")
	}
	if err := s.app.Counterexamples.SetEnabled(ctx(c), actor(c), slug, *body.Enabled); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, body)
}
