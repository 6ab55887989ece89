package courses

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// Namesakes says what to make of a row that resembles a member but shares no key with them. Unset, it is an error.
type Namesakes string

// The answers.
const (
	SamePeople      Namesakes = "same"
	DifferentPeople Namesakes = "different"
)

// SignedUp says what to make of a row that fits an account which signed itself up, and which nothing proves to be the
// student's. Unset, only a dry run goes through.
type SignedUp string

// The answers.
const (
	JoinThem SignedUp = "join"
	Separate SignedUp = "separate" // a new account, whose link lets the student bring their own
)

// Import is a roster file and the answers to what it leaves open.
type Import struct {
	Data []byte
	roster.Options
	DryRun    bool
	Namesakes Namesakes
	SignedUp  SignedUp
	// NotTheirs holds the lines of doubtful rows that get a new account in any case.
	NotTheirs []int
	// Previewed is a dry run's Digest, if the import must do what that showed.
	Previewed string
}

func (i Import) check() error {
	switch {
	case i.Namesakes != "" && i.Namesakes != SamePeople && i.Namesakes != DifferentPeople:
		return fault.Field("namesakes", "namesakes must be same or different")
	case i.SignedUp != "" && i.SignedUp != JoinThem && i.SignedUp != Separate:
		return fault.Field("signed_up", "signed_up must be join or separate")
	}
	return nil
}

// Status says what an import does with a row.
type Status string

// The statuses.
const (
	NewAccount      Status = "new"
	ExistingAccount Status = "existing" // joins the course
	Updated         Status = "updated"
	Unchanged       Status = "unchanged"
)

// Row is a student of the file, with what the course already knew of them filled in.
type Row struct {
	roster.Entry
	Username string
	Status   Status
	Notes    []string
	// Doubtful says that the row fits an account which the course's rosters have not named, so a stranger may hold it.
	Doubtful bool
	// Unproven says that this account signed itself up, so that Import.SignedUp decides.
	Unproven bool

	userID uuid.UUID
	fits   uuid.UUID // the account that it fits, whatever is decided
}

// Imported is what an import did, or would do.
type Imported struct {
	Course  enrolment.Course
	Format  string
	Columns []roster.Column
	Rows    []Row
	Skipped []roster.Skip
	Absent  []Member // students who are not in the file, and stay
	Digest  string
}

// Count is how many rows have the status.
func (i Imported) Count(status Status) (count int) {
	for _, row := range i.Rows {
		if row.Status == status {
			count++
		}
	}
	return count
}

// ForImport returns a course into which the actor may import.
func (s *Service) ForImport(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, error) {
	return enrolment.Find(ctx, s.store.Queries, actor, slug, enrolment.Instructor, access.Teach)
}

// ImportRoster enrols every student of a file, creating accounts where needed, or changes nothing.
func (s *Service) ImportRoster(ctx context.Context, actor access.Actor, slug string, input Import) (result Imported, err error) {
	course, err := s.ForImport(ctx, actor, slug)
	if err = cmp.Or(err, input.check()); err != nil {
		return result, err
	}
	file, err := roster.Read(input.Data, input.Options)
	if err != nil {
		return Imported{Columns: file.Columns}, err
	}
	if input.DryRun {
		return plan(ctx, s.store.Queries, course, file, input)
	}
	err = s.teach(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		if err := q.LockRosters(ctx); err != nil {
			return err
		}
		if result, err = plan(ctx, q, course, file, input); err != nil {
			return err
		}
		if err := cmp.Or(checkPreviewed(ctx, q, result, input), checkDecided(result, input)); err != nil {
			return err
		}
		return s.apply(ctx, q, actor, result)
	})
	return result, err
}

// checkPreviewed notices, among other things, someone who signed up with a student's login since the preview.
func checkPreviewed(ctx context.Context, q *store.Queries, now Imported, input Import) error {
	if input.Previewed == "" || input.Previewed == now.Digest {
		return nil
	}
	// Rows may have been left out after a preview of them all.
	input.LeaveOut = nil
	if whole, err := roster.Read(input.Data, input.Options); err == nil {
		if all, err := plan(ctx, q, now.Course, whole, input); err == nil && all.Digest == input.Previewed {
			return nil
		}
	}
	return fault.New(fault.Conflict,
		"nothing was imported: accounts, members or the way to read the file have changed since the preview, so check it again")
}

