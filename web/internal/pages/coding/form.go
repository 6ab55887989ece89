package coding

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// keepingCode runs an action of the editor's form. Whatever goes wrong, the code stays on the screen: a script gets
// only the refusal, and a plain form comes back filled in.
func (h handlers) keepingCode(action echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := errors.Join(site.Actor(c).Require(access.Student, access.Read), readCode(c))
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
			typed.Set(encodingField, typed.Get(encodingField))
		} else if typed.Get(encodingField) == "" {
			typed.Del(encodingField) // so that the choice stays out of the way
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

// readCode settles the form's source and language. An uploaded file takes the place of what was typed.
func readCode(c echo.Context) error {
	typed := c.Request().PostForm
	typed.Set("source", strings.ReplaceAll(typed.Get("source"), "\r\n", "\n")) // the CR is the browser's
	file, header, err := c.Request().FormFile("file")
	if errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	language, _ := judge.FindLanguage(typed.Get("language"))
	for _, other := range judge.Languages() {
		if slices.Contains(other.Extensions, strings.ToLower(path.Ext(header.Filename))) {
			language = other
		}
	}
	source, err := language.ReadSource(content, typed.Get(encodingField))
	if err != nil {
		return submissions.RefuseSource("file", fmt.Errorf("%s: %w", ui.Shorten(editable(header.Filename), 100), err))
	}
	typed.Set("source", string(source))
	typed.Set("language", cmp.Or(language.ID, typed.Get("language")))
	return nil
}

const (
	encodingField = "encoding"  // of the uploaded file
	switchField   = "switch_to" // the language to move the code to
)

// submissionKey is the same for two sendings of one program from one form, whatever else was typed between them.
func submissionKey(c echo.Context) string {
	typed := c.Request().PostForm
	if typed.Get(ui.NonceField) == "" {
		return ""
	}
	sent := fmt.Appendf(nil, "%q %q %q %q", typed.Get(ui.NonceField), c.Request().URL.Path, typed.Get("language"), typed.Get("source"))
	return fmt.Sprintf("form-%x", sha256.Sum256(sent))
}

// A function's inputs are typed one on each line. A standard input is a whole field.
const (
	linesField = "inputs"
	stdinField = "stdin"
)

func inputField(signature signatures.Signature) string {
	if signature.IsStdio() {
		return stdinField
	}
	return linesField
}

func ownInputs(typed url.Values) (inputs []catalog.Given) {
	if text := typed.Get(stdinField); text != "" {
		return []catalog.Given{{Text: text}}
	}
	for line := range strings.Lines(typed.Get(linesField)) {
		if line = strings.TrimSpace(line); line != "" {
			inputs = append(inputs, catalog.Given{Text: line})
		}
	}
	return inputs
}
