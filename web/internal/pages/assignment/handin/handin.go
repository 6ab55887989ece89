// Package handin holds what the pages share on which an assignment's problem is handed in.
package handin

import (
	"fmt"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/submissions"
	"gavel/web/internal/pages/courseui"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/ui"
)

// Route is the route of one problem of an assignment.
const Route = "/courses/:slug/assignments/:assignment/problems/:problem"

// Params reads the target and the problem's slug from Route, or from a problem's own route.
func Params(c echo.Context) (submissions.Target, string) {
	if c.Param("assignment") == "" {
		return submissions.Target{}, c.Param("slug")
	}
	return submissions.Target{Course: c.Param("slug"), Assignment: c.Param("assignment")}, c.Param("problem")
}

// Path is the address of a problem in an assignment, or in practice.
func Path(target submissions.Target, slug string) string {
	if target.IsPractice() {
		return problemui.Path(slug)
	}
	return courseui.AssignmentPath(target.Course, target.Assignment) + "/problems/" + url.PathEscape(slug)
}

// Attempts says how many attempts are left, if they are limited.
func Attempts(e submissions.Entry) string {
	limit := e.Policy.MaxAttempts
	if limit == 0 || e.IsTrial() {
		return ""
	}
	return fmt.Sprintf("%d of %s left.", max(limit-e.Used, 0), ui.Count(limit, "attempt"))
}

// Lateness says what work handed in now loses, if it is late.
func Lateness(e submissions.Entry) string {
	days := e.Policy.DaysLate(time.Now())
	if days == 0 || e.IsTrial() {
		return ""
	}
	return fmt.Sprintf("Work handed in now is %s late, and loses %.4g%% of the points it earns.", ui.Count(days, "day"), e.Policy.PenaltyPercent(days))
}

// Flash is a new submission's Notice, unless that would tell somebody without assignments only that they practise.
func Flash(s submissions.Submission) string {
	if s.Notice == submissions.JustPractice {
		return ""
	}
	return ui.Shorten(s.Notice, 800) // it travels in a cookie
}
