package web_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/webtest"
)

// term is a site with a Python worker, which its users reach over HTTP.
type term struct {
	*testing.T
	*webtest.Site
	sessions map[string]string
}

func newTerm(t *testing.T) term {
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	return term{t, site, map[string]string{}}
}

// do sends a request such as "GET /problems": to the API with the user's token, to a page with their session.
func (s term) do(user webtest.User, line, body string) (status int, answer string) {
	method, path, _ := strings.Cut(line, " ")
	request := must(http.NewRequestWithContext(s.Context(), method, s.URL+path, strings.NewReader(body)))
	if takesToken.MatchString(path) {
		request.Header.Set("Authorization", "Bearer "+user.Token)
	} else {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.AddCookie(&http.Cookie{Name: "gavel_session", Value: s.session(user)})
	}
	response := must(noRedirects.Do(request))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func (s term) session(user webtest.User) string {
	if s.sessions[user.Username] == "" {
		secret := store.NewID().String()
		s.sessions[user.Username] = secret
		must(0, s.Store.CreateSession(s.Context(), store.CreateSessionParams{
			SecretHash: store.Hash([]byte(secret)), UserID: user.ID, ExpiresAt: time.Now().Add(time.Hour),
		}))
	}
	return s.sessions[user.Username]
}

func (s term) expect(want int, user webtest.User, line, body string) string {
	s.Helper()
	status, answer := s.do(user, line, body)
	if status != want {
		s.Errorf("%s as %s: status %d, want %d\n%.300s", line, user.Username, status, want, answer)
	}
	return answer
}

// create returns the ID of what a request to the API made.
func (s term) create(user webtest.User, path, body string) string {
	s.Helper()
	var made struct{ ID string }
	must(0, json.Unmarshal([]byte(s.expect(201, user, "POST /api/v1"+path, body)), &made))
	return made.ID
}

// shows checks whether a successful GET holds the text.
func (s term) shows(want bool, user webtest.User, path, text string) {
	s.Helper()
	if answer := s.expect(200, user, "GET "+path, ""); strings.Contains(answer, text) != want {
		s.Errorf("%s shows %q to %s: %t, want %t\n%.600s", path, text, user.Username, !want, want, answer)
	}
}

// publishedCopy skips the check, which other tests cover.
func (s term) publishedCopy(author webtest.User, from, slug string) {
	copied := must(s.App.Catalog.CopyProblem(s.Context(), author.Actor, from, slug, ""))
	must(0, s.Store.PublishLatestVersion(s.Context(), copied.ProblemID))
}

var placeholder = strings.NewReplacer("{", ":", "}", "")

// everyGet fills each GET route with every one of the things that its parameters may name, by the segment before them.
func (s term) everyGet(things map[string][]string) (paths []string) {
	for _, route := range s.Server.Routes() {
		shape, ok := strings.CutPrefix(placeholder.Replace(route), "GET /")
		if !ok {
			continue
		}
		filled, previous := []string{""}, ""
		for segment := range strings.SplitSeq(shape, "/") {
			choices := []string{segment}
			if strings.HasPrefix(segment, ":") && things[previous] != nil {
				choices = things[previous]
			}
			var longer []string
			for _, path := range filled {
				for _, choice := range choices {
					longer = append(longer, path+"/"+choice)
				}
			}
			filled, previous = longer, segment
		}
		paths = append(paths, filled...)
	}
	return paths
}
