package web

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
)

type requestIDKey struct{}

// identifyRequests keeps the ID that a proxy or a client sent, so that their logs and Gavel's can be matched.
func identifyRequests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		id := request.Header.Get(echo.HeaderXRequestID)
		if !isSaneID(id) {
			id = rand.Text()
		}
		c.Response().Header().Set(echo.HeaderXRequestID, id)
		c.SetRequest(request.WithContext(context.WithValue(request.Context(), requestIDKey{}, id)))
		return next(c)
	}
}

func isSaneID(id string) bool {
	const maxLength = 128
	return id != "" && len(id) <= maxLength && !strings.ContainsFunc(id, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("-_.=", r)
	})
}

// withRequestID makes the message of a 500 say where its cause is to be found.
func withRequestID(c echo.Context, err error) error {
	refusal := fault.From(err)
	if _, routing := errors.AsType[*echo.HTTPError](err); routing || refusal.Code != fault.Internal {
		return err
	}
	return fault.New(fault.Internal, "%s, under the request ID %s", refusal.Message, c.Response().Header().Get(echo.HeaderXRequestID))
}

// requestIDHandler adds the ID to whatever is logged on a request's behalf.
type requestIDHandler struct{ slog.Handler }

func (h requestIDHandler) Handle(ctx context.Context, record slog.Record) error {
	if id, ok := ctx.Value(requestIDKey{}).(string); ok {
		record = record.Clone()
		record.AddAttrs(slog.String("request_id", id))
	}
	return h.Handler.Handle(ctx, record)
}

func (h requestIDHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return requestIDHandler{h.Handler.WithAttrs(attrs)}
}

func (h requestIDHandler) WithGroup(name string) slog.Handler {
	return requestIDHandler{h.Handler.WithGroup(name)}
}
