package remote

import (
	"context"
	"io"
	"net/http"

	"gavel/cmd/internal/apiclient"
)

// Problem asks once, since a caller can do without it: a token that only submits may not read problems.
func (s *Server) Problem(ctx context.Context, slug string) (problem apiclient.Problem, err error) {
	ctx, cancel := context.WithTimeout(ctx, submitTimeout)
	defer cancel()
	response, err := s.api.GetProblem(ctx, slug)
	if err != nil {
		return problem, connectionError(err)
	}
	err = s.decode(response, http.StatusOK, &problem)
	return problem, err
}

// Starter returns the zip of a problem's starter files and visible tests. Version 0 is the current one.
func (s *Server) Starter(ctx context.Context, slug string, version int) (zip []byte, err error) {
	params := &apiclient.GetStarterParams{}
	if version != 0 {
		params.Version = &version
	}
	err = s.retry(ctx, func(func()) error {
		response, err := s.api.GetStarter(ctx, slug, params)
		if err != nil {
			return connectionError(err)
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return s.refusal(response)
		}
		if zip, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes)); err != nil {
			return passing{error: err}
		}
		return nil
	})
	return zip, err
}
