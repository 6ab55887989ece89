package api

import (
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
		Data: file, DryRun: params.DryRun, Sheet: params.Sheet, Namesakes: courses.Namesakes(params.Namesakes), Previewed: params.Previewed,
	}
	for text := range strings.FieldsFuncSeq(params.LeaveOut, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		line, err := strconv.Atoi(text)
		if err != nil {
			return fault.Field("leave_out", "leave_out must be line numbers, such as 4,17")
		}
		input.LeaveOut = append(input.LeaveOut, line)
	}
	result, err := s.app.Courses.ImportRoster(ctx(c), actor(c), slug, input)
	if err != nil {
		return err
	}
	return c.JSON(createdIf(!params.DryRun), oapi.RosterImport{
		Items: paging.Map(result.Rows, rosterRowJSON), Format: result.Format, Digest: result.Digest,
		Columns: paging.Map(result.Columns, func(c roster.Column) oapi.RosterColumn {
			return oapi.RosterColumn{Header: c.Header, Field: string(c.Field)}
		}),
		Skipped: paging.Map(result.Skipped, func(s roster.Skip) oapi.SkippedRow { return oapi.SkippedRow(s) }),
		Absent:  paging.Map(result.Absent, func(m courses.Member) string { return m.Username }),
	})
}

func rosterRowJSON(row courses.Row) oapi.RosterRow {
	return oapi.RosterRow{
		Username: row.Username, Name: row.Name(), Email: row.Email, StudentID: row.StudentID, Section: row.Section,
		Line: row.Line, Status: oapi.RosterRowStatus(row.Status), Notes: row.Notes,
	}
}
