package api_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"gavel/web/internal/api/spec"
)

// contract holds responses to the OpenAPI document, and remembers which it has seen.
type contract struct {
	doc    *openapi3.T
	router routers.Router
	seen   sync.Map
}

var documented = mustLoadContract()

func mustLoadContract() *contract {
	doc, err := openapi3.NewLoader().LoadFromData(spec.JSON)
	if err != nil {
		panic(err)
	}
	// Clients must allow for new fields, but this server may send only the documented ones.
	for _, schema := range doc.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.WithoutAdditionalProperties()
		}
	}
	openapi3filter.RegisterBodyDecoder("text/event-stream", openapi3filter.PlainBodyDecoder)
	doc.Servers = nil
	router, err := legacy.NewRouter(doc) // validates the document and its examples
	if err != nil {
		panic(err)
	}
	return &contract{doc: doc, router: router}
}

func (c *contract) check(method, path string, r response) error {
	request, err := http.NewRequestWithContext(context.Background(), method, path, nil)
	if err != nil {
		return err
	}
	route, params, err := c.router.FindRoute(request)
	// The router takes /problems for /problems/{slug} with an empty slug.
	if slug, has := params["slug"]; err != nil || has && slug == "" {
		if r.status != http.StatusNotFound && r.status != http.StatusMethodNotAllowed {
			return fmt.Errorf("an undocumented route answered %d", r.status)
		}
		route = &routers.Route{Spec: c.doc, Operation: openapi3.NewOperation()}
		route.Operation.AddResponse(r.status, c.doc.Components.Responses["NotFound"].Value)
	}
	c.seen.Store(fmt.Sprint(route.Operation.OperationID, " ", r.status), true)
	return openapi3filter.ValidateResponse(request.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: route},
		Status:                 r.status, Header: r.header, Body: io.NopCloser(bytes.NewReader(r.body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	})
}

// unseen lists the documented successes that no test has brought about.
func (c *contract) unseen() []string {
	var missing []string
	for _, path := range c.doc.Paths.Map() {
		for _, op := range path.Operations() {
			for status := range op.Responses.Map() {
				key := op.OperationID + " " + status
				if _, ok := c.seen.Load(key); !ok && strings.HasPrefix(status, "2") {
					missing = append(missing, key)
				}
			}
		}
	}
	slices.Sort(missing)
	return missing
}

func TestContractCatchesWhatIsNotDocumented(t *testing.T) {
	c := mustLoadContract()
	header := http.Header{"Content-Type": {"application/json"}}
	const page = `{"items": [], "next": null}`
	if err := c.check("GET", "/users", response{status: 200, header: header, body: []byte(page)}); err != nil {
		t.Fatal(err)
	}
	if unseen := c.unseen(); slices.Contains(unseen, "listUsers 200") || !slices.Contains(unseen, "createUser 201") {
		t.Errorf("unseen: %v", unseen)
	}
	for name, r := range map[string]response{
		"missing field": {status: 200, header: header, body: []byte(`{"items": []}`)},
		"extra field":   {status: 200, header: header, body: []byte(`{"items": [], "next": null, "secret": 1}`)},
		"null list":     {status: 200, header: header, body: []byte(`{"items": null, "next": null}`)},
		"other status":  {status: 202, header: header, body: []byte(page)},
		"plain error":   {status: 401, header: header, body: []byte(`{"message": "no"}`)},
	} {
		if c.check("GET", "/users", r) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
