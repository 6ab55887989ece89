package api_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"gavel/web/internal/webtest"
)

// client calls the API as one user, and holds every response to the document.
type client struct {
	t        *testing.T
	url      string
	site     *webtest.Site
	database string
	header   http.Header
}

type response struct {
	t       *testing.T
	request string
	status  int
	header  http.Header
	body    []byte
}

// with returns a client that also sends the header.
func (c client) with(name, value string) client {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return c
}

func (c client) as(token string) client { return c.with("Authorization", "Bearer "+token) }

// user creates an account and returns its client. The receiver must be an administrator.
func (c client) user(username, role string) client {
	c.t.Helper()
	c.post("/users", fmt.Sprintf(`{"username": %q, "role": %q}`, username, role)).want(201)
	return c.as(c.post("/users/"+username+"/tokens", `{"name": "test"}`).want(201).text("token"))
}

func (c client) get(path string) response { c.t.Helper(); return c.do("GET", path, "") }

func (c client) post(path, body string) response { c.t.Helper(); return c.do("POST", path, body) }

func (c client) do(method, path, body string) response {
	c.t.Helper()
	return c.send(method, path, strings.NewReader(body))
}

// send never stops the test, so goroutines may call it.
func (c client) send(method, path string, body io.Reader) response {
	c.t.Helper()
	r, err := c.fetch(method, path, body)
	if err == nil {
		err = documented.check(method, path, r)
	}
	if err != nil {
		c.t.Errorf("%s: %.1000v", r.request, err)
	}
	return r
}

func (c client) fetch(method, path string, body io.Reader) (response, error) {
	r := response{t: c.t, request: method + " " + path}
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+"/api/v1"+path, body)
	if err != nil {
		return r, err
	}
	request.Header = c.header
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return r, err
	}
	defer reply.Body.Close()
	r.status, r.header = reply.StatusCode, reply.Header
	r.body, err = io.ReadAll(reply.Body)
	return r, err
}

// race sends the same request from several goroutines at once.
func (c client) race(path, body string) []response {
	replies := make([]response, 8)
	var group sync.WaitGroup
	for i := range replies {
		group.Go(func() { replies[i] = c.post(path, body) })
	}
	group.Wait()
	return replies
}

// walk collects a field of every item of a list, calling between after each page. The path has a query.
func (c client) walk(path, field string, between func()) []string {
	c.t.Helper()
	var all []string
	for cursor := ""; ; between() {
		page := decode[struct {
			Items []map[string]json.RawMessage
			Next  *string
		}](c.get(path + "&cursor=" + url.QueryEscape(cursor)).want(200))
		for _, item := range page.Items {
			all = append(all, strings.Trim(string(item[field]), `"`))
		}
		if page.Next == nil {
			return all
		}
		if *page.Next == cursor {
			c.t.Fatalf("%s: the cursor does not move", path)
		}
		cursor = *page.Next
	}
}

// all collects a field of every item of a list.
func (c client) all(path, field string) []string {
	c.t.Helper()
	return c.walk(path+"?limit=500", field, func() {})
}

// want checks the status, and that the body holds each text.
func (r response) want(status int, texts ...string) response {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: status %d, want %d: %.600s", r.request, r.status, status, r.body)
	}
	for _, text := range texts {
		if !strings.Contains(string(r.body), text) {
			r.t.Errorf("%s: no %s in %.1000s", r.request, text, r.body)
		}
	}
	return r
}

// without checks that the body holds none of the texts.
func (r response) without(texts ...string) response {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(string(r.body), text) {
			r.t.Errorf("%s: %s must not appear in %.1000s", r.request, text, r.body)
		}
	}
	return r
}

func (r response) text(field string) string {
	r.t.Helper()
	text, ok := decode[map[string]any](r)[field].(string)
	if !ok {
		r.t.Fatalf("%s: no string %s in %.600s", r.request, field, r.body)
	}
	return text
}

func decode[T any](r response) (value T) {
	r.t.Helper()
	if err := json.Unmarshal(r.body, &value); err != nil {
		r.t.Fatalf("%s: %v in %.600s", r.request, err, r.body)
	}
	return value
}
