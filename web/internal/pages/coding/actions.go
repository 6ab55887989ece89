package coding

import (
	"cmp"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
	"gavel/web/internal/pages/codefiles"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

const (
	// briefWait lets most runs come back in one answer. A script follows the others.
	briefWait = 2 * time.Second
	// longWait is for a plain form, whose page cannot load itself again without losing what is typed meanwhile.
	longWait = 50 * time.Second
)

func (h handlers) submit(c echo.Context) error {
	typed, at := c.Request().PostForm, placeOf(c)
	submission, err := h.submissions.SubmitCode(c.Request().Context(), site.Actor(c), submissions.Code{
		Problem: at.slug, For: at.target, Language: typed.Get("language"), Files: typedCode(typed),
		IdempotencyKey: submissionKey(c),
	})
	if err != nil {
		return err
	}
	site.RememberLanguage(c, submission.Language)
	if site.WantsFragment(c) {
		output, err := outputOf(c, submission)
		if err != nil {
			return err
		}
		return site.RenderFragment(c, h.withTerms(c, submission.Language, output))
	}
	return site.Redirect(c, ui.SubmissionPath(submission.ID), handin.Flash(submission))
}

func (h handlers) run(c echo.Context) error {
	ctx, actor, typed := c.Request().Context(), site.Actor(c), c.Request().PostForm
	inputs, err := h.ownInputs(c)
	if err != nil {
		return err
	}
	run, err := h.submissions.StartRun(ctx, actor, submissions.NewRun{
		Target:  placeOf(c).target,
		Problem: placeOf(c).slug, Language: typed.Get("language"), Files: typedCode(typed),
		Inputs: inputs,
	})
	if err != nil {
		return err
	}
	site.RememberLanguage(c, run.Language)
	wait := longWait
	if site.WantsFragment(c) {
		wait = briefWait
	}
	if run, err = h.submissions.AwaitRun(ctx, actor, run, wait); err != nil {
		return err
	}
	switch {
	case site.WantsFragment(c):
		return site.RenderFragment(c, runOutput(run, placeOf(c)))
	case run.Status != submissions.Done:
		return h.renderEditor(c, typed, runUnfinished())
	}
	return h.renderEditor(c, typed, runOutput(run, placeOf(c)))
}

// reset gives a language's starter code, moves the code to the language that it is in, or adds a file.
func (h handlers) reset(c echo.Context) error {
	version, _, err := h.problem(c)
	if err != nil {
		return err
	}
	typed := c.Request().PostForm
	language, err := languages.Find(cmp.Or(typed.Get(switchField), typed.Get("language")))
	if err != nil {
		return err
	}
	site.RememberLanguage(c, language.ID)
	typed.Set("language", language.ID)
	if typed.Get(switchField) != "" || codefiles.Adds(typed) {
		return h.renderEditor(c, typed, nil)
	}
	var output templ.Component
	code, starter := typedCode(typed), starterOf(version.Version, language)
	if code.Named() || code.HasContent() && code.Source() != starter.Source() {
		output = replacedCode(code)
	}
	codefiles.Set(typed, codeField, starter)
	return h.renderEditor(c, typed, output)
}

func (h handlers) retry(c echo.Context) error {
	id, err := site.ID(c, "submission")
	if err != nil {
		return err
	}
	if _, err := h.submissions.RetryJudgeError(c.Request().Context(), site.Actor(c), id); err != nil {
		return err
	}
	return site.Redirect(c, ui.SubmissionPath(id), "The submission is back in the queue.")
}
