// Package remote submits code to a Gavel server and follows it to the verdict,
// across lost connections and restarts.
package remote

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"gavel/cmd/internal/apiclient"
	"gavel/problems"
)

const (
	maxResponseBytes = 256 << 20
	submitTimeout    = 30 * time.Second
)

// Server is a Gavel site, called with one token.
type Server struct {
	// URL is the site's address, without a final slash.
	URL string
	// Patience is how long a server may stay out of reach before a call gives up.
	Patience time.Duration
	// Retrying is told of each failure that will be tried again.
	Retrying func(cause error)

	api *apiclient.Client
}

// New checks the address. It may be the site's or its API's.
func New(address, token string) (*Server, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.RawQuery != "" {
		return nil, fmt.Errorf("%q is not a server's address: give one like https://judge.example.edu", address)
	}
	s := &Server{URL: strings.TrimSuffix(strings.TrimRight(parsed.String(), "/"), "/api/v1"), Retrying: func(error) {}}
	// A redirect would turn the POST into a GET, and might take the token elsewhere.
	direct := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	s.api, err = apiclient.NewClient(s.URL+"/api/v1", apiclient.WithHTTPClient(direct),
		apiclient.WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
			r.Header.Set("Authorization", "Bearer "+token)
			return nil
		}))
	return s, err
}

// Task is a problem, and the assignment that it counts for, if one is named.
type Task struct{ Problem, Course, Assignment string }

// Program is code, with the encoding of its files that are not UTF-8.
type Program struct {
	Language, Encoding string
	Code               problems.Code
}

// Languages lists all that the server knows, which may be more than this build does.
func (s *Server) Languages(ctx context.Context) ([]apiclient.Language, error) {
	var list apiclient.LanguageList
	err := s.retry(ctx, func(func()) error {
		ctx, cancel := context.WithTimeout(ctx, submitTimeout)
		defer cancel()
		response, err := s.api.ListLanguages(ctx, &apiclient.ListLanguagesParams{Wait: new(0.0)})
		if err != nil {
			return connectionError(err)
		}
		return s.decode(response, http.StatusOK, &list)
	})
	return append(list.Items, list.Others...), err
}

// Submit makes exactly one submission, however often it has to be sent.
func (s *Server) Submit(ctx context.Context, task Task, program Program) (submission apiclient.Submission, err error) {
	params := &apiclient.CreateSubmissionParams{IdempotencyKey: new(rand.Text())}
	if program.Encoding != "" {
		params.Encoding = &program.Encoding
	}
	body := apiclient.NewSubmission{Problem: &task.Problem, Language: &program.Language}
	if program.Code.Named() {
		files := make([]apiclient.File, len(program.Code))
		for i, file := range program.Code {
			files[i] = apiclient.File{Path: file.Name, ContentBase64: new(append([]byte{}, file.Data...))} // nil would be null
		}
		body.Files = &files
	} else {
		body.SourceBase64 = &program.Code[0].Data
	}
	if task.Course != "" || task.Assignment != "" {
		body.Course, body.Assignment = &task.Course, &task.Assignment
	}
	err = s.retry(ctx, func(func()) error {
		ctx, cancel := context.WithTimeout(ctx, submitTimeout)
		defer cancel()
		response, err := s.api.CreateSubmission(ctx, params, body)
		if err != nil {
			return connectionError(err)
		}
		return s.decode(response, http.StatusCreated, &submission)
	})
	return submission, err
}

func (s *Server) decode(response *http.Response, want int, into any) error {
	defer response.Body.Close()
	if response.StatusCode != want {
		return s.refusal(response)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return passing{error: err}
	}
	if err := json.Unmarshal(body, into); err != nil {
		return fmt.Errorf("%s does not answer like a Gavel server: %w", s.URL, err)
	}
	return nil
}

func (s *Server) refusal(response *http.Response) error {
	var problem apiclient.Error
	cause := fmt.Errorf("%s answers %s: is it the address of a Gavel server?", s.URL, response.Status)
	if json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&problem) == nil && problem.Detail != "" {
		cause = errors.New(problem.Detail)
	}
	switch location := response.Header.Get("Location"); {
	case response.StatusCode == http.StatusUnauthorized:
		return fmt.Errorf("the server refused GAVEL_TOKEN: %w", cause)
	case response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError:
		after, _ := time.ParseDuration(response.Header.Get("Retry-After") + "s") // zero if there is none
		return passing{error: cause, after: after}
	case location != "":
		return fmt.Errorf("%s redirects to %s: give the server's own address", s.URL, location)
	}
	return cause
}