func checkDecided(planned Imported, input Import) error {
	var faults roster.Faults
	for _, row := range planned.Rows {
		if row.Unproven && row.Status != NewAccount && input.SignedUp == "" {
			faults.Add(row.Line, "signed_up", "the account %s signed itself up, and nothing proves that it is this student's: "+
				"say whether such rows join these accounts or get separate ones", row.Username)
		}
	}
	return faults.Err()
}

func plan(ctx context.Context, q *store.Queries, course enrolment.Course, file roster.File, input Import) (Imported, error) {
	members, err := q.ListCoursePeople(ctx, store.ListCoursePeopleParams{CourseID: course.ID, RowLimit: math.MaxInt32})
	if err != nil {
		return Imported{}, err
	}
	people, err := loadKnown(ctx, q, course, members, file.Entries)
	if err != nil {
		return Imported{}, err
	}
	m := newMatcher(course.Slug, file.Entries, people, input)
	m.matchAll()
	result := Imported{Course: course, Format: file.Format, Columns: file.Columns, Rows: m.rows, Skipped: file.Skipped}
	for _, member := range members {
		if _, listed := m.taken[strings.ToLower(member.User.Username)]; !listed && member.CourseMember.Role == string(enrolment.Student) {
			result.Absent = append(result.Absent, memberFrom(course, member))
		}
	}
	digest := sha256.New()
	_, _ = fmt.Fprintln(digest, file.Columns) // a hash never fails
	for i, row := range m.rows {
		_, _ = fmt.Fprintln(digest, file.Entries[i], row.fits)
	}
	result.Digest = hex.EncodeToString(digest.Sum(nil)[:16])
	return result, m.faults.Err()
}

func (s *Service) apply(ctx context.Context, q *store.Queries, actor access.Actor, planned Imported) error {
	if planned.Count(Unchanged) == len(planned.Rows) {
		return nil
	}
	for i := range planned.Rows {
		if err := s.applyRow(ctx, q, actor, planned.Course, &planned.Rows[i]); err != nil {
			return err
		}
	}
	return record(ctx, q, actor, planned.Course.ID, uuid.Nil, "roster_imported",
		fmt.Sprintf("Imported a roster into %s: %d new, %d with an account, %d updated",
			planned.Course.Slug, planned.Count(NewAccount), planned.Count(ExistingAccount), planned.Count(Updated)))
}

func (s *Service) applyRow(ctx context.Context, q *store.Queries, actor access.Actor, course enrolment.Course, row *Row) (err error) {
	switch row.Status {
	case Unchanged:
		return nil
	case NewAccount:
		var user accounts.User
		user, err = s.accounts.CreateForRoster(ctx, q, course.ID, course.Slug, row.account())
		row.userID, row.Username = user.ID, user.Username
	case ExistingAccount:
		err = record(ctx, q, actor, course.ID, row.userID, "member_added", "Added to "+course.Slug+" as student, by a roster")
	case Updated:
		err = q.CorrectRosterAccount(ctx, store.CorrectRosterAccountParams{ID: row.userID, CourseID: course.ID, Name: row.Name(), Email: row.Email})
	}
	if err != nil {
		return err
	}
	return q.SaveRosterMember(ctx, store.SaveRosterMemberParams{
		CourseID: course.ID, UserID: row.userID, GivenName: row.Given, FamilyName: row.Family, Email: row.Email,
		Login: row.Login, StudentID: row.StudentID, CanvasID: row.CanvasID, Section: row.Section,
		Accepted: row.Status == NewAccount, // it has no past to show, and its link says what the staff see
	})
}

func (r Row) account() accounts.NewUser {
	return accounts.NewUser{Username: r.Person.Username(), Name: r.Name(), Email: r.Email}
}
