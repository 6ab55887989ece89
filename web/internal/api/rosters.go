package api

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

func (s server) ImportRoster(c echo.Context, slug string, params oapi.ImportRosterParams) error {
	// Asking first spares the memory of a file that would be refused.
	if _, err := s.app.Courses.ForImport(ctx(c), actor(c), slug); err != nil {
		return err
	}
	file, err := readFile(c, roster.MaxBytes)
	if err != nil {
		return err
	}
	input := courses.Import{
		Data: file, DryRun: params.DryRun, Namesakes: courses.Namesakes(params.Namesakes), SignedUp: courses.SignedUp(params.SignedUp),
		Previewed: params.Previewed, Options: roster.Options{Encoding: params.Encoding, Sheet: params.Sheet},
	}
	var leaveOutErr, notTheirsErr, columnsErr error
	input.LeaveOut, leaveOutErr = lineNumbers("leave_out", params.LeaveOut)
	input.NotTheirs, notTheirsErr = lineNumbers("not_theirs", params.NotTheirs)
	input.Columns, columnsErr = columnChoices(params.Columns)
	if err := cmp.Or(leaveOutErr, notTheirsErr, columnsErr); err != nil {
		return err
	}
	result, err := s.app.Courses.ImportRoster(ctx(c), actor(c), slug, input)
	if err != nil {
		return err
	}
	columns := func(read bool) []oapi.RosterColumn {
		return paging.Map(roster.ColumnsRead(result.Columns, read), func(c roster.Column) oapi.RosterColumn {
			return oapi.RosterColumn{Number: c.Number, Header: c.Header, Field: string(c.Field)}
		})
	}
	return c.JSON(createdIf(!params.DryRun), oapi.RosterImport{
		Items: paging.Map(result.Rows, rosterRowJSON), Format: result.Format, Digest: result.Digest,
		Columns: columns(true), UnreadColumns: columns(false),
		Skipped: paging.Map(result.Skipped, func(s roster.Skip) oapi.SkippedRow { return oapi.SkippedRow(s) }),
		Absent:  paging.Map(result.Absent, func(m courses.Member) string { return m.Username }),
	})
}

func lineNumbers(parameter, list string) (lines []int, err error) {
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		line, err := strconv.Atoi(text)
		if err != nil {
			return nil, fault.Field(parameter, "%s must be line numbers, such as 4,17", parameter)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func columnChoices(list string) (choices []roster.Choice, err error) {
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		colon := strings.LastIndex(text, ":")
		if colon < 0 {
			return nil, fault.Field("columns", "columns must pair headers or numbers with fields, such as Tutor group:section,5:ignore")
		}
		choices = append(choices, roster.Choice{Column: text[:colon], Field: text[colon+1:]})
	}
	return choices, nil
}

func rosterRowJSON(row courses.Row) oapi.RosterRow {
	return oapi.RosterRow{
		Username: row.Username, Name: row.Name(), Email: row.Email, StudentID: row.StudentID, Section: row.Section,
		Line: row.Line, Status: oapi.RosterRowStatus(row.Status), Notes: row.Notes, Unproven: row.Unproven,
	}
}
