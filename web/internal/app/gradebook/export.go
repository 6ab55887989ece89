package gradebook

import (
	"context"
	"mime"
	"slices"
	"strings"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/spreadsheet"
)

// Format is a kind of file that a book is exported as.
type Format struct {
	Name, Label string
	ForLMS      bool
	write       func(Book) []byte
}

const moodleFormat = "moodle"

// Formats lists them all. Only Excel's has a byte-order mark, which other readers take for part of the first header.
var Formats = []Format{
	{"csv", "Plain CSV", false, plain},
	{"excel", "CSV for Excel", false, func(b Book) []byte { return append([]byte(spreadsheet.ByteOrderMark), plain(b)...) }},
	{"canvas", "Canvas", true, canvas},
	{moodleFormat, "Moodle", true, moodle},
	{"blackboard", "Blackboard", true, blackboard},
	{"brightspace", "Brightspace", true, brightspace},
}

// FileType is the media type of every export.
const FileType = "text/csv; charset=utf-8"

// File is an export.
type File struct {
	Disposition string // the header that names it as a download
	Content     []byte
	LeftOut     []string // the slugs of opened assignments that it lacks for want of grades
	Warnings    []string
}

// PlanExport tells a course's staff what an export would hold.
func (s *Service) PlanExport(ctx context.Context, actor access.Actor, slug string, options ExportOptions) (ExportPlan, error) {
	book, err := s.Book(ctx, actor, slug)
	if err != nil {
		return ExportPlan{}, err
	}
	return planExport(book, options)
}

// Export writes a course's gradebook for its staff.
func (s *Service) Export(ctx context.Context, actor access.Actor, slug string, options ExportOptions) (File, error) {
	plan, err := s.PlanExport(ctx, actor, slug, options)
	if err != nil {
		return File{}, err
	}
	return plan.file()
}

func (p ExportPlan) file() (File, error) {
	if p.Refusal != nil {
		return File{}, p.Refusal
	}
	parts := slices.DeleteFunc([]string{p.Book.Course.Slug, p.only, "grades", p.Format.Name}, func(part string) bool { return part == "" })
	file := File{Disposition: mime.FormatMediaType("attachment", map[string]string{"filename": strings.Join(parts, "-") + ".csv"}), Content: p.Format.write(p.Book)}
	file.Warnings = p.Warnings
	for _, gap := range p.Gaps {
		if gap.LeftOut {
			file.LeftOut = append(file.LeftOut, gap.Assignment.Slug)
		}
	}
	return file, nil
}

func plain(b Book) []byte {
	identity, total := []string{"username", "name", "email"}, []string{"total"}
	slugs := b.headers(slices.Concat(identity, total), func(a enrolment.Assignment) string { return a.Slug })
	rows := [][]string{slices.Concat(identity, slugs, total)}
	for _, row := range b.Rows {
		points := paging.Map(row.Grades, func(g Grade) string { return g.Points.String() })
		rows = append(rows, slices.Concat([]string{row.Username, row.Name, row.Email}, points, []string{row.Total().String()}))
	}
	return spreadsheet.CSV(rows)
}

// headers names the assignments' columns so that none is read as another, or as one of the reserved.
// The oldest assignment keeps a shared name, so that a new one never takes over its column in an LMS.
func (b Book) headers(reserved []string, name func(enrolment.Assignment) string) []string {
	taken := map[string]bool{}
	for _, header := range reserved {
		taken[strings.ToLower(header)] = true
	}
	oldestFirst := slices.SortedFunc(slices.Values(slices.Concat(b.Assignments, b.leftOut)), func(x, y enrolment.Assignment) int { return slices.Compare(x.ID[:], y.ID[:]) })
	bySlug := map[string]string{}
	for _, assignment := range oldestFirst {
		header := name(assignment)
		for taken[strings.ToLower(header)] {
			header += " [" + assignment.Slug + "]"
		}
		taken[strings.ToLower(header)], bySlug[assignment.Slug] = true, header
	}
	return paging.Map(b.Assignments, func(a enrolment.Assignment) string { return bySlug[a.Slug] })
}
