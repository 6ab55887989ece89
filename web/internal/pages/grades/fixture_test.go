package grades_test

import (
	_ "embed"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is the course "algo", which grace teaches.
type fixture struct {
	testing.TB
	*webtest.Site
	db     *pgx.Conn
	grace  webtest.User
	course uuid.UUID
}

func newFixture(t testing.TB) *fixture {
	url := webtest.DatabaseURL(t)
	db := must(store.Open(t.Context(), url))
	t.Cleanup(db.Close)
	s := &fixture{TB: t, Site: webtest.StartOn(t, db), db: must(pgx.Connect(t.Context(), url))}
	t.Cleanup(func() { _ = s.db.Close(t.Context()) })
	s.grace = s.AddUser(t, "grace", access.Instructor)
	s.course = s.AddCourse(t, "algo", s.grace)
	return s
}

//go:embed testdata/term.sql
var term string

func (s *fixture) seedTerm(students, submissions int) {
	must(s.db.Exec(s.Context(), fmt.Sprintf("SET term.students = %d; SET term.submissions = %d;", students, submissions)+term))
}

// submit stores a submission with its result. An empty verdict leaves it queued.
func (s *fixture) submit(user webtest.User, assignment uuid.UUID, problem string, at time.Time, verdict string, score float64) uuid.UUID {
	id := store.NewID()
	must(s.db.Exec(s.Context(), `
		WITH s AS (
			INSERT INTO submissions (id, user_id, problem_id, kind, created_at, assignment_id)
			SELECT $1, $2, id, 'code', $4, $5 FROM problems WHERE slug = $3 RETURNING id, problem_id)
		INSERT INTO judgings (id, submission_id, problem_id, problem_version, is_current, status, verdict, score)
		SELECT id, id, problem_id, 1, true, CASE $6 WHEN '' THEN 'queued' ELSE 'done' END, nullif($6, ''), $7 FROM s`,
		id, user.ID, problem, at, assignment, verdict, score))
	return id
}

// call makes a request of the API or of a page, which must get the status.
func (s *fixture) call(user webtest.User, method, path, body string, status int) string {
	s.Helper()
	request := must(http.NewRequest(method, s.URL+path, strings.NewReader(body)))
	if strings.HasPrefix(path, "/api/") {
		request.Header.Set("Authorization", "Bearer "+user.Token)
	} else {
		secret := store.NewID().String()
		must(0, s.Store.CreateSession(s.Context(), store.CreateSessionParams{
			SecretHash: store.Hash([]byte(secret)), UserID: user.ID, ExpiresAt: time.Now().Add(time.Hour),
		}))
		request.AddCookie(&http.Cookie{Name: "gavel_session", Value: secret})
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	answer := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != status {
		s.Fatalf("%s %s: status %d, want %d\n%.2000s", method, path, response.StatusCode, status, answer)
	}
	return answer
}

// see gets a path, which must show each text, or lack one that starts with "!".
func (s *fixture) see(user webtest.User, path string, texts ...string) {
	s.Helper()
	answer := s.call(user, http.MethodGet, path, "", http.StatusOK)
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); strings.Contains(answer, text) == lacks {
			s.Errorf("%s: has %q is %t\n%.3000s", path, text, lacks, answer)
		}
	}
}
