package api_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const (
	nimMain  = "from util.rule import wins\nclass Solution:\n    def canWinNim(self, n): return wins(n)\n"
	nimRule  = "def wins(n): return n % 4 != 0  # größe\n"
	nimStart = `{"problem": "nim-game", "language": "python", "files": `
)

// withFiles takes pairs of path and content. It sends a content that starts with "!" in base64, without that mark.
func withFiles(pairs ...string) string {
	files := []map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		file := map[string]string{"path": pairs[i], "content": pairs[i+1]}
		if exact, ok := strings.CutPrefix(pairs[i+1], "!"); ok {
			file = map[string]string{"path": pairs[i], "content_base64": base64.StdEncoding.EncodeToString([]byte(exact))}
		}
		files = append(files, file)
	}
	list, _ := json.Marshal(files)
	return nimStart + string(list) + "}"
}

func TestCodeOfSeveralFiles(t *testing.T) {
	ada := startJudging(t).user("ada", "student")
	type returned struct{ Files []map[string]string }
	const accepted = `"verdict":"accepted"`
	body := withFiles("solution.py", nimMain, "util/rule.py", nimRule, "util/__init__.py", "", "logo.bin", "!\x00\xff\r\n")
	var sent returned
	if err := json.Unmarshal([]byte(body), &sent); err != nil {
		t.Fatal(err)
	}
	keyed := ada.with("Idempotency-Key", "once")
	first := keyed.post(submitAndWait, body).want(201, accepted).without(`"source"`)
	if got := decode[returned](ada.get("/submissions/" + first.text("id")).want(200)); !reflect.DeepEqual(got, sent) {
		t.Errorf("got %v, want %v", got, sent)
	}
	keyed.post(submitAndWait, body).want(201, first.text("id"))
	keyed.post(submitAndWait, strings.Replace(body, "logo", "icon", 1)).want(422, "different submission")
	keyed.post(submitAndWait, strings.Replace(body, "% 4", "% 5", 1)).want(422, "different submission")
	ada.post("/runs?wait=60", body).want(201, accepted)
	ada.get("/submissions").want(200).without(`"files"`)

	// What was sent as a source comes back as one file too, and is judged alike under that name.
	lone := decode[returned](ada.post("/submissions", code(t, "right.py")).want(201, `"source":`)).Files
	ada.post(submitAndWait, withFiles(lone[0]["path"], lone[0]["content"])).want(201, accepted, `"source":`)

	mixed := withFiles("solution.py", nimMain+"# café", "util/rule.py", "!"+strings.ReplaceAll(nimRule, "öß", "\xf6\xdf"))
	ada.post("/submissions", mixed).want(422, `"encoding"`, "util/rule.py")
	ada.post(submitAndWait+"&encoding=windows-1252", mixed).want(201, accepted, "# café", "# größe")

	escaped := strings.Repeat("<", 250<<10) // each is six bytes in the body
	ada.post(submitAndWait, withFiles("solution.py", nimMain, "util/rule.py", nimRule, "a.txt", escaped, "b.txt", escaped, "c.txt", escaped, "d.txt", escaped)).
		want(201, accepted)
}

func TestRefusedFiles(t *testing.T) {
	admin := start(t)
	var many []string
	for i := range 201 {
		many = append(many, fmt.Sprint(i, ".py"), "x")
	}
	for _, route := range []string{"/submissions", "/runs"} {
		for want, body := range map[string]string{
			"source or files, not both":        withSource("x", `, "files": [{"path": "a.py", "content": "x"}]`),
			"is an empty list":                 withFiles(),
			"empty path":                       withFiles("", "x"),
			"either content or content_base64": nimStart + `[{"path": "a.py", "content": "x", "content_base64": "eA=="}]}`,
			"valid content_base64":             nimStart + `[{"path": "a.py", "content_base64": "!"}]}`,
			"half a character":                 nimStart + `[{"path": "a.py", "content": "\udce9"}]}`,
			"leaves the project's folder":      withFiles("../a.py", "x"),
			"differ only":                      withFiles("a.py", "x", "A.py", "x"),
			"too many files":                   withFiles(many...),
			"empty":                            withFiles("a.py", " ", "b.py", ""),
		} {
			admin.post(route, body).want(422, want, `"field":"files"`)
		}
		admin.post(route, withFiles("a.py", "x", "b.py", strings.Repeat("#", 256<<10+1))).want(413, "b.py", "256 KiB")
		admin.post(route, `{"problem": "nim-game", "language": "python"}`).want(422, "give source or files")
	}
	admin.get("/submissions").want(200, `"items":[]`)
}
