package insight

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/insights"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/pages/chart"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

const labelLength = 70

func (h handlers) showClass(c echo.Context, form ui.Form) error {
	class, err := h.app.Insights.Class(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	counterexamples, err := h.app.Counterexamples.Enabled(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	return site.Render(c, "Insights · "+class.Version.Title, ui.Wide, classPage(site.Actor(c), class, counterexamples, form))
}

func standing(code insights.Results) string {
	if code.Submissions == 0 {
		return "What the class gets wrong, and what the tests miss"
	}
	return fmt.Sprintf("Solved in code by %d of %s, in %s", code.Solvers, ui.Count(code.Students, "student"), ui.Count(code.Submissions, "submission"))
}

func verdictBars(results insights.Results) []chart.Bar {
	return paging.Map(results.Verdicts, func(v insights.VerdictCount) chart.Bar {
		return chart.Bar{Label: v.Verdict.Label(), Value: v.Submissions, Note: "by " + ui.Count(v.Students, "student"), Tone: ui.VerdictTone(string(v.Verdict))}
	})
}

func testBars(class insights.Class) []chart.Bar {
	return paging.Map(class.FailingTests, func(t insights.FailingTest) chart.Bar {
		note := "by " + ui.Count(t.Students, "student")
		if !t.Visible {
			note += " · hidden"
		}
		label := "A hidden test"
		if t.Name != "" {
			label = t.Name
		} else if t.Input != nil {
			label = kinds.InputText(class.Version, t.Input)
		}
		return chart.Bar{Label: ui.Shorten(label, labelLength), Code: t.Name != "" || t.Input != nil, Value: t.Submissions, Note: note, Tone: ui.Info}
	})
}
