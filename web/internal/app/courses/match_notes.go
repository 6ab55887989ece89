package courses

import (
	"cmp"
	"fmt"
	"strings"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
)

func (r *Row) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// annotate says what an instructor should know before tying the row to an account.
func (r *Row) annotate(who *known) {
	note, user := r.note, who.user
	if who.former {
		note("Was in this course before: their work and grades count again.")
	}
	switch made := user.CreatedAt.UTC().Format("2 Jan 2006"); {
	case who.role != "" && who.role != enrolment.Student:
		note("Keeps the role %s.", who.role)
	case r.Unproven:
		note("The account signed itself up on %s, with %s.", made, r.compareAccount(who))
	case r.Doubtful:
		note("The account was made on %s, with %s.", made, r.compareAccount(who))
	}
	if who.role == "" && user.Role != string(access.Student) {
		note("On this site they are an %s; here they would be a student.", user.Role)
	}
	if who.role == "" && who.unclaimed {
		note("Nobody has signed in to it yet. Send them this course's sign-in link: another course's does not open this one.")
	}
	if user.Disabled {
		note("The account is disabled.")
	}
	for _, change := range [][3]string{
		{"name", who.Name(), r.Name()}, {"email", who.Email, r.Email}, {"login", who.Login, r.Login},
		{"student ID", who.StudentID, r.StudentID}, {"Canvas ID", who.CanvasID, r.CanvasID}, {"section", who.Section, r.Section},
	} {
		if change[1] != "" && change[1] != change[2] {
			note("The %s was %s.", change[0], change[1])
		}
	}
}

// compareAccount tells whether the account's address is the row's without giving it away.
func (r *Row) compareAccount(who *known) string {
	name := "the same name"
	if who.user.Name == "" {
		name = "no name"
	} else if roster.NameKey(who.user.Name) != roster.NameKey(r.Name()) {
		name = "another name, " + who.user.Name + ","
	}
	email := "the same email"
	if !strings.EqualFold(who.user.Email, cmp.Or(r.Email, "?")) {
		email = "no email"
		if who.user.Email != "" {
			email = "an email that is not in this row"
		}
	}
	return name + " and " + email
}
