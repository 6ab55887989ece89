// Package load measures a whole site under load: request rates, a large database, memory, and a deadline night.
package load

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/cmd/internal/rig"
)

const (
	problem    = "nim-game"
	course     = "games"
	assignment = "last"
	password   = "four stones lose"
	teacher    = "teacher"
	noWorker   = "--workers=0"

	assignmentPath = "/courses/" + course + "/assignments/" + assignment
)

//go:embed sql/class.sql
var classSQL string

// site is a rig with one server.
type site struct {
	*rig.Rig
	server  *rig.Process
	admin   rig.Client
	db      *pgx.Conn
	dataDir string
}

// Subject is what is measured.
type Subject struct {
	Binary string `type:"existingfile" help:"The gavel command (built from this repository)."`
}

// onSite runs measure on a new site, whose server is given the flags.
func (subject Subject) onSite(ctx context.Context, measure func(context.Context, *site) error, flags ...string) (err error) {
	r, err := rig.Start(ctx, rig.Config{Binary: subject.Binary})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	s := &site{Rig: r, dataDir: filepath.Join(r.Dir, "data")}
	if s.server, err = r.Serve(ctx, flags...); err != nil {
		return err
	}
	s.admin = r.Admin(s.server.URL)
	if s.db, err = pgx.Connect(ctx, r.DatabaseURL); err != nil {
		return err
	}
	defer s.db.Close(ctx)
	return measure(ctx, s)
}

// addClass makes the course, with its teacher, its students and an assignment that is due soon.
func (s *site) addClass(ctx context.Context, students int) error {
	staff, err := s.admin.AddUser(ctx, teacher, "instructor", password)
	if err != nil {
		return err
	}
	err = staff.Call(ctx, http.MethodPost, "/courses", object{"slug": course, "title": "Games", "time_zone": "UTC"}, nil)
	if err != nil {
		return err
	}
	if _, err := s.db.Exec(ctx, classSQL, students); err != nil {
		return err
	}
	return staff.Call(ctx, http.MethodPost, "/courses/"+course+"/assignments", object{
		"slug": assignment, "title": "The last assignment", "opens_at": time.Now().Add(-time.Hour), "due_at": time.Now().Add(time.Hour),
		"problems": []object{{"problem": problem, "points": 10}},
	}, nil)
}

func studentName(i int) string { return fmt.Sprintf("student%d", i) }

type object = map[string]any

// submission is what the measurements read of the API's.
type submission struct {
	ID, Status, Verdict string
	Passed              int
	TimeMS              int `json:"time_ms"`
}

func answerTo(stones int) object {
	return object{"problem": problem, "input": object{"n": stones}, "answer": stones%4 != 0}
}

// judge submits code or an answer, and waits for the verdict.
func judge(ctx context.Context, client rig.Client, body object) (judged submission, err error) {
	err = client.Call(ctx, http.MethodPost, "/submissions?wait=60", body, &judged)
	if err == nil && judged.Status != "done" {
		err = fmt.Errorf("submission %s is still %s after a minute", judged.ID, judged.Status)
	}
	return judged, err
}

// accepted is judge for what must be right.
func accepted(ctx context.Context, client rig.Client, body object) (submission, error) {
	judged, err := judge(ctx, client, body)
	if err == nil && judged.Verdict != "accepted" {
		err = fmt.Errorf("a right submission got %s", judged.Verdict)
	}
	return judged, err
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
