package course

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/courses/roster"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// people is a course's members, staff first, with counts over all of them.
type people struct {
	course                    enrolment.Course
	shown                     []courses.Member
	students, staff, linkable int
	bySignIn                  map[courses.SignIn]int
}

func (h handlers) showPeople(c echo.Context, form ui.Form) error {
	course, members, err := h.courses.People(c.Request().Context(), site.Actor(c), c.Param("slug"))
	if err != nil {
		return err
	}
	view := people{course: course, bySignIn: map[courses.SignIn]int{}}
	words := strings.Fields(roster.NameKey(c.QueryParam("search")))
	for _, m := range members {
		view.bySignIn[m.SignIn]++
		if m.Linkable {
			view.linkable++
		}
		if m.Role == enrolment.Student {
			view.students++
		}
		text := roster.NameKey(strings.Join([]string{m.Username, m.Name, m.Email, m.StudentID, m.Section}, " "))
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			view.shown = append(view.shown, m)
		}
	}
	view.staff = len(members) - view.students
	slices.SortStableFunc(view.shown, func(a, b courses.Member) int {
		return slices.Index(enrolment.Roles, b.Role) - slices.Index(enrolment.Roles, a.Role)
	})
	return site.Render(c, "People: "+course.Title, ui.Wide, peoplePage(view, form))
}

func (h handlers) add(c echo.Context) error {
	member, err := h.courses.Add(c.Request().Context(), site.Actor(c), c.Param("slug"), c.FormValue("username"), enrolment.Role(c.FormValue("role")))
	if err != nil {
		return refuse(c, err, h.showPeople)
	}
	return backToPeople(c, member.Username, fmt.Sprintf("Added %s as %s.", member.Username, member.Role))
}

func roleValues(member courses.Member) url.Values { return url.Values{"role": {string(member.Role)}} }

func (h handlers) changeRole(c echo.Context, username string) error {
	// Someone who was removed meanwhile is not found, and so is not added again.
	_, member, err := h.courses.Member(c.Request().Context(), site.Actor(c), c.Param("slug"), username)
	if err != nil {
		return err
	}
	if err = site.RefuseIfStale(c, roleValues(member), nil); err == nil {
		member, err = h.courses.SetRole(c.Request().Context(), site.Actor(c), c.Param("slug"), username, enrolment.Role(c.FormValue("role")))
	}
	if err != nil {
		return refuse(c, err, h.showMember)
	}
	return backToPeople(c, member.Username, fmt.Sprintf("The role of %s is now %s.", member.Username, member.Role))
}

// backToPeople leads elsewhere after a change to oneself, which may have closed that page.
func backToPeople(c echo.Context, changed, message string) error {
	if strings.EqualFold(changed, site.Actor(c).Username) {
		return site.Redirect(c, "/courses", message)
	}
	return site.Redirect(c, peoplePath(c.Param("slug")), message)
}

// refuse is site.Refuse, but for those who may not use the form at all.
func refuse(c echo.Context, err error, again site.FormPage) error {
	if fault.From(err).Code == fault.Forbidden {
		return err
	}
	return site.Refuse(c, err, again)
}

func memberName(c echo.Context) string {
	if name, err := url.PathUnescape(c.Param("username")); err == nil {
		return name
	}
	return c.Param("username")
}

func (h handlers) showMember(c echo.Context, form ui.Form) error {
	course, member, err := h.courses.Member(c.Request().Context(), site.Actor(c), c.Param("slug"), memberName(c))
	if err != nil {
		return err
	}
	if form.Message == "" || !form.Values.Has("role") {
		form.Values = site.Opened(roleValues(member)).Values
	}
	return site.Render(c, member.Username+": "+course.Title, ui.Wide, memberPage(course, member, form))
}

func (h handlers) changeMember(c echo.Context) error {
	username := memberName(c)
	switch c.FormValue("do") {
	case "remove":
		if err := h.courses.Remove(c.Request().Context(), site.Actor(c), c.Param("slug"), username); err != nil {
			return refuse(c, err, h.showMember)
		}
		return backToPeople(c, username, "Removed "+username+". Their work is kept in case they return.")
	case "link":
		links, err := h.makeLinks(c, courses.LinkRequest{Username: username})
		if err != nil {
			return err
		}
		return site.Render(c, "Sign-in link", ui.Medium, linkPage(c.Param("slug"), links[0], site.Absolute(c, links[0].Path)))
	}
	return h.changeRole(c, username)
}

func (h handlers) makeLinks(c echo.Context, request courses.LinkRequest) ([]courses.SignInLink, error) {
	links, err := h.courses.MakeLinks(c.Request().Context(), site.Actor(c), c.Param("slug"), request)
	if err == nil && len(links) == 0 {
		return nil, fault.New(fault.Conflict, "nobody is without a link: if you have lost the file, go back and replace all unused links")
	}
	return links, err
}

func (h handlers) downloadLinks(c echo.Context) error {
	links, err := h.makeLinks(c, courses.LinkRequest{Renew: c.FormValue("renew") != ""})
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentDisposition, fmt.Sprintf(`attachment; filename="%s-sign-in-links.csv"`, c.Param("slug")))
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", courses.LinksCSV(site.Absolute(c, ""), links))
}
