package courses

import (
	"cmp"
	"slices"
	"strings"

	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
)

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
	course  string
	answers Import
	rows    []Row
	// Members and resemblance hold former members too. Mailboxes has the first parts of proven addresses.
	members, resemblance, site, mailboxes index
	taken                                 map[string]int // the line that has each username, in lower case
	faults                                roster.Faults
}

func newMatcher(course string, entries []roster.Entry, people []*known, answers Import) *matcher {
	m := &matcher{course: course, answers: answers, members: index{}, resemblance: index{}, site: index{}, mailboxes: index{}, taken: map[string]int{}}
	for _, entry := range entries {
		m.rows = append(m.rows, Row{Entry: entry})
	}
	for _, who := range people {
		own := []roster.Key{key(roster.Login, who.user.Username)}
		for _, proven := range who.proven {
			own = append(own, key(roster.Login, proven))
			m.mailboxes.add(who, key(roster.Login, mailbox(proven)))
		}
		m.site.add(who, append(own, key(roster.Email, who.user.Email))...)
		if who.role != "" || who.former {
			m.members.add(who, slices.Concat(own, who.Keys(), []roster.Key{key(roster.Email, cmp.Or(who.Email, who.user.Email))})...)
		}
		if who.role == enrolment.Student || who.former {
			m.resemblance.add(who, append(who.hints(), key(roster.FullName, roster.NameKey(who.name())))...)
		}
	}
	return m
}

// matchAll goes from the surest evidence to the weakest, so that a member who is plainly in the file is nobody's namesake.
func (m *matcher) matchAll() {
	var open []*Row
	for i := range m.rows {
		open = append(open, &m.rows[i])
	}
	open = slices.DeleteFunc(open, m.matchByKey)
	open = m.matchResembling(open, m.matchCertain)
	if m.answers.Namesakes != DifferentPeople {
		open = m.matchResembling(open, m.matchNamesake)
	}
	for _, row := range open {
		m.matchAccount(row)
	}
}

func (m *matcher) matchByKey(row *Row) (settled bool) {
	// A login may be an address, and a username may have been made of any key.
	all := m.members.find(append(row.Keys(),
		key(roster.Login, row.Person.Username()), key(roster.Login, row.Email), key(roster.Email, row.Login))...)
	// The key of someone who has left may have been given out again.
	all = slices.DeleteFunc(all, func(who *known) bool { return who.former && isSomeoneElse(row.Person, who) })
	switch found := surest(row.Person, all); {
	case len(found) == 0:
		return false
	case len(found) > 1 && found[0].former:
		m.faults.Add(row.Line, "", "the row has keys of two former members, %s and %s: add the right one to the course by its username, then import again", found[0], found[1])
	case len(found) > 1:
		m.faults.Add(row.Line, "", "the row has keys of two members, %s and %s: mend it, or remove one of them from the course", found[0], found[1])
	case isSomeoneElse(row.Person, found[0]):
		m.faults.Add(row.Line, "", "%q shares a key with the member %s, but neither the name nor the other keys: mend the row", row.Name(), found[0])
	default:
		m.offer(row, found[0], found[0].unprovenFor(row.Person))
		if at := slices.IndexFunc(all, func(who *known) bool { return who.former && who != found[0] }); at >= 0 {
			row.note("The former member %s has one of these keys too. If that is the same person, an administrator can merge the accounts and their grades.", all[at])
		}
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
	named := slices.IndexFunc(found, func(who *known) bool { return strings.EqualFold(who.user.Username, username) && !who.user.Disabled })
	best := surest(row.Person, found)
	// A stand-in with a password is only one course's word for who has that login.
	if named >= 0 && len(best) == 1 && best[0] != found[named] && !best[0].user.SignedUp &&
		best[0].user.PasswordHash != "" && slices.Contains(best[0].proven, strings.ToLower(username)) {
		best = append(best, found[named])
	}
	if found = best; len(found) == 0 && row.Login != "" {
		// Single sign-on may have named the student's account by their address.
		found = slices.DeleteFunc(m.mailboxes.find(key(roster.Login, row.Login)), func(who *known) bool {
			return !who.unprovenFor(row.Person) || differ(row.Email, who.user.Email)
		})
	}
	switch {
	case len(found) == 0:
		m.create(row)
	case len(found) == 1:
		m.offer(row, found[0], found[0].unprovenFor(row.Person))
	case found[0].unprovenFor(row.Person):
		m.create(row)
		row.note("Several accounts signed themselves up with this login or address. The student can bring theirs with their sign-in link.")
	default:
		m.faults.Add(row.Line, "", "the row fits two accounts, %s and %s: add the right one to the course by its username, then import again", found[0], found[1])
	}
}

// offer ties a row to the account that it fits, unless the instructor has said that it is not the student's.
func (m *matcher) offer(row *Row, who *known, unproven bool) {
	row.fits, row.Unproven = who.user.ID, unproven
	row.Doubtful = unproven || who.former && who.user.SignedUp || len(who.Keys()) == 0 && (who.role == "" || who.role == enrolment.Student)
	if unproven && m.answers.SignedUp == Separate || row.Doubtful && slices.Contains(m.answers.NotTheirs, row.Line) {
		m.create(row)
		row.note("Kept apart from the account %s. If that is theirs, they can bring it with their sign-in link.", who.user.Username)
		return
	}
	m.assign(row, who)
}

func (m *matcher) create(row *Row) {
	row.Username, row.Status = row.Person.Username(), NewAccount
	if err := row.account().Check(); err != nil {
		m.faults.Add(row.Line, "", "no account can be made for %q: %s", row.Username, err)
	}
	if slices.ContainsFunc(m.site.find(key(roster.Login, row.Username)), func(who *known) bool { return strings.EqualFold(who.user.Username, row.Username) }) {
		row.Username = accounts.StandInUsername(row.Username, m.course)
		return // it gets a number if that is taken too
	}
	m.take(row)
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
