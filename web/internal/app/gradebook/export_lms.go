package gradebook

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/spreadsheet"
)

// cells has a grade that is still to come only if the plan kept it in.
// No file for an LMS has a total: it would become one more grade.
func (b Book) cells(row Row) []string {
	return paging.Map(row.Grades, func(g Grade) string {
		if !g.Graded(b.At) && !b.zeros {
			return ""
		}
		return g.Points.String()
	})
}

// names returns the given and the family name. One that no roster split is not split by guessing.
func (s Student) names() (given, family string) {
	if s.given == "" && s.family == "" {
		return "", s.Label()
	}
	return s.given, s.family
}

var (
	// Canvas takes a number in round brackets at the end of a title for an assignment's ID.
	canvasID = regexp.MustCompile(`\((\d+)\)\s*$`)
	// It skips a column named like one of its totals, and takes a row named like its points row for that.
	canvasPhrases = regexp.MustCompile(`(?i)(current|final|override|points) (score|points|grade|status|possible)`)
)

func canvas(b Book) []byte {
	identity := []string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}
	titles := b.headers(append([]string{"Integration ID", "Root Account"}, identity...), func(a enrolment.Assignment) string {
		return canvasPhrases.ReplaceAllString(canvasID.ReplaceAllString(a.Title, "[$1]"), "$1-$2")
	})
	possible := paging.Map(b.Assignments, func(a enrolment.Assignment) string { return a.Possible().String() })
	rows := [][]string{slices.Concat(identity, titles), slices.Concat([]string{"    Points Possible", "", "", "", ""}, possible)}
	for _, row := range b.Rows {
		given, name := row.names()
		if given != "" {
			name = strings.TrimPrefix(name+", "+given, ", ")
		}
		// ID has no fallback: a number from elsewhere could be another student's in Canvas.
		keys := []string{canvasPhrases.ReplaceAllString(name, "$1-$2"), row.canvasID, row.number, cmp.Or(row.login, row.Email, row.Username), row.Section}
		rows = append(rows, append(keys, b.cells(row)...))
	}
	return spreadsheet.CSV(rows)
}

// moodle never leaves a key empty, since Moodle would give that row's grades to the student above.
// A key that matches nobody stops the import instead, and names the student.
func moodle(b Book) []byte {
	identity := []string{"First name", "Last name", "ID number", "Email address", "Username"}
	titles := b.headers(append([]string{"Last downloaded from this course"}, identity...), func(a enrolment.Assignment) string { return a.Title })
	rows := [][]string{slices.Concat(identity, titles)}
	for _, row := range b.Rows {
		given, family := row.names()
		missing := "missing-for-" + row.Username
		keys := []string{given, family, cmp.Or(row.number, missing), cmp.Or(row.Email, missing), cmp.Or(row.login, row.Username)}
		rows = append(rows, append(keys, b.cells(row)...))
	}
	return spreadsheet.CSV(rows)
}

func blackboard(b Book) []byte {
	identity := []string{"Last Name", "First Name", "Username", "Student ID"}
	titles := b.headers(append([]string{"Last Access", "Availability", "Child Course ID", "Total", "Weighted Total"}, identity...), func(a enrolment.Assignment) string {
		return strings.ReplaceAll(a.Title, "|", "/") // what follows a bar is a column's ID
	})
	var file bytes.Buffer
	writeQuoted(&file, slices.Concat(identity, titles))
	for _, row := range b.Rows {
		given, family := row.names()
		writeQuoted(&file, append([]string{family, given, cmp.Or(row.login, row.Username), row.number}, b.cells(row)...))
	}
	return file.Bytes()
}

// writeQuoted quotes every field, as Blackboard asks and encoding/csv cannot.
func writeQuoted(file *bytes.Buffer, cells []string) {
	quoted := paging.Map(cells, func(cell string) string { return `"` + strings.ReplaceAll(spreadsheet.Text(cell), `"`, `""`) + `"` })
	file.WriteString(strings.Join(quoted, ",") + "\r\n")
}

// Brightspace reads an item's settings from angle brackets, and its kind from these phrases.
var brightspaceTitle = strings.NewReplacer("<", "(", ">", ")", "Points Grade", "Points-Grade", "Text Grade", "Text-Grade", "Grade Symbol", "Grade-Symbol")

func brightspace(b Book) []byte {
	titles := b.headers(nil, func(a enrolment.Assignment) string { return brightspaceTitle.Replace(a.Title) })
	items := paging.Map(titles, func(title string) string { return title + " Points Grade" })
	rows := [][]string{slices.Concat([]string{"OrgDefinedId", "Username"}, items, []string{"End-of-Line Indicator"})}
	for _, row := range b.Rows {
		keys := []string{row.number, row.login}
		if row.number == "" { // one key is enough, and a guessed second could contradict it
			keys[1] = cmp.Or(row.login, row.Username)
		}
		for i, key := range keys {
			if key != "" {
				keys[i] = "#" + key
			}
		}
		rows = append(rows, slices.Concat(keys, b.cells(row), []string{"#"}))
	}
	return spreadsheet.CSV(rows)
}
