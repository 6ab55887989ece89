package roster

import (
	"cmp"
	"fmt"
	"net/mail"
	"regexp"
	"slices"
	"strings"

	"gavel/problems/formats/table"
	"gavel/web/internal/app/fault"
)

const maxCellLength = 200

var (
	madeUpLogin   = regexp.MustCompile(`^[0-9a-f]{32,}$`)
	roundedNumber = regexp.MustCompile(`^\d[.,]\d+[eE]\+?\d+$|^\d[eE]\+\d+$`)
	groupedNumber = regexp.MustCompile(`^\d{1,3}([, ]\d{3})+$|^\d+[.,]0{1,2}$`)
	zeroFraction  = regexp.MustCompile(`[.,]0{1,2}$|[, ]`)
	placeholder   = regexp.MustCompile(`^(-+|–|—|(?i:#?n/a)|NULL)$`)
	summaryLabel  = regexp.MustCompile(`^(?i:(grand |class )?(totals?|sum|average|mean|count)):?$`)
	studentRole   = regexp.MustCompile(`(?i)student|learner`)
	staffRole     = regexp.MustCompile(`(?i)teacher|instructor|professor|lecturer|assistant|tutor|grader|observer|designer|manager|^ta$`)
)

// reader goes through a table's rows.
type reader struct {
	layout
	file   File
	faults Faults
	seen   map[Key]int // whose each key is, by index in file.Entries
}

func (r *reader) skip(line int, reason string) {
	r.file.Skipped = append(r.file.Skipped, Skip{line, reason})
}

func (r *reader) read(row table.Row, last bool) {
	person := r.person(row)
	if reason := r.whyNoStudent(row, person, last); reason != "" {
		r.skip(row.Line, reason)
	} else if problem := r.check(row, person); problem != "" {
		r.faults.Add(row.Line, "", "%s", problem)
	} else {
		r.add(Entry{row.Line, person})
	}
}

func (r *reader) person(row table.Row) Person {
	key := func(field Field) string {
		if cell := r.cell(row, field); !placeholder.MatchString(cell) {
			return strings.TrimSpace(strings.TrimPrefix(cell, "#")) // Brightspace's guard for leading zeros
		}
		return ""
	}
	p := Person{
		Given: r.cell(row, GivenName), Family: r.cell(row, FamilyName), Section: r.cell(row, Section),
		Email: strings.ReplaceAll(strings.TrimPrefix(key(Email), "mailto:"), "’", "'"), Login: key(Login), StudentID: wholeNumber(key(StudentID)), CanvasID: wholeNumber(key(CanvasID)),
	}
	if address, err := mail.ParseAddress(p.Email); err == nil {
		p.Email = address.Address
	}
	// One of the two columns may hold the whole name, as "Name" may beside "First name".
	switch {
	case r.has(FullName):
		p.Given, p.Family = splitName(r.cell(row, FullName))
	case p.Given != "" && strings.Contains(p.Family, ", "+p.Given):
		p.Given, p.Family = splitName(p.Family)
	case r.isWholeName(FamilyName):
		p.Family = strings.TrimPrefix(p.Family, p.Given+" ")
	case r.isWholeName(GivenName):
		p.Given = strings.TrimPrefix(strings.TrimSuffix(p.Given, " "+p.Family), p.Family+", ")
	}
	return p
}

func (r *reader) isWholeName(field Field) bool {
	known, _ := meaningOf(r.cell(r.header, field))
	return known.field == FullName
}

// wholeNumber undoes a spreadsheet's formatting of an ID, as in 1,234,567 or 1234567.0.
func wholeNumber(id string) string {
	if groupedNumber.MatchString(id) {
		return zeroFraction.ReplaceAllString(id, "")
	}
	return id
}

func (r *reader) whyNoStudent(row table.Row, p Person, last bool) string {
	keyless := len(p.Keys()) == 0
	says := func(labels ...string) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool {
			return slices.ContainsFunc(labels, func(label string) bool { return strings.HasPrefix(cell, label) })
		})
	}
	switch role := r.cell(row, Role); {
	case slices.Equal(row.Cells, r.header.Cells):
		return "the header again"
	case keyless && says("Points Possible"):
		return "the points row"
	case keyless && p.Name() == "" && (says("Manual Posting", "Muted") || r.format == canvas && len(r.file.Entries) == 0):
		return "the posting row"
	case keyless && r.format == canvas && strings.Contains(strings.Join(row.Cells, ""), "(") && len(r.file.Entries) == 0:
		return "the points row" // in another language: "(read only)" is translated too
	case isSummary(row, p):
		return "a summary row"
	case r.format == canvas && r.isTestStudent(p, last):
		return "Canvas's test student"
	case staffRole.MatchString(role) && !studentRole.MatchString(role):
		return fmt.Sprintf("%.60s has the role %.40s", p.Name(), role)
	}
	return ""
}

