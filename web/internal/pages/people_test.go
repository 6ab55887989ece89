package pages_test

import (
	"html"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/ui"
	"gavel/web/internal/webtest"
)

func TestAddingAMemberAgainChangesNothing(t *testing.T) {
	site := webtest.Start(t)
	prof := signedIn(t, site, "prof", access.Instructor)
	site.AddUser(t, "ta", access.Student)
	prof.post("/courses", "slug", "cs1", "title", "T", "time_zone", "UTC")
	prof.post("/courses/cs1/people", "username", "ta", "role", "assistant").has("Added ta as assistant")
	prof.post("/courses/cs1/people", "username", "TA", "role", "student").is(409).has("a member already, with the role assistant")
	prof.get("/courses/cs1/people/ta").has(`value="assistant" selected`)
}

func TestStaleFormsAboutPeopleAreStopped(t *testing.T) {
	site := webtest.Start(t)
	admin := signedIn(t, site, "root", access.Admin)
	site.AddUser(t, "ada", access.Student)
	admin.post("/courses", "slug", "cs1", "title", "T", "time_zone", "UTC")
	admin.post("/courses/cs1/people", "username", "ada", "role", "student")
	opened := func(p page) string {
		return html.UnescapeString(p.find(`name="` + ui.OpenedField + `" value="([^"]+)"`))
	}
	for _, c := range []struct {
		path          string
		first, second []string
		change, typed string
	}{
		{"/courses/cs1/settings", []string{"title", "T", "time_zone", "Asia/Tokyo"}, []string{"title", "Mine", "time_zone", "UTC"}, "Time zone is now “Asia/Tokyo”", `value="Mine"`},
		{"/courses/cs1/people/ada", []string{"role", "instructor"}, []string{"role", "assistant"}, "Role is now “instructor”", `value="assistant" selected`},
		{"/users/ada", []string{"role", "student", "disabled", "true"}, []string{"role", "student", "name", "Mine"}, "Disabled is now", `value="Mine"`},
	} {
		record := opened(admin.get(c.path))
		admin.post(c.path, append(c.first, ui.OpenedField, record)...).is(200)
		stopped := admin.post(c.path, append(c.second, ui.OpenedField, record)...).is(409).has(c.change, c.typed)
		admin.post(c.path, append(c.second, ui.OpenedField, opened(stopped))...).is(200)
	}
	admin.post("/courses/cs1/people/ada", "do", "remove")
	admin.post("/courses/cs1/people/ada", "role", "student").is(404)
}

func TestAPreviewWithoutNamesSaysSo(t *testing.T) {
	prof := signedIn(t, webtest.Start(t), "prof", access.Instructor)
	prof.post("/courses", "slug", "cs1", "title", "T", "time_zone", "UTC")
	const file, warning = "Pupil,Login\nJo Doe,jo", "No student has a name"
	prof.post("/courses/cs1/roster", "text", file).is(200).has(warning)
	prof.post("/courses/cs1/roster", "text", file, "column-1", "name").is(200).has("Jo Doe").lacks(warning)
}
