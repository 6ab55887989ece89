package load

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"gavel/cmd/internal/rig"
)

//go:embed sql/terms.sql
var termsSQL string

const (
	scaleTarget = 2.0
	terms       = 20
)

// Scale times the same pages on two sites. The small one has the newest and the oldest of the large one's courses.
type Scale struct {
	Subject `embed:""`

	Submissions int `default:"1000000" help:"Size of the large site; the small one has a tenth (${default})."`
	Rounds      int `default:"21" help:"Requests of each page, of which the median counts (${default})."`
}

// Run prints the figures.
func (c Scale) Run(ctx context.Context) error {
	return c.onSite(ctx, c.measure, noWorker)
}

// step is something that is timed on both sites.
type step struct {
	name string
	run  func(context.Context, *visitors) error
}

func page(name, username, path string) step {
	return step{name, func(ctx context.Context, v *visitors) error {
		_, err := v.browsers[username].get(ctx, path)
		return err
	}}
}

const (
	newStudent, newTeacher = "term0-student1", "term0-teacher"
	oldStudent, oldTeacher = "term19-student1", "term19-teacher"
	administrator          = "boss"
)

var pageSteps = []step{
	page("A student's list", newStudent, "/submissions"),
	page("A student's list, by problem and verdict", newStudent, "/submissions?problem="+problem+"&verdict=accepted"),
	page("A student's list, by a rare verdict", newStudent, "/submissions?verdict=memory_limit_exceeded"),
	page("A past student's list", oldStudent, "/submissions"),
	page("A student's home page", newStudent, "/"),
	page("A teacher's list", newTeacher, "/submissions"),
	page("A teacher's list, by problem", newTeacher, "/submissions?problem="+problem),
	page("A teacher's list, by student", newTeacher, "/submissions?user="+newStudent),
	page("A teacher's list, by assignment", newTeacher, "/submissions?course=term0&assignment=week3"),
	page("A teacher's list, by a rare verdict", newTeacher, "/submissions?verdict=memory_limit_exceeded"),
	page("A past teacher's list", oldTeacher, "/submissions"),
	page("A past teacher's list, by verdict", oldTeacher, "/submissions?verdict=accepted"),
	page("An administrator's list", administrator, "/submissions"),
	page("An administrator's list, by a rare verdict", administrator, "/submissions?verdict=memory_limit_exceeded"),
	page("An administrator's list, by a past course", administrator, "/submissions?course=term19"),
	page("The gradebook", newTeacher, "/courses/term0/gradebook"),
	page("A past gradebook", oldTeacher, "/courses/term19/gradebook"),
}

var queueSteps = []step{
	{"The queue: Submit to verdict", func(ctx context.Context, v *visitors) error {
		_, err := accepted(ctx, v.student, rightPython.practice())
		return err
	}},
}

// waitingSteps need a site whose worker has stopped.
var waitingSteps = []step{
	{"The queue: joining it", func(ctx context.Context, v *visitors) error {
		return v.student.Call(ctx, http.MethodPost, "/submissions", rightPython.practice(), &v.queued)
	}},
	{"The queue: one's place", func(ctx context.Context, v *visitors) error {
		return v.student.Call(ctx, http.MethodGet, "/submissions/"+v.queued.ID, nil, nil)
	}},
}

func (c Scale) measure(ctx context.Context, s *site) error {
	fmt.Printf("The same pages at %d and at %d submissions: medians of %d, interleaved\n", c.Submissions/10, c.Submissions, c.Rounds)
	_, teacherErr := s.admin.AddUser(ctx, teacher, "instructor", password)
	_, adminErr := s.admin.AddUser(ctx, administrator, "admin", password)
	if err := errors.Join(teacherErr, adminErr, s.server.Stop()); err != nil {
		return err
	}
	small, err := c.open(ctx, s, "small", terms-1)
	if err != nil {
		return err
	}
	large, err := c.open(ctx, s, "large", 1)
	if err != nil {
		return err
	}
	figures := newTable("Page", "Small", "Large", "Ratio", "Target", "")
	compare := func(steps []step) error {
		for _, step := range steps {
			times, err := c.time(ctx, step, [2]*visitors{small, large})
			if err != nil {
				return fmt.Errorf("%s: %w", step.name, err)
			}
			ratio := times[1] / times[0]
			figures.add("%s\t%.1f ms\t%.1f ms\t%.2f\t%.0f at most\t%s", step.name, times[0], times[1], ratio, scaleTarget, outcome(ratio <= scaleTarget))
		}
		return nil
	}
	return errors.Join(compare(pageSteps), compare(queueSteps), small.worker.Stop(), large.worker.Stop(), compare(waitingSteps), figures.print())
}

func (c Scale) time(ctx context.Context, step step, sites [2]*visitors) (medians [2]float64, err error) {
	var times [2][]time.Duration
	for range c.Rounds {
		for i, v := range sites {
			began := time.Now()
			if err := step.run(ctx, v); err != nil {
				return medians, err
			}
			times[i] = append(times[i], time.Since(began))
		}
	}
	return [2]float64{ms(median(times[0])), ms(median(times[1]))}, nil
}

// visitors are those who have signed in to one of the two sites.
type visitors struct {
	browsers map[string]*browser
	student  rig.Client
	queued   submission
	worker   *rig.Process
}

// open serves a copy of the site's database, with every so many of the terms.
func (c Scale) open(ctx context.Context, s *site, name string, every int) (v *visitors, err error) {
	if _, err := s.db.Exec(ctx, "CREATE DATABASE "+name+" TEMPLATE postgres"); err != nil {
		return nil, err
	}
	url := strings.Replace(s.DatabaseURL, "/postgres?", "/"+name+"?", 1)
	if err := c.seed(ctx, url, every); err != nil {
		return nil, fmt.Errorf("fill the %s site: %w", name, err)
	}
	server, err := s.Serve(ctx, noWorker, "--database-url="+url)
	if err != nil {
		return nil, err
	}
	v = &visitors{browsers: map[string]*browser{}}
	if v.worker, err = s.Work(ctx, "--database-url="+url, "--languages="+rightPython.language); err != nil {
		return nil, err
	}
	for _, username := range []string{newStudent, newTeacher, oldStudent, oldTeacher, administrator} {
		if v.browsers[username], err = signIn(ctx, server.URL, username); err != nil {
			return nil, err
		}
	}
	admin := s.Admin(server.URL)
	v.student, err = admin.AddUser(ctx, studentName(0), "student", "")
	return v, errors.Join(err, admin.AwaitLanguages(ctx, rightPython.language))
}

func (c Scale) seed(ctx context.Context, url string, every int) error {
	db, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer db.Close(ctx)
	_, err = db.Exec(ctx, termsSQL)
	for term := terms - 1; term >= 0 && err == nil; term -= every {
		_, err = db.Exec(ctx, "CALL pg_temp.add_term($1, $2)", term, c.Submissions/terms)
	}
	if err == nil {
		_, err = db.Exec(ctx, "VACUUM ANALYZE") // as autovacuum would have, over the months
	}
	return err
}
