package api_test

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"gavel/web/internal/api/oapi"
)

func rosterFile(t *testing.T, lms string) string {
	t.Helper()
	data, err := os.ReadFile("../app/courses/roster/testdata/" + lms + ".csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRostersMakeNoDuplicates(t *testing.T) {
	admin := start(t)
	prof := admin.user("prof", "instructor")
	course := prof.newCourse("cs1")
	roster, canvas, moodle := course+"/roster", rosterFile(t, "canvas"), rosterFile(t, "moodle")
	members := func(want ...string) {
		t.Helper()
		if got := prof.all(course+"/members", "username"); !slices.Equal(got, want) {
			t.Fatalf("members %v, want %v", got, want)
		}
	}
	digest := prof.post(roster+"?dry_run=true", canvas).want(200, `"name":"Zoë Müller"`, "test student").text("digest")
	prof.post(roster, "name,login\nAl,al\nJo,jo/doe").want(422, `"line":3`)
	members("prof")
	admin.get("/users/al").want(404)

	admin.post("/users", `{"username": "SONEIL", "name": "Mallory", "email": "private@mail.example"}`).want(201)
	prof.post(roster+"?previewed="+digest, canvas).want(409, "since the preview")
	digest = prof.post(roster+"?dry_run=true", canvas).want(200, `"existing"`, "another name, Mallory").without("private@").text("digest")
	prof.post(roster+"?leave_out=5&previewed="+digest, canvas).want(201)
	members("astudent", "prof", "zmuller")
	for _, reply := range prof.race(roster, canvas) {
		reply.want(201)
	}
	prof.post(roster, moodle).want(422, "line 3", "may be the member SONEIL").without("line 2", "line 4")
	prof.post(roster+"?dry_run=true&namesakes=different", moodle).want(200, `"username":"sean.oneil@example.edu"`, `"absent":["SONEIL"]`)
	prof.post(roster+"?namesakes=same", moodle).want(201)
	for _, file := range []string{canvas, moodle, rosterFile(t, "blackboard"), rosterFile(t, "brightspace"), "name,login,id\nZoë Müller,ZMuller,12345"} {
		prof.post(roster, file).want(201).without(`"new"`)
	}
	members("astudent", "prof", "SONEIL", "zmuller")
	if admin.sql(`SELECT FROM course_members WHERE (given_name, family_name, email, student_id, canvas_id, section) =
		('Zoë', 'Müller', 'zmuller@example.edu', '0012345', '101', 'Lab A')`) != 1 {
		t.Error("the keys of the four files were not all kept")
	}
	prof.post(roster, "name,login,id\nSomeone Else,else,0012345").want(422, "shares a key with the member zmuller")
	prof.post(roster, "login,id\nastudent,0012345").want(422, "two members")
	prof.post(roster, "name,login\nThe Prof,prof").want(201, "Keeps the role instructor")
	prof.do("DELETE", course+"/members/zmuller", "").want(204)
	prof.post(roster, moodle).want(201, `"existing"`).without(`"new"`)
	members("astudent", "prof", "SONEIL", "zmuller")
}

func TestSignInLinksTakeOverNoAccount(t *testing.T) {
	admin := start(t)
	prof, other := admin.user("prof", "instructor"), admin.user("other", "instructor")
	admin.post("/users", `{"username": "older"}`).want(201)
	course, second := prof.newCourse("cs1"), other.newCourse("cs2")
	links, accounts := course+"/sign-in-links", admin.site.App.Accounts
	prof.post(course+"/roster", "login\nolder\nclaims\ntoken\nshared\nhelper\npromoted\nwaits").want(201)
	secrets := map[string]string{}
	for _, link := range decode[oapi.SignInLinks](prof.post(links, "").want(201).without("older")).Items {
		secrets[link.Username] = path.Base(link.URL)
	}
	works := func(username string) bool {
		_, err := accounts.OpenLink(t.Context(), secrets[username])
		return err == nil
	}
	prof.post(course+"/roster", "name,login\n=1+1,late").want(201)
	if file := prof.post(links+"?format=csv", "").want(201, "late,'=1+1,,http"); strings.Count(string(file.body), "/welcome/") != 1 {
		t.Errorf("links that worked were replaced: %s", file.body)
	}
	for username := range secrets {
		if !works(username) {
			t.Fatalf("the link of %s does not work", username)
		}
	}

	if _, err := accounts.UseLink(t.Context(), secrets["claims"], "a good password"); err != nil {
		t.Fatal(err)
	}
	admin.post("/users/token/tokens", `{"name": "x"}`).want(201)
	other.post(second+"/roster", "login\nshared").want(201, "this course's sign-in link")
	other.post(second+"/sign-in-links?username=shared", "").want(201)
	other.do("DELETE", second+"/members/shared", "").want(204)
	prof.do("PUT", course+"/members/helper", `{"role": "assistant"}`).want(200)
	if !works("shared") || works("helper") {
		t.Errorf("the links work: %t after another course's doings, %t after a new role", works("shared"), works("helper"))
	}
	admin.do("PATCH", "/users/promoted", `{"role": "instructor"}`).want(200)
	closed := []string{"older", "claims", "token", "promoted"}
	for _, username := range closed {
		prof.post(links+"?username="+username, "").want(403)
		if works(username) {
			t.Errorf("the link of %s still works", username)
		}
	}
	prof.post(links+"?renew=true", "").want(201, "waits", "late", "shared", "helper").without(closed...)
	if works("waits") {
		t.Error("a replaced link still works")
	}
}
