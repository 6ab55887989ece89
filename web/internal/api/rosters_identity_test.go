package api_test

import (
	"path"
	"slices"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
)

// signUp makes an account as a visitor does. The receiver must be an administrator.
func (c client) signUp(username, name, email string) client {
	c.t.Helper()
	_, err := accounts.New(c.site.Store, true).SignUp(c.t.Context(), "", accounts.NewUser{Username: username, Name: name, Email: email, Password: "a good password"})
	if err != nil {
		c.t.Fatal(err)
	}
	return c.tokenOf(username)
}

func (c client) tokenOf(username string) client {
	c.t.Helper()
	return c.as(c.post("/users/"+username+"/tokens", `{"name": "test"}`).want(201).text("token"))
}

func (c client) linkSecret(course, username string) string {
	c.t.Helper()
	return path.Base(decode[oapi.SignInLinks](c.post(course+"/sign-in-links?username="+username, "").want(201)).Items[0].URL)
}

func (c client) joinByLink(secret string) error {
	c.t.Helper()
	me := decode[oapi.User](c.get("/me").want(200))
	_, err := c.site.App.Accounts.JoinByLink(c.t.Context(), access.Actor{ID: me.ID, Username: me.Username, Role: access.Role(me.Role), Scopes: access.Scopes}, secret)
	return err
}

func (c client) wantAll(path, field string, want ...string) {
	c.t.Helper()
	if got := c.all(path, field); !slices.Equal(got, want) {
		c.t.Fatalf("%s: %v, want %v", path, got, want)
	}
}

// overridden sets an assignment, and gives the student 7.25 points in it.
func (c client) overridden(course, username string) {
	c.t.Helper()
	c.post(course+"/assignments", `{"slug": "w1", "title": "W", "opens_at": "2020-01-01T00:00:00Z", "due_at": "2020-02-01T00:00:00Z",
		"problems": [{"problem": "nim-game", "points": 10}]}`).want(201)
	c.override(course, username, "7.25")
}

func (c client) override(course, username, points string) {
	c.t.Helper()
	c.do("PUT", course+"/gradebook/"+username+"/w1/override", `{"points": `+points+`, "reason": "oral exam"}`).want(200)
}

func TestADroppedStudentComesBackByAnyKey(t *testing.T) {
	admin := start(t)
	prof := admin.user("prof", "instructor")
	course := prof.newCourse("cs1")
	prof.post(course+"/roster", "name,email,student id\nJo Doe,jo@x.edu,0042").want(201)
	prof.overridden(course, "jo@x.edu")
	for _, file := range []string{"name,login,student id\nJo Doe,jd7,0042", "name,login\nJo Married,jd7", "name,student id\nJo Married,42"} {
		prof.do("DELETE", course+"/members/jo@x.edu", "").want(204)
		prof.post(course+"/roster", file).want(201, `"existing"`, "Was in this course before")
		prof.wantAll(course+"/members", "username", "jo@x.edu", "prof")
		prof.get(course+"/gradebook").want(200, "7.25")
	}
	prof.do("DELETE", course+"/members/jo@x.edu", "").want(204)
	prof.post(course+"/roster?dry_run=true", "name,login,student id\nSomeone Else,else,0042").want(200, `"new"`)
	prof.do("PUT", course+"/members/jo@x.edu", `{"role": "student"}`).want(200, `"student_id":"0042"`)
}

