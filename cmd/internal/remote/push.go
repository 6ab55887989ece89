package remote

import (
	"context"
	"io"
	"net/http"
	"time"

	"gavel/cmd/internal/apiclient"
)

const (
	checkWaitSeconds = 2.0 // of each look at a check, and so the pace of its progress
	checkTimeout     = 30 * time.Second
)

// PushTarget says where a package goes and how it is read. The fields are the API's parameters.
type PushTarget struct {
	Slug, Course, Encoding, Code string
	OnlyImported                 bool
}

// Push imports a package. Sending it again makes no second version, so it may be retried.
func (s *Server) Push(ctx context.Context, to PushTarget, zip *io.SectionReader) (check apiclient.Publication, err error) {
	params := &apiclient.ImportProblemParams{Slug: &to.Slug, OnlyImported: &to.OnlyImported, Wait: new(0.0)}
	if to.Course != "" {
		params.Course = &to.Course
	}
	if to.Encoding != "" {
		params.Encoding = &to.Encoding
	}
	if to.Code != "" {
		params.Code = &to.Code
	}
	announce := func(_ context.Context, r *http.Request) error { //nolint:unparam // the client sets the signature
		// A refusal then comes before the upload, and not as a broken connection in the middle of it.
		r.ContentLength = zip.Size()
		r.Header.Set("Expect", "100-continue")
		return nil
	}
	err = s.retry(ctx, func(func()) error {
		response, err := s.api.ImportProblemWithBody(ctx, params, "application/zip", io.NewSectionReader(zip, 0, zip.Size()), announce)
		if err != nil {
			return connectionError(err)
		}
		return s.decode(response, successOf(response.StatusCode), &check)
	})
	return check, err
}

// FollowCheck waits for the end of an import's check, and tells of each state on the way.
func (s *Server) FollowCheck(ctx context.Context, check apiclient.Publication, seen func(apiclient.Publication)) (_ apiclient.Publication, err error) {
	for err == nil && check.Status != apiclient.StatusDone {
		seen(check)
		slug, id := check.Slug, check.ID
		err = s.retry(ctx, func(func()) error {
			ctx, cancel := context.WithTimeout(ctx, checkTimeout)
			defer cancel()
			response, err := s.api.GetPublication(ctx, slug, id, &apiclient.GetPublicationParams{Wait: new(checkWaitSeconds)})
			check = apiclient.Publication{}
			if err != nil {
				return connectionError(err)
			}
			return s.decode(response, successOf(response.StatusCode), &check)
		})
	}
	return check, err
}

// successOf is the status to expect of an import or its check, which has three for success.
func successOf(status int) int {
	if status == http.StatusCreated || status == http.StatusAccepted {
		return status
	}
	return http.StatusOK
}