// isSummary finds a row such as "Total", whose label is all that stands where a student would.
func isSummary(row table.Row, p Person) bool {
	label := row.Cell(0)
	return summaryLabel.MatchString(label) && p.Email == "" && (p.Name() == label && p.Login == "" || p.Name() == "" && len(p.Keys()) <= 1)
}

// isTestStudent needs more than the name, since Canvas gives no marker and a person may be called anything.
func (r *reader) isTestStudent(p Person, last bool) bool {
	madeUp := madeUpLogin.MatchString(p.Login)
	if NameKey(p.Name()) == "student test" {
		return madeUp || p.StudentID == "" && (last || p.Login == "")
	}
	// Its name is translated, but it still comes last with a login unlike anybody's.
	return last && madeUp && p.StudentID == "" && len(r.file.Entries) > 0 &&
		!slices.ContainsFunc(r.file.Entries, func(e Entry) bool { return madeUpLogin.MatchString(e.Login) })
}

func (r *reader) check(row table.Row, p Person) string {
	for _, cell := range []Key{{FullName, p.Name()}, {Email, p.Email}, {Login, p.Login}, {StudentID, p.StudentID}, {CanvasID, p.CanvasID}, {Section, p.Section}} {
		if err := fault.CheckLine(string(cell.Field), cell.Value, maxCellLength); err != nil {
			return "the " + err.Error()
		}
		if roundedNumber.MatchString(cell.Value) {
			return fmt.Sprintf("a spreadsheet has rounded the %s to %s: use the file as it was exported, or format the column as text", cell.Field, cell.Value)
		}
	}
	_, badEmail := mail.ParseAddress(p.Email)
	switch {
	case len(row.Cells) > r.width() && r.mayHaveShifted(p, badEmail == nil):
		return fmt.Sprintf("the row has %d cells and the header %d: put quotes around a name that holds a comma, or name the extra column", len(row.Cells), len(r.header.Cells))
	case p.Name() == "" && (r.has(FullName) || r.has(GivenName) || r.has(FamilyName)):
		return "the name is missing"
	case p.Username() == "":
		return fmt.Sprintf("%q has no login, email or student ID", p.Name())
	case strings.ContainsAny(p.Login, " <>*"):
		return fmt.Sprintf("the login %q holds a space or markup", p.Login)
	case p.Email != "" && badEmail != nil:
		return fmt.Sprintf("the email %q is not an address like name@example.edu", p.Email)
	}
	return ""
}

// width counts the header's columns, and any beyond them that was chosen to be read.
func (r *reader) width() int {
	width := len(r.header.Cells)
	for _, column := range r.at {
		width = max(width, column+1)
	}
	return width
}

// mayHaveShifted tells a split name from a note beyond the last column: an address in its place, after the name, is proof.
func (r *reader) mayHaveShifted(p Person, goodEmail bool) bool {
	return !goodEmail || p.Email == "" || r.at[Email] < max(r.at[FullName], r.at[GivenName], r.at[FamilyName])
}

// add keeps one entry of a student who is listed again, as for a second section, and refuses a key that two share.
func (r *reader) add(entry Entry) {
	for _, key := range entry.Keys() {
		i, found := r.seen[key]
		if !found {
			continue
		}
		first := &r.file.Entries[i]
		if !slices.Equal(first.Keys(), entry.Keys()) || NameKey(first.Name()) != NameKey(entry.Name()) {
			r.faults.Add(entry.Line, "", "the %s %q is also on line %d, with other details (%s): mend or remove one of the rows",
				key.Field, key.Value, first.Line, cmp.Or(first.Name(), first.Username()))
			return
		}
		if joined := strings.TrimPrefix(first.Section+", "+entry.Section, ", "); !strings.Contains(first.Section, entry.Section) && len(joined) <= maxCellLength {
			first.Section = joined
		}
		r.skip(entry.Line, fmt.Sprintf("the same student as on line %d", first.Line))
		return
	}
	for _, key := range entry.Keys() {
		r.seen[key] = len(r.file.Entries)
	}
	r.file.Entries = append(r.file.Entries, entry)
}
