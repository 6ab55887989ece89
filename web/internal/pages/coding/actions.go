package coding

import (
	"cmp"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/languages"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/assignment/handin"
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
		Problem: at.slug, For: at.target, Language: typed.Get("language"), Source: []byte(typed.Get("source")),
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
	run, err := h.submissions.StartRun(ctx, actor, submissions.NewRun{
		Target:  placeOf(c).target,
		Problem: placeOf(c).slug, Language: typed.Get("language"), Source: []byte(typed.Get("source")),
		Inputs: ownInputs(typed),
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

// reset gives a language's starter code, or moves the code to the language that it is in.
func (h handlers) reset(c echo.Context) error {
	version, _, err := h.problem(c)
	if err != nil {
		return err
	}
	language, err := languages.Find(cmp.Or(c.FormValue(switchField), c.FormValue("language")))
	if err != nil {
		return err
	}
	site.RememberLanguage(c, language.ID)
	inputs := inputField(version.Signature)
	source, output := c.Request().PostForm.Get("source"), templ.Component(nil)
	if starter := language.Starter(version.Signature); c.FormValue(switchField) == "" {
		if strings.TrimSpace(source) != "" && source != starter {
			output = replacedCode(source)
		}
		source = starter
	}
	return h.renderEditor(c, url.Values{"language": {language.ID}, "source": {source}, inputs: {c.FormValue(inputs)}}, output)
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
