package courses

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gavel/store"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
)

// known is an account, with what the course's rosters have said of it if it is a member.
type known struct {
	roster.Person
	user      store.User
	role      enrolment.Role // empty outside the course
	unclaimed bool
}

func (k *known) name() string { return cmp.Or(k.Name(), k.user.Name) }

func (k *known) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s (%s)", k.user.Username, k.name()), " ()")
}

// index finds people by their keys.
type index map[roster.Key][]*known

func (x index) add(who *known, keys ...roster.Key) {
	for _, key := range keys {
		if key.Value != "" {
			x[key] = append(x[key], who)
		}
	}
}

func (x index) find(keys ...roster.Key) (found []*known) {
	seen := map[*known]bool{}
	for _, key := range keys {
		for _, who := range x[key] {
			if !seen[who] {
				seen[who], found = true, append(found, who)
			}
		}
	}
	return found
}

func key(field roster.Field, value string) roster.Key {
	return roster.Key{Field: field, Value: strings.ToLower(value)}
}

// matcher decides whose each row of a roster is.
type matcher struct {
	rows                       []Row
	members, resemblance, site index
	taken                      map[string]int // the line that has each username, in lower case
	faults                     roster.Faults
}

func newMatcher(entries []roster.Entry, members []store.ListCoursePeopleRow, users []store.ListUsersByKeysRow) *matcher {
	m := &matcher{members: index{}, resemblance: index{}, site: index{}, taken: map[string]int{}}
	for _, entry := range entries {
		m.rows = append(m.rows, Row{Entry: entry})
	}
	byName := map[string]*known{}
	for _, row := range members {
		kept := row.CourseMember
		who := &known{user: row.User, role: enrolment.Role(kept.Role), unclaimed: row.Unclaimed, Person: roster.Person{
			Given: kept.GivenName, Family: kept.FamilyName, Email: kept.Email, Login: kept.Login,
			StudentID: kept.StudentID, CanvasID: kept.CanvasID, Section: kept.Section,
		}}
		byName[who.user.Username] = who
		m.members.add(who, append(who.Keys(), key(roster.Login, who.user.Username), key(roster.Email, cmp.Or(who.Email, who.user.Email)))...)
		if who.role == enrolment.Student {
			m.resemblance.add(who, append(who.hints(), key(roster.FullName, roster.NameKey(who.name())))...)
		}
	}
	for _, row := range users {
		who := cmp.Or(byName[row.User.Username], &known{user: row.User, unclaimed: row.Unclaimed})
		m.site.add(who, key(roster.Login, who.user.Username), key(roster.Email, who.user.Email))
	}
	return m
}

// matchAll goes from the surest evidence to the weakest, so that a member who is plainly in the file is nobody's namesake.
func (m *matcher) matchAll(namesakes Namesakes) {
	var open []*Row
	for i := range m.rows {
		open = append(open, &m.rows[i])
	}
	open = slices.DeleteFunc(open, m.matchByKey)
	open = m.matchResembling(open, m.matchCertain)
	if namesakes != DifferentPeople {
		open = m.matchResembling(open, func(row *Row, alike []*known) bool { return m.matchNamesake(row, alike, namesakes) })
	}
	for _, row := range open {
		m.matchAccount(row)
	}
}

func (m *matcher) matchByKey(row *Row) (settled bool) {
	// A login may be an address, and a username may have been made of any key.
	found := m.members.find(append(row.Keys(),
		key(roster.Login, row.Person.Username()), key(roster.Login, row.Email), key(roster.Email, row.Login))...)
	switch {
	case len(found) == 0:
		return false
	case len(found) > 1:
		m.faults.Add(row.Line, "", "the row has keys of two members, %s and %s: mend it, or remove one of them from the course", found[0], found[1])
	case isSomeoneElse(row.Person, found[0]):
		m.faults.Add(row.Line, "", "%q shares a key with the member %s, but neither the name nor the other keys: mend the row", row.Name(), found[0])
	default:
		m.assign(row, found[0])
	}
	return true
}

// isSomeoneElse guards against numbers that are no IDs, such as those of a list's rows, and against a reused login.
func isSomeoneElse(p roster.Person, member *known) bool {
	if !differ(roster.NameKey(p.Name()), roster.NameKey(member.name())) {
		return false
	}
	sameLogin := p.Login != "" && strings.EqualFold(p.Login, member.Login)
	return differ(roster.BareID(p.StudentID), roster.BareID(member.StudentID)) ||
		!sameLogin && (differ(p.Login, member.Login) || differ(p.Email, member.Email))
}

func differ(a, b string) bool { return a != "" && b != "" && !strings.EqualFold(a, b) }

// matchAccount looks outside the course, and else plans a new account.
func (m *matcher) matchAccount(row *Row) {
	username := row.Person.Username()
	found := m.site.find(key(roster.Login, username))
	if len(found) == 0 || row.Email != "" && !strings.EqualFold(found[0].user.Email, row.Email) {
		found = m.site.find(key(roster.Login, username), key(roster.Login, row.Email), key(roster.Email, row.Email), key(roster.Email, row.Login))
	}
	switch len(found) {
	case 0:
		row.Username, row.Status = username, NewAccount
		if err := row.account().Check(); err != nil {
			m.faults.Add(row.Line, "", "no account can be made for %q: %s", username, err)
		}
		m.take(row)
	case 1:
		m.assign(row, found[0])
	default:
		m.faults.Add(row.Line, "", "the row fits two accounts, %s and %s: add the right one to the course by its username, then import again", found[0], found[1])
	}
}

func (m *matcher) take(row *Row) {
	name := strings.ToLower(row.Username)
	if line, taken := m.taken[name]; taken {
		m.faults.Add(row.Line, "", "this row and line %d would both be the account %s: give each its own login", line, row.Username)
	}
	m.taken[name] = row.Line
}

func (m *matcher) assign(row *Row, who *known) {
	row.Username, row.userID, row.Person = who.user.Username, who.user.ID, who.Updated(row.Person)
	switch {
	case who.role == "":
		row.Status = ExistingAccount
	case row.Person == who.Person:
		row.Status = Unchanged
	default:
		row.Status = Updated
	}
	row.annotate(who)
	m.take(row)
}