func TestARowJoinsASignedUpAccountOnlyByChoiceOrProof(t *testing.T) {
	admin := start(t)
	prof := admin.user("prof", "instructor")
	course, second := prof.newCourse("cs1"), prof.newCourse("cs2")
	squatter, bo := admin.signUp("ada", "Ada Lovelace", "ada@x.edu"), admin.signUp("bo", "", "")
	admin.signUp("not-cy", "", "cy@x.edu")
	di := admin.signUp("di", "Di", "")
	di.post("/enrolments", `{"code": "`+prof.post(course+"/join-code", "").want(201).text("join_code")+`"}`).want(201)
	const file = "name,login,email\nAda Lovelace,ada,ada@x.edu\nBo,bo,bo@x.edu\nCy,cy,cy@x.edu\nDi,di,di@x.edu"

	digest := prof.post(course+"/roster?dry_run=true", file).want(200, `"unproven":true`).text("digest")
	prof.post(course+"/roster?previewed="+digest, file).want(422, `"field":"signed_up"`, `"line":2`, `"line":3`, `"line":4`, `"line":5`)
	prof.wantAll(course+"/members", "username", "di", "prof")
	prof.post(course+"/roster?signed_up=join&not_theirs=2,4&previewed="+digest, file).want(201)
	prof.post(course+"/roster", file).want(201).without(`"new"`)
	prof.wantAll(course+"/members", "username", "ada-cs1", "bo", "cy", "di", "prof")
	squatter.get(course).want(404)

	prof.post(second+"/roster?signed_up=separate", "name,login\nBo,bo").want(201, `"username":"bo-cs2"`)
	bo.get(second).want(404)
	secret := prof.linkSecret(second, "bo-cs2")
	if prof.joinByLink(secret) == nil || bo.joinByLink(prof.linkSecret(course, "cy")) == nil {
		t.Error("an instructor or a classmate took a student's place by their link")
	}
	if err := bo.joinByLink(secret); err != nil {
		t.Fatal(err)
	}
	prof.wantAll(second+"/members", "username", "bo", "prof")
	prof.post(prof.newCourse("cs3")+"/roster", "login\nbo").want(201, `"username":"bo"`)

	// Whoever used the link of ada-cs1 is no surer to be Ada, in another course, than the holder of ada.
	if _, err := admin.site.App.Accounts.UseLink(t.Context(), prof.linkSecret(course, "ada-cs1"), "a good password"); err != nil {
		t.Fatal(err)
	}
	prof.post(second+"/roster", "login\nada").want(422, "fits two accounts")
}

func TestEachCoursesLinkOpensThatCourseAlone(t *testing.T) {
	admin := start(t)
	prof, other := admin.user("prof", "instructor"), admin.user("other", "instructor")
	first, second := prof.newCourse("cs1"), other.newCourse("cs2")
	prof.post(first+"/roster", "name,login,email\nAda,ada,ada@private.example\nBo,bo,bo@x.edu").want(201)
	prof.overridden(first, "ada")
	adaFirst, boFirst := prof.linkSecret(first, "ada"), prof.linkSecret(first, "bo")
	other.post(second+"/roster", "login\nada\nbo").want(201)
	adaSecond, boSecond := other.linkSecret(second, "ada"), other.linkSecret(second, "bo")
	use := func(secret string, waiting int) {
		t.Helper()
		if used, err := admin.site.App.Accounts.UseLink(t.Context(), secret, "a good password"); err != nil || used.Waiting != waiting {
			t.Fatalf("%d courses wait, %v", used.Waiting, err)
		}
	}

	// The second course's instructor uses the link that was meant for Ada.
	use(adaSecond, 1)
	holder := admin.tokenOf("ada")
	holder.wantAll("/courses", "slug", "cs2")
	holder.get("/me").want(200).without("private.example")
	use(adaFirst, 0)
	admin.tokenOf("ada-cs1").get(first+"/gradebook/ada-cs1").want(200, "7.25")

	use(boFirst, 1)
	bo := admin.tokenOf("bo")
	if err := bo.joinByLink(boSecond); err != nil {
		t.Fatal(err)
	}
	bo.get("/courses").want(200, "cs1", "cs2").without("unaccepted")
	other.wantAll(second+"/members", "username", "ada", "bo", "other")
	admin.get("/users").want(200).without("bo-cs2")
}

func TestARostersEncodingAndColumnsCanBeNamed(t *testing.T) {
	admin := start(t)
	roster := admin.newCourse("cs1") + "/roster"
	file, err := charmap.Windows1250.NewEncoder().String("Name;Login;Tutor group\nJiří Dvořák;jd;T3")
	if err != nil {
		t.Fatal(err)
	}
	admin.post(roster, file).want(422, `"field":"encoding"`, "line 2")
	digest := admin.post(roster+"?dry_run=true&encoding=windows-1250", file).
		want(200, "Jiří Dvořák", `"unread_columns":[{"field":"","header":"Tutor group","number":3}]`).text("digest")
	admin.post(roster+"?encoding=windows-1252&previewed="+digest, file).want(409)
	admin.post(roster+"?encoding=windows-1250&columns=section", file).want(422, `"field":"columns"`)
	admin.post(roster+"?encoding=windows-1250&columns=Tutor+group:section", file).want(201, "Jiří Dvořák", `"section":"T3"`, `"unread_columns":[]`)
}

