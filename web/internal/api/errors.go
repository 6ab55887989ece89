package api

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// WriteError answers with err as an RFC 9457 document. The text of an internal error is never sent.
func WriteError(c echo.Context, err error) {
	refusal := fault.From(err)
	status, detail := refusal.Code.Status(), refusal.Message
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok && routing.Code < http.StatusInternalServerError {
		status, detail = describeRouting(c, routing)
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "application/problem+json")
	if status == http.StatusUnauthorized {
		header.Set(echo.HeaderWWWAuthenticate, `Bearer realm="gavel"`)
	}
	if status == http.StatusTooManyRequests {
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(max(1, int(math.Ceil(refusal.RetryAfter.Seconds())))))
	}
	_ = c.JSON(status, oapi.Error{ // fails only when the client has gone
		Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail,
		Errors: paging.Map(refusal.Details, func(d fault.Detail) oapi.Fault {
			return oapi.Fault{Field: d.Field, Line: d.Line, Detail: d.Message}
		}),
	})
}

// describeRouting words the errors of Echo and of the generated code.
func describeRouting(c echo.Context, err *echo.HTTPError) (status int, detail string) {
	route := fmt.Sprintf("%s %.200s", c.Request().Method, c.Request().URL.Path)
	switch err.Code {
	case http.StatusNotFound:
		return err.Code, fmt.Sprintf("there is no route %s: see %s/docs", route, Prefix)
	case http.StatusMethodNotAllowed:
		return err.Code, fmt.Sprintf("there is no route %s: this path allows %s", route, c.Response().Header().Get(echo.HeaderAllow))
	case http.StatusBadRequest:
		return http.StatusUnprocessableEntity, fmt.Sprint(err.Message)
	}
	return err.Code, fmt.Sprint(err.Message)
}

// faults collects what is wrong with a request, so that one refusal tells all of it.
type faults []fault.Detail

func (f *faults) add(field, format string, args ...any) {
	*f = append(*f, fault.Detail{Field: field, Message: fmt.Sprintf(format, args...)})
}

func (f faults) err() error {
	if len(f) == 0 {
		return nil
	}
	messages := paging.Map(f, func(d fault.Detail) string { return d.Message })
	return &fault.Error{Code: fault.Invalid, Message: strings.Join(messages, "; "), Details: f}
}
