package site

import (
	"errors"
	"math"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/ui"
)

// FormPage shows a page with its form in a given state.
type FormPage func(c echo.Context, form ui.Form) error

// Fresh shows a page with its form not yet sent, and filled from the query.
func Fresh(show FormPage) echo.HandlerFunc {
	return func(c echo.Context) error { return show(c, ui.Form{Values: c.QueryParams()}) }
}

// Refuse shows a form again, with all that was typed and why it was refused. An error that no change to the form or
// second try could mend is passed on to the error page.
func Refuse(c echo.Context, err error, show FormPage) error {
	refusal := fault.From(err)
	if refusal.Code == fault.Internal || refusal.Code == fault.NotFound {
		return err
	}
	form := ui.Form{Values: c.Request().PostForm, Message: Sentence(refusal.Message), Errors: map[string]string{}}
	for _, detail := range refusal.Details {
		form.Errors[detail.Field] = Sentence(detail.Message)
	}
	SetRefusalStatus(c, refusal)
	return show(c, form)
}

// SetRefusalStatus makes Render answer with the refusal's status and, if it has one, its time to wait.
func SetRefusalStatus(c echo.Context, refusal *fault.Error) {
	SetStatus(c, refusal.Code.Status())
	if refusal.RetryAfter > 0 {
		c.Response().Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
	}
}

var plainFirstWord = regexp.MustCompile(`^[a-z]{2,} `)

// Sentence dresses a use case's message for a page. A leading name such as "maxPts" or "nums:" keeps its case.
func Sentence(message string) string {
	if plainFirstWord.MatchString(message) {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return strings.TrimSuffix(message, ".") + "."
}

// readForm parses the body before the handler runs, because FormValue would read one that is too large as empty.
func readForm(c echo.Context, limit int64) error {
	request := c.Request()
	request.Body = http.MaxBytesReader(c.Response().Writer, request.Body, limit)
	err := request.ParseForm()
	if err == nil {
		err = request.ParseMultipartForm(limit) // all in memory, so no temporary file is left
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.New(fault.TooLarge, "this form takes at most %d KiB", tooLarge.Limit>>10)
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return fault.New(fault.Invalid, "the form arrived only in part: go back and send it again")
	}
	return nil
}