func TestEnrolmentIsNotConsent(t *testing.T) {
	admin := start(t)
	prof, other := admin.user("prof", "instructor"), admin.user("other", "instructor")
	course, home := prof.newCourse("cs1"), other.newCourse("cs2")
	ada := admin.signUp("ada", "Ada", "ada@private.example")
	ada.post("/enrolments", `{"code": "`+other.post(home+"/join-code", "").want(201).text("join_code")+`"}`).want(201)
	practice := ada.post("/submissions", nimAnswer).want(201).text("id")
	other.get("/submissions/" + practice).want(200)
	shown := func(want bool) {
		t.Helper()
		for path, secret := range map[string]string{
			"/submissions": practice, "/submissions?user=ada": practice, "/submissions/" + practice: `"verdict"`,
			course + "/members": "private.example", course + "/gradebook": "private.example", course + "/gradebook?format=csv": "private.example",
		} {
			if reply := prof.get(path); want {
				reply.want(200, secret)
			} else {
				reply.without(secret)
			}
		}
	}

	prof.post(course+"/roster?dry_run=true", "login\nada").want(200).without("private.example")
	prof.do("PUT", course+"/members/ada", `{"role": "student"}`).want(200, `"accepted":false`).without("private.example")
	ada.get(course).want(200, `"unaccepted":true`)
	prof.do("PUT", course+"/acceptance", "").want(204)
	shown(false)
	ada.do("PUT", course+"/acceptance", "").want(204)
	shown(true)
	ada.do("DELETE", course+"/acceptance", "").want(204)
	shown(false)
	ada.post("/enrolments", `{"code": "`+prof.post(course+"/join-code", "").want(201).text("join_code")+`"}`).want(201)
	shown(true)

	prof.do("DELETE", course+"/members/ada", "").want(204)
	other.do("DELETE", home+"/members/ada", "").want(204)
	shown(false)
	prof.do("PUT", course+"/members/ada", `{"role": "student"}`).want(200)
	shown(false)
}

func TestMergingAccounts(t *testing.T) {
	admin := start(t)
	prof := admin.user("prof", "instructor")
	course := prof.newCourse("cs1")
	prof.post(course+"/roster", "name,login,student id\nAda,ada,42\nBo,bo,43").want(201)
	secret := prof.linkSecret(course, "ada")
	second := admin.signUp("ada@x.edu", "Ada", "")
	practice := second.with("Idempotency-Key", "one").post("/submissions", nimAnswer).want(201).text("id")
	prof.do("PUT", course+"/members/ada@x.edu", `{"role": "student"}`).want(200)
	prof.overridden(course, "ada@x.edu")
	prof.override(course, "ada", "1")

	const body = `{"from": "ada@x.edu"}`
	prof.post("/users/ada/merge", body).want(403)
	admin.post("/users/ada/merge", body).want(409, "different overrides for w1")
	admin.post("/users/ada/merge", `{"from": "bo"}`).want(409, "different student IDs")
	admin.post("/users/ada/merge", `{"from": "prof"}`).want(409, "higher role")
	admin.post("/users/ada/merge", `{"from": "ADA"}`).want(422, "itself")
	admin.post("/users/ada/merge", `{"from": "nobody"}`).want(422, `"field":"from"`)
	prof.do("DELETE", course+"/gradebook/ada/w1/override", "").want(204)
	admin.post("/users/ada/merge?dry_run=true", body).want(200, `"submissions":1`)
	second.get("/me").want(200)
	admin.sql(`INSERT INTO idempotency_keys SELECT u.id, key, request_hash, submission_id FROM idempotency_keys, users u WHERE u.username = 'ada'`)
	admin.post("/users/ada/merge", body).want(200)

	second.get("/me").want(401)
	if _, err := admin.site.App.Accounts.OpenLink(t.Context(), secret); err == nil {
		t.Error("the course's link opens the merged account")
	}
	if _, err := admin.site.App.Accounts.SignIn(t.Context(), "", "ada", "a good password"); err != nil {
		t.Errorf("the password was not taken over: %v", err)
	}
	ada := admin.tokenOf("ada")
	ada.get("/submissions/" + practice).want(200)
	prof.get("/submissions/" + practice).want(404)
	ada.get(course+"/gradebook/ada").want(200, "7.25")
	prof.wantAll(course+"/members", "username", "ada", "bo", "prof")
	prof.post(prof.newCourse("cs2")+"/roster", "email\nada@x.edu").want(201, `"username":"ada"`)
	admin.do("PATCH", "/users/ada@x.edu", `{"disabled": false}`).want(409, "merged")
	admin.do("DELETE", "/users/ada/sign-on", "").want(204)
	ada.get("/me").want(200)
}
