// Package demo fills an empty site with two made-up courses. It acts through the use cases, as its people would, so every
// verdict and grade is real. Only the times received are set afterwards.
package demo

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	"gavel/store"
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

// Notice stands on every page.
const Notice = "This is a demo. Its courses, people and work are made up, and all of it is deleted when Gavel stops."

const (
	course       = "sample-101"
	timeZone     = "America/New_York"
	studentCount = 20
	// patience bounds each wait for the judge.
	patience = 5 * time.Minute
)

//go:embed roster.csv
var roster []byte

// Login is a way in. Its password is new in each demo.
type Login struct{ Username, Password string }

// Course is the sample course.
type Course struct {
	// Logins are those of the instructor, a student and an administrator.
	Logins []Login

	app        *app.App
	store      *store.Store
	start      time.Time
	instructor access.Actor
	students   []access.Actor
	languages  []string // that can be judged
	judgesCode bool
	held       int // assignments so far
	queued     []submissions.Submission
}

// Open creates the course and its people, which is quick.
func Open(ctx context.Context, a *app.App, db *store.Store) (*Course, error) {
	users, err := a.Accounts.ListUsers(ctx, access.Operator, "", paging.Request{Limit: 1})
	if err != nil {
		return nil, err
	}
	if len(users.Items) > 0 {
		return nil, errors.New("a demo needs a database without accounts")
	}
	c := &Course{app: a, store: db, start: time.Now().Truncate(time.Hour)}
	if c.instructor, err = c.addStaff(ctx, "Sample Instructor", access.Instructor); err != nil {
		return nil, err
	}
	_, err = a.Courses.Create(ctx, c.instructor, courses.NewCourse{Slug: course, Title: "Sample Course: Games and Algorithms", TimeZone: timeZone})
	if err != nil {
		return nil, err
	}
	if err := c.addStudents(ctx); err != nil {
		return nil, err
	}
	_, err = c.addStaff(ctx, "Sample Administrator", access.Admin)
	return c, err
}

func (c *Course) addStudents(ctx context.Context) error {
	if _, err := c.app.Courses.ImportRoster(ctx, c.instructor, course, courses.Import{Data: roster}); err != nil {
		return err
	}
	for number := 1; number <= studentCount; number++ {
		user, err := c.app.Accounts.GetUser(ctx, access.Operator, fmt.Sprintf("student%02d", number))
		if err != nil {
			return err
		}
		c.students = append(c.students, actorOf(user))
	}
	first := c.students[0].Username
	return c.app.Accounts.SetPassword(ctx, access.Operator, first, c.newPassword(first))
}

func (c *Course) addStaff(ctx context.Context, name string, role access.Role) (access.Actor, error) {
	username := string(role)
	user, err := c.app.Accounts.CreateUser(ctx, access.Operator, accounts.NewUser{
		Username: username, Name: name, Email: username + "@example.edu", Role: role, Password: c.newPassword(username),
	})
	return actorOf(user), err
}

func (c *Course) newPassword(username string) string {
	password := strings.ToLower(rand.Text()[:16])
	c.Logins = append(c.Logins, Login{username, password})
	return password
}

func actorOf(user accounts.User) access.Actor {
	return access.Actor{ID: user.ID, Username: user.Username, Name: user.Name, Role: user.Role, Scopes: access.Scopes}
}
