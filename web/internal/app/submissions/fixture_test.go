package submissions_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

const (
	nim      = "nim-game"
	patience = time.Minute // only a failing test waits this long
)

type fixture struct {
	*webtest.Site
	*submissions.Service
	t            *testing.T
	ada, teacher access.Actor
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	t.Parallel()
	site := webtest.Start(t)
	return fixture{
		Site: site, Service: site.App.Submissions, t: t,
		ada: site.AddUser(t, "ada", access.Student).Actor, teacher: site.AddUser(t, "teacher", access.Instructor).Actor,
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantRefusal(t *testing.T, err error, code fault.Code, text string) {
	t.Helper()
	if err == nil || fault.From(err).Code != code || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want status %d with %q", err, code.Status(), text)
	}
}

func source(name string) []byte { return must(os.ReadFile("testdata/" + name)) }

func code(name string) submissions.Code {
	return submissions.Code{Problem: nim, Language: "python", Files: problems.OneSource(source(name))}
}

func (s fixture) submit(name string) submissions.Submission {
	return must(s.SubmitCode(s.t.Context(), s.ada, code(name)))
}

func (s fixture) await(submission submissions.Submission) submissions.Submission {
	return must(s.Await(s.t.Context(), s.ada, submission, patience))
}

// announce stands in for a worker's heartbeat. With a negative lease, it was the last one, that long ago.
func (s fixture) announce(status worker.Status, lease time.Duration) {
	status.ID = uuid.Max
	must(s.Queue().Heartbeat(s.t.Context(), status, nil, lease))
}

func (s fixture) announcePython(state worker.Language, lease time.Duration) {
	state.ID = "python"
	s.announce(worker.Status{Host: "lab-1", Sandbox: "some", Languages: []worker.Language{state}}, lease)
}
