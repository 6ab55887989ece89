package api_test

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"

	"gavel/web/internal/api/spec"
)

func operations(t *testing.T) []spec.Operation {
	t.Helper()
	doc, err := spec.Load()
	if err != nil {
		t.Fatal(err)
	}
	return doc.Operations()
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

func TestAuthenticationComesFirst(t *testing.T) {
	admin := start(t)
	for _, op := range operations(t) {
		path := placeholder.ReplaceAllString(op.Path, "x") + "?limit=many"
		for _, header := range []string{"", "Bearer", "Bearer wrong", "Basic YTpi", "Bearer \xff"} {
			r := admin.with("Authorization", header).do(op.Method, path, "{not json").want(401, "token")
			if !strings.HasPrefix(r.header.Get("WWW-Authenticate"), "Bearer") {
				t.Errorf("%s: no challenge", r.request)
			}
		}
	}
	admin.with("Authorization", strings.Replace(admin.header.Get("Authorization"), "Bearer", "bearer ", 1)).get("/me").want(200)
}

func TestUnstorableTextIsNeverAServerError(t *testing.T) {
	admin := start(t)
	admin.user("ada", "student")
	sound := strings.NewReplacer("{slug}", "nim-game", "{username}", "ada", "{id}", uuid.NewString())
	for _, op := range operations(t) {
		var paths []string
		for _, p := range op.Parameters {
			for _, bad := range []string{"%00", "%ff", "%25zz"} {
				switch p.In {
				case "path":
					paths = append(paths, strings.Replace(op.Path, "{"+p.Name+"}", bad, 1))
				case "query":
					paths = append(paths, op.Path+"?"+p.Name+"="+bad)
				}
			}
		}
		for _, path := range paths {
			if r := admin.do(op.Method, sound.Replace(path), "{}"); r.status >= 500 {
				t.Errorf("%s: %d", r.request, r.status)
			}
		}
	}
	admin.post("/users", `{"username": "bob", "name": "a\u0000b"}`).want(422, `"field":"name"`)
	admin.post("/submissions", `{"problem": "\u0000", "input": "n = 4", "answer": true}`).want(404)
	admin.post("/submissions", `{"problem": "nim-game", "input": "n = \u0000", "answer": "\u0000"}`).want(422)
	admin.with("Idempotency-Key", "\xff").post("/submissions", nimAnswer).want(422, "Idempotency-Key")
}

func TestMalformedRequestsNameTheCause(t *testing.T) {
	admin := start(t)
	for body, cause := range map[string]string{
		"":                                     "empty",
		"{\n  \"name\": \"é\",}":               "line 2, column 15",
		`{"username": "a"`:                     "unexpected end",
		`{"username": "a"} {}`:                 "line 1, column 19",
		`["a"]`:                                "must be a JSON object",
		"{\"name\": \"\xff\"}":                 "UTF-8",
		`{"username": "a", "rol": "admin"}`:    `"field":"rol"`,
		`{"username": "a", "username": "b"}`:   "username is given twice",
		`{"username": 7}`:                      "username must be a string, not 7",
		`{"role": "student"}`:                  `"field":"username"`,
		`{"username": "a", "role": "teacher"}`: `"field":"role"`,
		strings.Repeat("[", 100_000):           "depth",
	} {
		admin.post("/users", body).want(422, cause)
	}
	admin.post("/users", `{"nme": "a", "email": 1}`).want(422, `"field":"nme"`, `"field":"email"`)
	admin.get("/users").want(200, `"items":[]`)

	for path, cause := range map[string]string{
		"/submissions?limit=501":       "limit must be at most 500",
		"/submissions?limit=0":         "limit must be at least 1",
		"/submissions?limit=ten":       "limit must be a whole number",
		"/submissions?limit=1&limit=2": "limit is given twice",
		"/submissions?verdict=ok":      "verdict must be one of accepted",
		"/submissions?cursor=!":        `"field":"cursor"`,
		"/submissions?problme=x":       `"field":"problme"`,
		"/submissions?a=1;b=2":         "query string is malformed",
	} {
		admin.get(path).want(422, cause)
	}
	admin.post("/submissions?wait=NaN", nimAnswer).want(422, "wait must be a number")
	admin.get("/submissions?verdict=&problem=&user=&wait=5").want(200)
	admin.get("/submissions/7").want(404, "not a UUID")
	admin.get("/nothing").want(404, "GET /api/v1/nothing")
	if r := admin.do("DELETE", "/problems", "").want(405, "DELETE"); !strings.Contains(r.header.Get("Allow"), "GET") {
		t.Errorf("Allow is %q", r.header.Get("Allow"))
	}
}

func TestJSONAsPeopleSendIt(t *testing.T) {
	admin := start(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(nimAnswer)
	if err != nil {
		t.Fatal(err)
	}
	withNulls := strings.Replace(nimAnswer, "{", `{"sheet": null, "answers": null,`, 1)
	for _, body := range []string{nimAnswer, "\ufeff" + nimAnswer + "\r\n", utf16, withNulls} {
		for _, contentType := range []string{"application/x-www-form-urlencoded", "application/json; charset=utf-8", ""} {
			admin.with("Content-Type", contentType).post("/submissions", body).want(201, `"verdict":"accepted"`)
		}
	}
	admin.with("Origin", "https://tool.example").with("Sec-Fetch-Site", "cross-site").post("/submissions", nimAnswer).want(201)
}

func TestBodyLimits(t *testing.T) {
	admin := start(t)
	full := nimAnswer + strings.Repeat(" ", 1<<20-len(nimAnswer))
	admin.post("/submissions", full).want(201)
	admin.post("/submissions", full+" ").want(413, "1048576")
	admin.send("POST", "/submissions", io.MultiReader(strings.NewReader(full+" "))).want(413) // of unknown length

	const path = "/problems/nim-game/tests/import?dry_run=true"
	admin.post(path, `[{"n": 4}]`+strings.Repeat(" ", 2<<20)).want(200)
	huge := strings.NewReader(strings.Repeat(" ", 16<<20+1))
	admin.with("Expect", "100-continue").send("POST", path, huge).want(413, "16777216")
	if huge.Len() != int(huge.Size()) {
		t.Error("the server asked for a body that it then refused")
	}
}
