package coding

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/codefiles"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// keepingCode runs an action of the editor's form. Whatever goes wrong, the code stays on the screen: a script gets
// only the refusal, and a plain form comes back filled in.
func (h handlers) keepingCode(action echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := cmp.Or(site.Actor(c).Require(access.Student, access.Read), readUpload(c))
		if err == nil {
			err = action(c)
		}
		if err == nil {
			return nil
		}
		refusal, typed := fault.From(err), c.Request().PostForm
		site.SetRefusalStatus(c, refusal)
		notice := refusalNotice(refusal, placeOf(c).path())
		if refusal.Code == fault.Forbidden {
			if obstacle, open := h.waysToHandIn(c); obstacle != "" {
				notice = unnamedNotice(obstacle, open, typed.Get("language"))
			}
		}
		if slices.ContainsFunc(refusal.Details, func(d fault.Detail) bool { return d.Field == encodingField }) {
			c.Set(asksEncoding, true)
		}
		var shown error
		if site.WantsFragment(c) {
			shown = site.RenderFragment(c, notice)
		} else if h.renderEditor(c, typed, notice) != nil {
			shown = site.Render(c, "Not sent", ui.Medium, rescuePage(c.Request().URL.EscapedPath(), typed, notice))
		}
		if refusal.Code == fault.Internal {
			return err // for the log
		}
		return shown
	}
}

// readUpload puts uploaded files into the form's code, and settles its language.
func readUpload(c echo.Context) error {
	typed, files := c.Request().PostForm, codefiles.Uploaded(c.Request(), "file")
	if len(files) == 0 {
		return nil
	}
	upload, err := codefiles.ReadUpload(files, codefiles.EditorOf(typed))
	if err != nil {
		return err
	}
	codefiles.Set(typed, codeField, upload.Code)
	typed.Set("language", cmp.Or(upload.Language, typed.Get("language")))
	return nil
}

func typedCode(typed url.Values) problems.Code { return codefiles.Read(typed, codeField) }

const (
	asksEncoding = "coding.asksEncoding" // a key of the request's context

	codeField     = "source"
	encodingField = "encoding"  // of the uploaded file
	switchField   = "switch_to" // the language to move the code to
)

// submissionKey is the same for two sendings of one program from one form, whatever else was typed between them.
func submissionKey(c echo.Context) string {
	typed := c.Request().PostForm
	if typed.Get(ui.NonceField) == "" {
		return ""
	}
	sent := fmt.Appendf(nil, "%q %q %q %q", typed.Get(ui.NonceField), c.Request().URL.Path, typed.Get("language"), typedCode(typed))
	return fmt.Sprintf("form-%x", sha256.Sum256(sent))
}

// ownInputs reads the box under the editor, as the problem's kind does.
func (h handlers) ownInputs(c echo.Context) ([]catalog.Given, error) {
	typed := c.Request().PostForm.Get(kinds.RunField)
	if typed == "" {
		return nil, nil
	}
	problem, _, err := h.problem(c)
	if err != nil {
		return nil, err
	}
	return kinds.RunInputs(problem.Version, typed), nil
}
