package pages_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/judge"
	"gavel/store"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

const (
	nimCode = "/problems/nim-game/code"
	nimRun  = "/problems/nim-game/run"
)

func program(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return string(source)
}

// judged submits Python and returns the page of its result.
func (c client) judged(source string) page {
	c.t.Helper()
	return c.awaitResult(c.post(nimCode, "language", "python", "source", source).is(200).path)
}

func (c client) awaitResult(path string) page {
	c.t.Helper()
	c.get(path + "/live").is(200).has("event: verdict")
	c.get(path + "/counterexample/live").is(200) // The page keeps itself current until the search has ended too.
	return c.get(path).is(200).lacks(`http-equiv="refresh"`)
}

func (c client) uploadCode(name, content string) page {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(c.t, form.WriteField("language", "rust"))
	must(c.t, form.WriteField("source", "typed by hand"))
	file, err := form.CreateFormFile("file", name)
	must(c.t, err)
	_, err = file.Write([]byte(content))
	must(c.t, err)
	must(c.t, form.Close())
	return c.read(c.http.Post(c.site.URL+nimCode, form.FormDataContentType(), &body))
}

func TestCodeIsJudgedAndShown(t *testing.T) {
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	ada, grace := signedIn(t, site, "ada", access.Student), signedIn(t, site, "grace", access.Instructor)
	right, noisy := program(t, "nim_right.py"), program(t, "nim_noisy.py")

	ada.get("/problems/nim-game").has("def canWinNim(self, n: int)", "MB per test")
	accepted := ada.judged(right).has("<title>Accepted", `<span class="k">return</span>`, "Peak memory")
	ada.judged("def (:").has("<title>Compile error", "line 1")

	failed := ada.judged(noisy).has("<title>Wrong answer", `&lt;b&gt;\x00\xfe pile`, "did not run").lacks("<b>")
	grace.get(failed.path).has(">Hidden").lacks("hidden test are not shown")
	failed.has("hidden test are not shown")
	ada.get("/problems/nim-game").has("sys.stdout.buffer")
	ada.get(accepted.find(`href="([^"]+\?from=[^"]+)"`)).has("data-given", "multiple of four")
	ada.get("/submissions").has("<td>Python</td>", " ms</td>")

	ada.post(nimRun, "language", "python", "source", noisy, "inputs", "n = 5\r\n\r\n1001\r\n").
		has("1 of 2 match the reference", "n = 1001", "pile 1001", "sys.stdout.buffer")
	ada.post("/problems/nim-game/starter", "language", "python", "source", "gone").has("class Solution").has("<samp>gone</samp>").lacks("gone</textarea>")
	ada.awaitResult(ada.uploadCode("NIM.PY", "\ufeff"+strings.ReplaceAll(right, "\n", "\r\n")).is(200).path).has("<title>Accepted")

	grace.post(nimTests+"/groups", "groups[0].name", "Small", "groups[0].points", "12,5", "groups[1].name", "Large", "groups[1].points", "37.5").is(200)
	grace.post(nimTests, "input.n", "987", "group", "Small").is(200)
	ada.judged(noisy).has("12.5 of 12.5 points", "0 of 37.5 points", "<dd>25</dd>")
}

func TestRefusedCodeComesBack(t *testing.T) {
	site := webtest.Start(t, func(c *web.Config) { c.SubmissionsPerMinute = 1 })
	c := signedIn(t, site, "ada", access.Student)
	send := func(path string, more ...string) page {
		return c.post(path, append(more, "language", "python", "source", "my <work>")...).has("my &lt;work&gt;</textarea>")
	}
	signedIn(t, site, "bob", access.Student).post(nimCode, "language", "python", "source", "early").
		is(422).has("judging is off", "early</textarea>")
	site.StartWorker(t, "python")
	send(nimCode, "language", "cobol").is(422).has("cobol")
	send(nimRun, "inputs", "n = 4\nn = -1").is(422).has("Input 2", "n = -1</textarea>")
	send("/problems/gone/code").is(404)
	c.post(nimCode, "language", "python", "source", " \n").is(422).has("source is empty")
	c.post(nimCode, "language", "python", "source", strings.Repeat("#", judge.MaxSourceBytes)+"end").is(413).has("256 KiB", "#end</textarea>")
	c.uploadCode("empty.py", "").is(422).has("empty.py", "typed by hand")
	c.judged("pass")
	send(nimCode).is(429)

	c.post("/sign-out")
	send(nimCode).is(401).has("signed out", `action="`+nimCode+`"`, `name="language" value="python"`)
}

func TestInstructorsRetryJudgeErrors(t *testing.T) {
	url := webtest.DatabaseURL(t)
	db, err := store.Open(t.Context(), url)
	must(t, err)
	t.Cleanup(db.Close)
	site := webtest.StartOn(t, db)
	site.StartWorker(t, "python")
	ada, grace := signedIn(t, site, "ada", access.Student), signedIn(t, site, "grace", access.Instructor)
	result := ada.judged(program(t, "nim_right.py")).path
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), "UPDATE judgings SET verdict = 'judge_error', fault = 'the disk is full'")
	must(t, err)

	ada.get(result).has("not your code").lacks("the disk is full", "/retry")
	grace.get("/submissions").has("See and retry them", result+"/retry")
	grace.get(result).has("the disk is full", result+"/retry")
	grace.post(result + "/retry").at(result).has("back in the queue")
	ada.awaitResult(result).has("<title>Accepted")
	grace.get("/submissions").lacks("See and retry them")
}

func TestRefusedGroupsKeepWhatWasTyped(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "grace", access.Instructor)
	c.post(nimTests+"/groups", "groups[1].name", "Small", "groups[1].points", "many").is(422).
		has(`id="groups[0].points-error"`, `value="many"`, `value="Small"`)
	c.post(nimTests+"/groups", "groups[0].name", "Small", "groups[0].points", "5").has("The groups are saved")
	c.post(nimTests+"/groups", "groups[0].was", "Small").has("There are no groups")
}

func TestHeadIsAnsweredLikeGet(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	for _, path := range []string{"/", "/problems/nim-game", "/users", "/nowhere"} {
		got, head := c.get(path), c.read(c.http.Head(c.site.URL+path))
		if head.is(got.StatusCode).html != "" || head.Header.Get("Content-Type") != got.Header.Get("Content-Type") {
			t.Errorf("HEAD %s: %v %q", path, head.Header, head.html)
		}
	}
	c.read(c.http.Head(c.site.URL + "/api/v1/problems")).is(http.StatusMethodNotAllowed)
}

func TestAResultNamesEachAssignmentThatItCountsFor(t *testing.T) {
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	student := site.AddUser(t, "ada", access.Student)
	games := site.AddCourse(t, "games", site.AddUser(t, "grace", access.Instructor), student)
	proofs := site.AddCourse(t, "proofs", site.AddUser(t, "emmy", access.Instructor), student)
	ada, grace := visitor(t, site), visitor(t, site)
	ada.signIn("ada", webtest.Password)
	grace.signIn("grace", webtest.Password)
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: games, Slug: "a", Title: "First week"}, "nim-game")
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: proofs, Slug: "b", Title: "Induction"}, "nim-game")

	result := ada.judged(program(t, "nim_right.py")).has(">First week</a>", ">Induction</a>")
	ada.get(result.path+"/live").has(">First week</a>", ">Induction</a>")
	grace.get(grace.get("/submissions").find(`href="(/submissions/[^"?]+)"`)).has(">First week</a>").lacks("Induction")
}
