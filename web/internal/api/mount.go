// Package api is the JSON face of the use cases. A handler decodes, calls one
// and renders; routes and shapes come from the OpenAPI document in spec.
package api

import (
	"bytes"
	"context"
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/api/reference"
	"gavel/web/internal/api/spec"
	"gavel/web/internal/app"
)

// Prefix is the path under which the API answers.
const Prefix = "/api/v1"

// server implements the generated interface, in one file per noun.
type server struct{ app *app.App }

// Mount adds the API's routes. Every operation of the document needs a token.
func Mount(e *echo.Echo, a *app.App) error {
	doc, err := spec.Load()
	if err != nil {
		return err
	}
	s := server{app: a}
	guards := map[string][]echo.MiddlewareFunc{}
	for _, op := range doc.Operations() {
		guards[op.ID] = []echo.MiddlewareFunc{s.authenticate, checkParameters(op)}
	}
	oapi.RegisterHandlersWithOptions(e, s, oapi.RegisterHandlersOptions{BaseURL: Prefix, OperationMiddlewares: guards})

	e.GET(Prefix+"/openapi.json", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, spec.JSON) })
	page := sync.OnceValues(func() ([]byte, error) {
		var html bytes.Buffer
		err := reference.Page(doc).Render(context.Background(), &html)
		return html.Bytes(), err
	})
	e.GET(Prefix+"/docs", func(c echo.Context) error {
		html, err := page()
		if err != nil {
			return err
		}
		return c.HTMLBlob(http.StatusOK, html)
	})
	return nil
}

func ctx(c echo.Context) context.Context { return c.Request().Context() }
