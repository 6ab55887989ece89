package grades

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// byTotal is the order that no assignment's slug can name.
const byTotal = "_total"

type bookView struct {
	gradebook.Book
	shown       []gradebook.Row
	query, sort string // sort is an assignment's slug, byTotal, or empty for names
}

func (h handlers) showBook(c echo.Context) error {
	if c.QueryParam("format") != "" {
		return h.download(c)
	}
	book, err := h.use.Visible(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	if !book.Course.Is(enrolment.Assistant) {
		return site.Render(c, "Your grades", ui.Wide, reportPage(book))
	}
	view := bookView{Book: book, query: strings.ToValidUTF8(strings.TrimSpace(c.QueryParam("q")), ""), sort: c.QueryParam("sort")}
	view.arrange()
	return site.Render(c, "Gradebook", ui.Wide, bookPage(view))
}

// arrange picks and orders the rows. Points go lowest first, since that is who needs help.
func (v *bookView) arrange() {
	v.shown = slices.Clone(v.Rows)
	if v.query != "" {
		pattern := search.New(language.Und, search.Loose).CompileString(v.query)
		v.shown = slices.DeleteFunc(v.shown, func(row gradebook.Row) bool {
			start, _ := pattern.IndexString(row.Name + "\n" + row.Username + "\n" + row.Email + "\n" + row.Section)
			return start < 0
		})
	}
	column := slices.IndexFunc(v.Assignments, func(a enrolment.Assignment) bool { return a.Slug == v.sort })
	alphabet := collate.New(language.Und)
	slices.SortStableFunc(v.shown, func(a, b gradebook.Row) int {
		switch {
		case column >= 0:
			return cmp.Compare(a.Grades[column].Points, b.Grades[column].Points)
		case v.sort == byTotal:
			return cmp.Compare(a.Total(), b.Total())
		}
		return alphabet.CompareString(a.Label(), b.Label())
	})
}

func (v *bookView) sortedBy(key string) string {
	return site.WithQuery(bookPath(v.Course.Slug), url.Values{"q": {v.query}, "sort": {key}})
}
