package courses

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
)

// known is an account, with what the course's rosters have said of it if it is or was a member.
type known struct {
	roster.Person
	user   store.User
	proven []string       // logins and addresses, in lower case
	role   enrolment.Role // empty outside the course
	former bool
	// byCode says that the member came in by themselves, so that no staff have chosen them.
	byCode, unclaimed bool
}

func (k *known) name() string { return cmp.Or(k.Name(), k.user.Name) }

func (k *known) standing() string {
	if k.former {
		return "former member"
	}
	return "member"
}

func (k *known) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s (%s)", k.user.Username, k.name()), " ()")
}

// unprovenFor reports whether only what its holder typed ties the account to the row.
func (k *known) unprovenFor(p roster.Person) bool {
	proves := func(value string) bool { return slices.Contains(k.proven, strings.ToLower(value)) }
	switch {
	case !k.user.SignedUp || k.user.Role != string(access.Student) || proves(p.Login) || proves(p.Email):
		return false
	case len(k.Keys()) == 0:
		return k.role == "" || k.role == enrolment.Student && k.byCode
	}
	// The course knows them, but they may have typed a classmate's login or address.
	sharesKey := slices.ContainsFunc(k.Keys(), func(key roster.Key) bool { return slices.Contains(p.Keys(), key) })
	return !sharesKey && differ(roster.NameKey(p.Name()), roster.NameKey(k.Name()))
}

// surest keeps the best founded of the accounts that a row fits: members before the others, and the unproven last.
func surest(p roster.Person, found []*known) []*known {
	doubt := func(who *known) int {
		switch {
		case who.unprovenFor(p):
			return 3
		case who.role != "":
			return 0
		case who.unclaimed && len(who.proven) > 0 && !who.former: // it only stands in for another
			return 2
		}
		return 1
	}
	least := 3
	for _, who := range found {
		least = min(least, doubt(who))
	}
	return slices.DeleteFunc(slices.Clone(found), func(who *known) bool { return doubt(who) > least })
}

// loadKnown returns everyone whom one of the entries may be.
func loadKnown(ctx context.Context, q *store.Queries, course enrolment.Course, members []store.ListCoursePeopleRow, entries []roster.Entry) ([]*known, error) {
	var keys []string
	for _, entry := range entries {
		keys = append(keys, strings.ToLower(entry.Username()), strings.ToLower(cmp.Or(entry.Email, entry.Username())))
	}
	users, err := q.ListRosterCandidates(ctx, store.ListRosterCandidatesParams{CourseID: course.ID, Keys: keys})
	if err != nil {
		return nil, err
	}
	var people []*known
	byID := map[uuid.UUID]*known{}
	for _, row := range users {
		who := &known{user: row.User, proven: row.Keys, unclaimed: row.Unclaimed}
		people, byID[row.User.ID] = append(people, who), who
	}
	formers, err := q.ListFormerMembers(ctx, course.ID)
	for _, kept := range formers {
		if who := byID[kept.UserID]; who != nil {
			who.former, who.Person = true, roster.Person{
				Given: kept.GivenName, Family: kept.FamilyName, Email: kept.Email, Login: kept.Login,
				StudentID: kept.StudentID, CanvasID: kept.CanvasID, Section: kept.Section,
			}
		}
	}
	for _, row := range members {
		if kept, who := row.CourseMember, byID[row.User.ID]; who != nil {
			who.role, who.byCode, who.Person = enrolment.Role(kept.Role), kept.ByCode, roster.Person{
				Given: kept.GivenName, Family: kept.FamilyName, Email: kept.Email, Login: kept.Login,
				StudentID: kept.StudentID, CanvasID: kept.CanvasID, Section: kept.Section,
			}
		}
	}
	return people, err
}
