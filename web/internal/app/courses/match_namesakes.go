package courses

import (
	"cmp"
	"slices"
	"strings"

	"gavel/web/internal/app/courses/roster"
)

// Two systems' files of one class may share no key: Moodle's has only addresses, and Canvas's has none.

func mailbox(address string) string {
	name, _, _ := strings.Cut(address, "@")
	return name
}

// hints are values that two files often share for one person, but that prove nothing alone.
func hints(p roster.Person) []roster.Key {
	return []roster.Key{key(roster.Login, mailbox(p.Login)), key(roster.Login, mailbox(p.Email)), key(roster.Login, roster.BareID(p.StudentID))}
}

func (k *known) hints() []roster.Key {
	p := k.Person
	p.Login, p.Email = cmp.Or(p.Login, k.user.Username), cmp.Or(p.Email, k.user.Email)
	return hints(p)
}

// matchResembling offers each row the members whom it resembles and no key contradicts, and returns the rows still open.
// All rows are offered the same members, so that the order of the file settles nothing.
func (m *matcher) matchResembling(open []*Row, settle func(*Row, []*known) bool) []*Row {
	alike := map[*Row][]*known{}
	for _, row := range open {
		found := m.resemblance.find(append(hints(row.Person), key(roster.FullName, roster.NameKey(row.Name())))...)
		alike[row] = slices.DeleteFunc(found, func(who *known) bool {
			_, taken := m.taken[strings.ToLower(who.user.Username)]
			return taken || differ(row.Login, who.Login) || differ(row.Email, who.Email) || differ(row.CanvasID, who.CanvasID) ||
				differ(roster.BareID(row.StudentID), roster.BareID(who.StudentID))
		})
	}
	return slices.DeleteFunc(open, func(row *Row) bool { return len(alike[row]) > 0 && settle(row, alike[row]) })
}

// matchCertain takes the one member who has both the row's name and one of its hints.
func (m *matcher) matchCertain(row *Row, alike []*known) (settled bool) {
	name, own := roster.NameKey(row.Name()), hints(row.Person)
	alike = slices.DeleteFunc(alike, func(who *known) bool {
		hinted := slices.ContainsFunc(who.hints(), func(hint roster.Key) bool { return hint.Value != "" && slices.Contains(own, hint) })
		return !hinted || name == "" || name != roster.NameKey(who.name())
	})
	if alike = surest(row.Person, alike); len(alike) == 1 {
		m.offer(row, alike[0], alike[0].unprovenFor(row.Person))
	}
	return len(alike) == 1
}

func (m *matcher) matchNamesake(row *Row, alike []*known) (settled bool) {
	label := cmp.Or(row.Name(), row.Person.Username())
	switch {
	case len(alike) > 1:
		m.faults.Add(row.Line, "namesakes", "%q may be the member %s or %s: give the row a key that tells, or say that namesakes are different", label, alike[0], alike[1])
	case m.answers.Namesakes == SamePeople:
		m.offer(row, alike[0], false) // that answer was the instructor's choice
		row.note("Matched by resemblance: they share no login, email or ID.")
	default:
		m.faults.Add(row.Line, "namesakes", "%q may be the %s %s, but they share no login, email or ID: say whether namesakes are the same or different",
			label, alike[0].standing(), alike[0])
	}
	return true
}
