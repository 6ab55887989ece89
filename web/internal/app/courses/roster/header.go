package roster

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/problems/formats/table"
	"gavel/web/internal/app/fault"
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

// Ignored is the choice for a column that is not to be read.
const Ignored Field = "ignore"

// Fields lists what a column can be said to hold.
var Fields = []Field{GivenName, FamilyName, FullName, Email, Login, StudentID, CanvasID, Section, Role}

// Column is a header and what it was read as: nothing, if Field is empty.
type Column struct {
	Number int // from 1
	Header string
	Field  Field
}

// ColumnsRead returns the columns that were read, or those that were not.
func ColumnsRead(columns []Column, read bool) []Column {
	return slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return (c.Field != "") != read })
}

// Choice says what a column holds, whatever its header. Column is its number or its header.
type Choice struct{ Column, Field string }

const (
	canvas         = "Canvas"
	maxHeaderBytes = 200
	maxColumns     = 500 // that are listed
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

// scoreUnknownHeader finds the header of a file whose columns Gavel has no words for: its first widest row without an address.
func scoreUnknownHeader(cells []string) int {
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "@") }) {
		return 0
	}
	return len(cells)
}

// readChoices returns the field chosen for each column, counted from 0.
func readChoices(headers []string, choices []Choice) (map[int]Field, error) {
	chosen, columnOf := map[int]Field{}, map[Field]int{}
	all := append(slices.Clone(Fields), Ignored)
	for _, choice := range choices {
		name := strings.TrimSpace(choice.Column)
		column := slices.IndexFunc(headers, func(header string) bool { return strings.EqualFold(tidy(header), name) })
		if number, err := strconv.Atoi(name); err == nil {
			column = number - 1
		}
		if column < 0 || column >= len(headers) {
			return nil, fault.Field("columns", "the file has no column %.60q: give its header, or its number from 1 to %d", name, len(headers))
		}
		at := slices.IndexFunc(all, func(field Field) bool { return squeeze(string(field)) == squeeze(choice.Field) })
		if at < 0 {
			return nil, fault.Field("columns", "a column cannot be read as %.60q: choose one of %q", choice.Field, all)
		}
		if other, taken := columnOf[all[at]]; taken && other != column && all[at] != Ignored {
			return nil, fault.Field("columns", "columns %d and %d are both chosen as the %s: choose only one", other+1, column+1, all[at])
		}
		chosen[column], columnOf[all[at]] = all[at], column
	}
	return chosen, nil
}

func readHeader(header table.Row, choices []Choice) (layout, error) {
	l := layout{header: header, format: formatOf(header.Cells), at: map[Field]int{}}
	chosen, choiceErr := readChoices(header.Cells, choices)
	said, plain, vague := map[Field][]int{}, map[Field][]int{}, map[Field][]int{}
	for i, cell := range header.Cells {
		switch known, ok := meaningOf(cell); {
		case chosen[i] != "":
			said[chosen[i]] = append(said[chosen[i]], i)
		case l.format == canvas && squeeze(cell) == "id":
			plain[CanvasID] = []int{i}
		case ok && known.vague:
			vague[known.field] = append(vague[known.field], i)
		case ok:
			plain[known.field] = append(plain[known.field], i)
		}
	}
	var faults Faults
	for _, field := range Fields {
		found := firstFilled(said[field], plain[field], vague[field])
		if len(found) > 1 && field != Section {
			faults.Add(header.Line, "columns", "columns %d (%q) and %d (%q) could both be the %s: say which is",
				found[0]+1, header.Cells[found[0]], found[1]+1, header.Cells[found[1]], field)
		} else if len(found) > 0 {
			l.at[field] = found[0]
		}
	}
	if len(faults) == 0 && !l.has(Email) && !l.has(Login) && !l.has(StudentID) {
		faults.Add(header.Line, "columns", "no column tells students apart: say which holds the email, login or student ID, "+
			"or add a header row such as Name, Email if this line is none")
	}
	l.settleNames()
	return l, cmp.Or(choiceErr, faults.Err())
}

func firstFilled(lists ...[]int) []int {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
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

// columns lists them all, but for those with neither a header nor a cell.
func (l layout) columns(rows []table.Row) []Column {
	columns := make([]Column, min(len(l.header.Cells), maxColumns))
	for i := range columns {
		columns[i] = Column{Number: i + 1, Header: fmt.Sprintf("%.200s", l.header.Cells[i])}
	}
	for field, i := range l.at {
		if i < len(columns) {
			columns[i].Field = field
		}
	}
	return slices.DeleteFunc(columns, func(c Column) bool {
		return c.Header == "" && !slices.ContainsFunc(rows, func(row table.Row) bool { return row.Cell(c.Number-1) != "" })
	})
}
