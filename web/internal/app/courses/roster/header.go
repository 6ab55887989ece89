package roster

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"gavel/problems/table"
)

// Field is what a column holds.
type Field string

// The fields.
const (
	GivenName  Field = "given name"
	FamilyName Field = "family name"
	FullName   Field = "name"
	Email      Field = "email"
	Login      Field = "login"
	StudentID  Field = "student ID"
	CanvasID   Field = "Canvas ID"
	Section    Field = "section"
	Role       Field = "role"
)

// Column is a header and what it was read as.
type Column struct {
	Header string
	Field  Field
}

const (
	canvas         = "Canvas"
	maxHeaderBytes = 200
)

type meaning struct {
	field Field
	vague bool
}

//go:embed headers.txt
var headerList string

var meanings = func() map[string]meaning {
	all := map[string]meaning{}
	for line := range strings.Lines(headerList) {
		if field, headers, found := strings.Cut(line, ": "); found && line[0] != '#' {
			for header := range strings.SplitSeq(headers, ", ") {
				all[squeeze(header)] = meaning{Field(field), header[0] == '?'}
			}
		}
	}
	return all
}()

// remark matches as in "Email (university)", but not the number by which Canvas marks an assignment.
var remark = regexp.MustCompile(`\s*\([^()\d]*\)$`)

func meaningOf(header string) (meaning, bool) {
	if len(header) > maxHeaderBytes || strings.Contains(header, "@") {
		return meaning{}, false
	}
	plain := squeeze(strings.ReplaceAll(header, " #", " number"))
	if known, ok := meanings[plain]; ok {
		return known, true
	}
	known, ok := meanings[squeeze(remark.ReplaceAllString(header, ""))]
	return meaning{known.field, true}, ok
}

// scoreHeader counts the fields that a row names. A key outweighs the rest, as a title may well say "Name" or "Section".
func scoreHeader(cells []string) int {
	fields := map[Field]bool{}
	for _, cell := range cells {
		if known, ok := meaningOf(cell); ok {
			fields[known.field] = true
		}
	}
	if hasKey(cells) {
		return 10 + len(fields)
	}
	return len(fields)
}

func hasKey(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool {
		known, ok := meaningOf(cell)
		return ok && (known.field == Email || known.field == Login || known.field == StudentID)
	})
}

// layout says where each field stands.
type layout struct {
	header table.Row
	format string
	at     map[Field]int
}

func readHeader(header table.Row) (layout, error) {
	l := layout{header: header, format: formatOf(header.Cells), at: map[Field]int{}}
	plain, vague := map[Field][]int{}, map[Field][]int{}
	for i, cell := range header.Cells {
		switch known, ok := meaningOf(cell); {
		case l.format == canvas && squeeze(cell) == "id":
			l.at[CanvasID] = i
		case ok && known.vague:
			vague[known.field] = append(vague[known.field], i)
		case ok:
			plain[known.field] = append(plain[known.field], i)
		}
	}
	var faults Faults
	for _, field := range []Field{GivenName, FamilyName, FullName, Email, Login, StudentID, Section, Role} {
		found := plain[field]
		if len(found) == 0 {
			found = vague[field]
		}
		if len(found) > 1 && field != Section {
			faults.Add(header.Line, "", "columns %d (%q) and %d (%q) could both be the %s: rename or remove one",
				found[0]+1, header.Cells[found[0]], found[1]+1, header.Cells[found[1]], field)
		}
		if len(found) > 0 {
			l.at[field] = found[0]
		}
	}
	if !hasKey(header.Cells) {
		faults.Add(header.Line, "", "no column tells students apart: add one headed Email, Username or Student ID")
	}
	l.settleNames()
	return l, faults.Err()
}

// settleNames reads "Name" beside one part of a name as the other part, as in "Vorname, Name" and "Name, Surname".
func (l layout) settleNames() {
	whole, found := l.at[FullName]
	switch given, family := l.has(GivenName), l.has(FamilyName); {
	case !found || !given && !family:
		return
	case !family:
		l.at[FamilyName] = whole
	case !given:
		l.at[GivenName] = whole
	}
	delete(l.at, FullName)
}

func formatOf(headers []string) string {
	has := map[string]bool{}
	for _, header := range headers {
		has[squeeze(header)] = true
	}
	switch {
	case has["sisloginid"] || has["sisuserid"] || len(headers) > 3 && slices.Equal(headers[:3], []string{"Student", "ID", "Section"}):
		return canvas
	case has["orgdefinedid"] || has["endoflineindicator"]:
		return "Brightspace"
	case has["lastaccess"] && has["availability"] || has["childcourseid"]:
		return "Blackboard"
	case has["lastdownloadedfromthiscourse"] || has["emailaddress"] && (has["groups"] || has["idnumber"]):
		return "Moodle"
	}
	return "table"
}

func (l layout) has(field Field) bool {
	_, found := l.at[field]
	return found
}

func (l layout) cell(row table.Row, field Field) string {
	if !l.has(field) {
		return ""
	}
	return tidy(row.Cell(l.at[field]))
}

func (l layout) columns() []Column {
	var columns []Column
	for field, i := range l.at {
		columns = append(columns, Column{l.header.Cells[i], field})
	}
	slices.SortFunc(columns, func(a, b Column) int { return l.at[a.Field] - l.at[b.Field] })
	return columns
}
