package web_test

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/webtest"
)

// The walk visits every route as each of these, in this order.
type visitor int

const (
	anonymous visitor = iota
	classmate
	owner
	instructor
	admin
	visitors
)

func (v visitor) String() string {
	return [...]string{"anonymous", "classmate", "owner", "instructor", "admin"}[v]
}

// statuses holds the answer that each visitor must get.
type statuses [visitors]int

// Who may do it, and the status that they get. Pages send the anonymous to sign in instead of 401.
func everyone(ok int) statuses      { return statuses{ok, ok, ok, ok, ok} }
func signedIn(ok int) statuses      { return statuses{401, ok, ok, ok, ok} }
func ownerOnly(ok int) statuses     { return statuses{401, 404, ok, 404, 404} }
func ownerAndStaff(ok int) statuses { return statuses{401, 404, ok, ok, ok} }
func ownerAndAdmin(ok int) statuses { return statuses{401, 403, ok, 403, ok} }
func staff(ok int) statuses         { return statuses{401, 403, 403, ok, ok} }
func adminOnly(ok int) statuses     { return statuses{401, 403, 403, 403, ok} }

// A step is a request. Request and body may hold {names} of the fixture's things.
type step struct {
	request string
	body    string
	want    statuses
}

// An area is a part of the table, in a file of its own. It adds its things and secrets to the fixture.
type area func(*fixture) []step

var areas []area

type fixture struct {
	*testing.T
	*webtest.Site
	users   [visitors]webtest.User
	things  map[string]func() string // called for each request, so a step may use its thing up
	secrets map[string][]visitor     // text that must not appear, but to these visitors
	seen    map[string]bool
}

func (s *fixture) thing(name string, value any) {
	s.things[name] = func() string { return fmt.Sprint(value) }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryRouteInEveryRole(t *testing.T) {
	s := newFixture(t)
	var steps []step
	for _, area := range areas {
		steps = append(steps, area(s)...)
	}
	for _, step := range steps {
		for who := range visitors {
			s.visit(step, who)
		}
	}
	for _, route := range s.Server.Routes() {
		shape := regexp.MustCompile("^" + regexp.MustCompile(`:\w+`).ReplaceAllLiteralString(route, `\{[^/]+`) + `(\?|$)`)
		if !slices.ContainsFunc(steps, func(s step) bool { return shape.MatchString(s.request) }) {
			t.Errorf("%s is missing from the table", route)
		}
	}
	for secret, readers := range s.secrets {
		if len(readers) > 0 && !s.seen[secret] {
			t.Errorf("nobody was shown %q, so its absence proves nothing", secret)
		}
	}
}

var thingName = regexp.MustCompile(`\{[a-z-]+\}`)

func (s *fixture) fill(text string) string {
	return thingName.ReplaceAllStringFunc(text, func(name string) string {
		thing, ok := s.things[strings.Trim(name, "{}")]
		if !ok {
			s.Fatalf("%s is not one of %v", name, slices.Sorted(maps.Keys(s.things)))
		}
		return thing()
	})
}

var noRedirects = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (s *fixture) visit(step step, who visitor) {
	method, path, _ := strings.Cut(s.fill(step.request), " ")
	body := s.fill(step.body)
	request := must(http.NewRequest(method, s.URL+path, strings.NewReader(body)))
	s.identify(request, who)
	response := must(noRedirects.Do(request))
	defer response.Body.Close()
	answer := fmt.Sprint(response.Header) + string(must(io.ReadAll(response.Body)))

	status := response.StatusCode
	if strings.HasPrefix(response.Header.Get("Location"), "/sign-in") && step.want[who] == 401 {
		status = 401
	}
	if status != step.want[who] {
		s.Errorf("%s as %s: status %d, want %d\n%.300s", step.request, who, status, step.want[who], answer[strings.LastIndex(answer, "]]")+2:])
	}
	for secret, readers := range s.secrets {
		// An error may repeat what the visitor sent.
		if strings.Contains(answer, secret) && !strings.Contains(path+body, secret) {
			s.seen[secret] = true
			if !slices.Contains(readers, who) {
				s.Errorf("%s shows %q to %s", step.request, secret, who)
			}
		}
	}
}

var takesToken = regexp.MustCompile(`^/(api/|judge0/|metrics$)`)

// identify gives the anonymous visitor an administrator's credential of the wrong kind:
// the API must ignore cookies, and pages must ignore tokens.
func (s *fixture) identify(request *http.Request, who visitor) {
	useToken, user := takesToken.MatchString(request.URL.Path), s.users[who]
	if !useToken {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	if who == anonymous {
		useToken, user = !useToken, s.users[admin]
	}
	if useToken {
		request.Header.Set("Authorization", "Bearer "+user.Token)
		return
	}
	secret := store.NewID().String()
	must(0, s.Store.CreateSession(s.Context(), store.CreateSessionParams{
		SecretHash: store.Hash([]byte(secret)), UserID: user.ID, ExpiresAt: time.Now().Add(time.Hour),
	}))
	request.AddCookie(&http.Cookie{Name: "gavel_session", Value: secret})
}
