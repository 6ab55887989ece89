package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func (c client) newCourse(slug string) string {
	c.t.Helper()
	c.post("/courses", fmt.Sprintf(`{"slug": %q, "title": "Algorithms", "time_zone": "America/New_York"}`, slug)).want(201, `"role":"instructor"`)
	return "/courses/" + slug
}

func TestCoursesMembersAndCodes(t *testing.T) {
	admin := start(t)
	prof, other := admin.user("prof", "instructor"), admin.user("other", "instructor")
	ada, bob := admin.user("ada", "student"), admin.user("bob", "student")
	path := prof.newCourse("cs1")
	prof.newCourse("cs-2")
	prof.post("/courses", `{"slug": "cs1", "title": "x", "time_zone": "UTC"}`).want(409, "taken")
	for _, zone := range []string{"", "Local", "Mars/Base", `\u0000`, "../../etc/passwd"} {
		prof.post("/courses", `{"slug": "x", "title": "x", "time_zone": "`+zone+`"}`).want(422, "time_zone")
	}
	if got := prof.walk("/courses?limit=1", "slug", func() {}); !slices.Equal(got, []string{"cs-2", "cs1"}) {
		t.Errorf("courses: %v", got)
	}
	other.get(path).want(404)
	other.get("/courses").want(200).without("cs1")
	prof.do("PATCH", path+"?dry_run=true", `{"time_zone": "Asia/Tokyo"}`).want(200, "New_York", `"effect"`)
	prof.get(path).want(200, "New_York")
	prof.do("PATCH", path, `{"time_zone": "Asia/Tokyo"}`).want(200, "Asia/Tokyo", "Algorithms")

	join := func(c client, code string) response { return c.post("/enrolments", fmt.Sprintf(`{"code": %q}`, code)) }
	old := prof.post(path+"/join-code", "").want(201).text("join_code")
	code := prof.post(path+"/join-code", "").want(201).text("join_code")
	join(ada, old).want(422)
	join(ada, " "+strings.ToLower(strings.ReplaceAll(code, "-", " "))).want(201, `"role":"student"`).without(code)
	join(prof, code).want(201, `"role":"instructor"`)
	for range 10 {
		join(bob, "").want(422)
	}
	join(bob, code).want(429)
	prof.do("DELETE", path+"/join-code", "").want(204)
	join(other, code).want(422)

	ada.get(path + "/members").want(403)
	prof.do("PUT", path+"/members/ADA", `{"role": "assistant"}`).want(200, `"username":"ada"`)
	ada.get(path+"/members").want(200, "prof")
	ada.do("PUT", path+"/members/ada", `{"role": "instructor"}`).want(403)
	prof.do("PUT", path+"/members/nobody", `{"role": "student"}`).want(422, "no user")
	prof.do("PUT", path+"/members/prof", `{"role": "student"}`).want(409, "last instructor")
	prof.do("DELETE", path+"/members/prof", "").want(409, "last instructor")
	prof.do("PUT", path+"/members/ada", `{"role": "instructor"}`).want(200)
	ada.do("DELETE", path+"/members/prof", "").want(204)
	prof.get(path).want(404)
	ada.get(path).want(200, `"role":"instructor"`)
}
