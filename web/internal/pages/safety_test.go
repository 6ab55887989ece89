package pages_test

import (
	"net/http"
	"strings"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func TestBodiesAreLimitedByRoute(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	long := strings.Repeat(" ", 70<<10)
	c.post("/account/tokens", "name", long).is(413).has("Too much at once", "64 KiB")
	c.post(nimImport, "text", "n = 7001"+long).is(200)
	c.upload(nimImport, make([]byte, 17<<20)).is(413).has("16 MiB")
}

func TestOddRequestsNeverCauseAServerError(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "root", access.Admin)
	const odd = "\x00\xfe<x-odd>"
	for _, path := range []string{
		"/problems/@", "/problems?cursor=@", "/problems/@/tests", "/problems/@/tests/import", nimTests + "?cursor=@",
		"/sheets/@", "/submissions/@", "/submissions?user=@", "/submissions?problem=@", "/submissions?verdict=@",
		"/problems/nim-game?from=@", "/runs/@/live", "/submissions/@/live",
		"/users/@", "/users?search=@", "/account?cursor=@", "/welcome/@", "/setup/@", "/assets/@", "/@",
	} {
		if got := c.get(strings.Replace(path, "@", "%00%FE%3Cx-odd%3E", 1)).lacks("<x-odd>"); got.StatusCode/100 != 4 {
			got.fail("status %d", got.StatusCode)
		}
	}
	var fields []string
	for name := range strings.FieldsSeq("username password current_password name email role scopes from text answer input.n next language source inputs group groups[0].name groups[0].points") {
		fields = append(fields, name, odd)
	}
	for _, path := range []string{
		"/sign-in", "/sign-up", "/account/password", "/account/tokens", "/users", "/users/root",
		"/problems/nim-game/answer", "/problems/nim-game/sheets", nimTests, nimImport,
		nimCode, nimRun, "/problems/nim-game/starter", "/problems/%00/code", nimTests + "/groups",
	} {
		if got := c.post(path, fields...).lacks("<x-odd>"); got.StatusCode/100 != 4 {
			got.fail("status %d", got.StatusCode)
		}
	}
}

func TestErrorPages(t *testing.T) {
	site := webtest.Start(t)
	c := signedIn(t, site, "ada", access.Student)
	c.get("/nowhere").is(404).has("Nothing here", "Sign out")
	c.get("/problems/nim-game/code").at("/problems/nim-game")

	request, err := http.NewRequest(http.MethodPost, site.URL+"/sign-out", nil)
	must(t, err)
	request.Header.Set("Sec-Fetch-Site", "cross-site")
	c.read(c.http.Do(request)).is(403).has("another site")
	c.get("/account").at("/account")

	site.Store.Close()
	c.get("/problems").is(500).has("not yours").lacks("pool")
}

func TestOnlyAssetsAreCached(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	list := c.get("/problems")
	stylesheet := c.get(list.find(`href="(/assets/gavel\.\w+\.css)"`)).is(200).has("--paper:", ".stamp")
	if got := list.Header.Get("Cache-Control"); got != "no-store" {
		t.Errorf("a page has Cache-Control %q", got)
	}
	if got := stylesheet.Header.Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("the stylesheet has Cache-Control %q", got)
	}
	c.get("/assets/gavel.000000000000.css").is(404)
}
