package judge0_test

import (
	"bytes"
	"errors"
	"log/slog"
	"mime/multipart"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
)

func TestBadRequestsGetJudge0sErrors(t *testing.T) {
	t.Parallel()
	c := startIdle(t, func(config *web.Config) { config.Judge0.MaxCPUSeconds = 2.5 })
	for _, bad := range []struct {
		field string
		value any
		want  string
	}{
		{"language_id", nil, "can't be blank"},
		{"language_id", 999, "language with id 999 doesn't exist"},
		{"language_id", "4", "language with id 4 is archived and cannot be used anymore"},
		{"language_id", 73, `language \"rust\" is not available here: no worker has it`},
		{"source_code", " \n", "can't be blank"},
		{"stdin", []int{1}, "cannot be a list or an object"},
		{"cpu_time_limit", 3, "must be less than or equal to 2.5"},
		{"cpu_time_limit", "NaN", "is not a number"},
		{"memory_limit", 1e30, "must be less than or equal to 512000"},
		{"number_of_runs", 0, "must be greater than or equal to 1"},
		{"enable_network", "1", "enabling network is not allowed"},
		{"compiler_options", "-O2", "setting compiler options is only allowed for compiled languages"},
		{"command_line_arguments", strings.Repeat("é", 513), "is too long (maximum is 512 characters)"},
		{"command_line_arguments", `"a`, "has a quote that is not closed, or ends in a backslash"},
		{"additional_files", "bm90", "is not a zip archive"},
		{"callback_url", "ftp://example.org", "is not allowed: it must look like https://example.org/path"},
	} {
		c.send("POST /submissions", python("pass", bad.field, bad.value)).has(422, `{"`+bad.field+`": ["`+bad.want+`"]}`)
	}
	c.send("POST /submissions", python("pass", "callback_url", c.site.URL)).has(422, `{}`)
	c.send("POST /submissions?wait=true&fields=a,token,b", python("pass")).has(400, `{"error": "invalid fields: [a, b]"}`)
	c.send("POST /submissions", `{"a": `).has(400, `{}`)
	c.send("POST /submissions", `{"a": [`+strings.Repeat("1,", 30000)+`1]}`).has(400, `{"error": "the request cannot be read: it has too many values"}`)
	c.send("POST /submissions", python(strings.Repeat("#", 16<<20))).has(413, `{}`)
	c.send("POST /submissions/batch", object{}).has(400, `{"error": "there should be at least one submission in a batch"}`)
	c.send("POST /submissions/batch", object{"submissions": slices.Repeat([]any{python("pass")}, 21)}).
		has(400, `{"error": "number of submissions in a batch should be less than or equal to 20"}`)
	c.send("POST /submissions/batch", object{"submissions": []any{5}}).has(422, `[{"language_id": ["can't be blank"]}]`)
	c.get("/submissions?page=0").has(400, `{"error": "invalid page: 0"}`)
	for _, path := range []string{"/submissions/nothing", "/languages/73", "/nothing"} {
		c.get(path).has(404, `{"status": 404, "error": "Not Found"}`)
	}
	c.get("/submissions").has(200, `{"submissions": []}`)
	c.get("/config_info").has(200, `{"cpu_time_limit": 2.5, "max_cpu_time_limit": 2.5, "max_memory_limit": 512000}`)
}

func TestEveryWayToSendGivesTheSameSubmission(t *testing.T) {
	t.Parallel()
	c := startIdle(t)
	var parts bytes.Buffer
	form := multipart.NewWriter(&parts)
	must(0, errors.Join(form.WriteField("language_id", "71"), form.WriteField("source_code", "1 + é"), form.Close()))
	const source = "1+%2B+%C3%A9"
	tokens := []string{
		c.send("POST /submissions/", python("1 + é", "stdin", nil, "memory_limit", "", "unknown", 1)).token(),
		c.send("POST //submissions?base64_encoded=true", python("MSAr\nIMOp\n", "language_id", "71")).token(),
		c.send("POST /submissions", "language_id=71&enable_network=false&source_code="+source).token(),
		c.send("POST /submissions?language_id=71&source_code="+source, "").token(),
		c.send("POST /submissions", parts.String(), "Content-Type", form.FormDataContentType()).token(),
	}
	for _, indexes := range [][2]string{{"", ""}, {"0", "1"}} {
		body := strings.NewReplacer("A", "submissions["+indexes[0]+"]", "Z", "submissions["+indexes[1]+"]").
			Replace("A[language_id]=71&A[source_code]=1+%2b+%c3%a9&Z[language_id]=71")
		batch := c.send("POST /submissions/batch", body).has(201, `[{}, {"source_code": ["can't be blank"]}]`)
		tokens = append(tokens, batch.value().([]any)[0].(object)["token"].(string))
	}
	for _, token := range tokens {
		c.get("/submissions/"+token+"/?fields=*").has(200, `{
			"source_code": "1 + é", "stdin": null, "language": {"id": 71, "name": "Python (3.11.7)"}, "status": {"id": 1, "description": "In Queue"},
			"cpu_time_limit": "5.0", "memory_limit": 128000, "time": null, "exit_code": null, "message": null, "finished_at": null}`)
	}
	c.get("/submissions/batch?base64_encoded=true&fields=source_code&tokens=nothing,"+tokens[0]).
		has(200, `{"submissions": [null, {"source_code": "MSArIMOp\n"}]}`)
	c.get("/submissions?per_page=3&page=3").has(200, `{"submissions": [{"token": "`+tokens[0]+`"}],
		"meta": {"current_page": 3, "next_page": null, "prev_page": 2, "total_pages": 3, "total_count": 7}}`)
	c.send("DELETE /submissions/"+tokens[0], "").has(400, `{"error": "submission cannot be deleted because its status is 1 (In Queue)"}`)
	c.get("/workers").has(200, `[{"size": 7, "available": 2, "idle": 2, "working": 0}]`)
	c.get("/languages").has(200, `[{"id": 54, "name": "C++ (GCC 12.2.0)"}, {"id": 53}, {"id": 52}, {"id": 76}, {"id": 89}, {"id": 71}]`)
}

func TestATokenSeesOnlyItsOwnAndIsNeverLogged(t *testing.T) {
	t.Parallel()
	log := must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	c := startIdle(t, func(config *web.Config) {
		config.Logger = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	with := func(scope access.Scope) client {
		wanted := accounts.NewToken{Name: string(scope), Scopes: []access.Scope{scope}}
		return client{T: t, site: c.site, token: must(c.site.App.Accounts.CreateToken(t.Context(), access.Operator, "ada", wanted)).Secret}
	}
	sender, nobody := with(access.Submit), client{T: t, site: c.site}
	path := "/submissions/" + sender.send("POST /submissions", python("pass")).token()
	sender.get(path+"?fields=*").has(200, `{}`)
	c.get(path).has(404, `{}`)
	with(access.Read).send("POST /submissions", python("pass")).has(403, `{}`)
	with(access.Manage).get("/submissions").has(403, `{}`)

	nobody.get(path).has(401, "")
	nobody.send("GET "+path, "", "Authorization", "Bearer "+sender.token).has(200, `{}`)
	nobody.get(path+"?X-Auth-Token="+sender.token).has(200, `{}`)
	nobody.send("POST /submissions?a=%&X-Auth-Token="+sender.token, "").has(400, `{}`)
	if text := string(must(os.ReadFile(log.Name()))); !strings.Contains(text, "/judge0/submissions/:token") || strings.Contains(text, sender.token) {
		t.Errorf("the log:\n%s", text)
	}

	elsewhere := []string{"Origin", "https://example.org", "Sec-Fetch-Site", "cross-site", "Access-Control-Request-Headers", "x-auth-token"}
	asked := nobody.send("OPTIONS /submissions", "", elsewhere...).has(200, "").Header
	sent := c.send("POST /submissions", python("pass"), elsewhere...).has(201, `{}`).Header
	if asked.Get("Access-Control-Allow-Headers") != "x-auth-token" || sent.Get("Access-Control-Allow-Origin") != "*" ||
		sent.Get("Access-Control-Allow-Credentials") != "" {
		t.Errorf("got %v, then %v", asked, sent)
	}
}

func TestTheQueueAndTheRateAreBoundedForEachUser(t *testing.T) {
	t.Parallel()
	c := startIdle(t, func(config *web.Config) { config.Judge0.MaxQueueSize, config.SubmissionsPerMinute = 4, 3 })
	batch := func(size int) object { return object{"submissions": slices.Repeat([]any{python("pass")}, size)} }
	c.send("POST /submissions/batch", batch(2)).has(201, `[{}, {}]`)
	if refusal := c.send("POST /submissions/batch", batch(2)).has(429, `{}`); refusal.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	c.send("POST /submissions", python("pass")).has(201, `{}`) // The refused batch cost nothing.

	c.token = c.site.AddUser(t, "grace", access.Instructor).Token
	c.send("POST /submissions/batch", batch(5)).has(503, `{"error": "queue is full"}`)
	c.send("POST /submissions/batch", batch(4)).has(201, `[{}, {}, {}, {}]`)
	c.send("POST /submissions", python("pass")).has(503, `{"error": "queue is full"}`)
}

func TestAFaultOfTheJudgeIsStatus13AndIsCalledBack(t *testing.T) {
	t.Parallel()
	address, calls := listenForCallbacks(t)
	c := startIdle(t, allowLoopback)
	token := c.send("POST /submissions", python("pass", "callback_url", address)).token()
	c.site.FailAttempts(t, "a path on the worker")
	if shown := c.get("/submissions/"+token).has(200, `{"status": {"id": 13}, "time": null}`); strings.Contains(shown.text, "a path") {
		t.Errorf("a student is told the cause: %s", shown.text)
	}
	calls().has(200, `{"token": "`+token+`", "status": {"id": 13}}`)
}

func TestCapsOutOfRangeAreRefused(t *testing.T) {
	err := web.Config{Judge0: web.Judge0{MaxMemoryKB: 5, MaxRuns: -1}}.Validate()
	if err == nil || !strings.Contains(err.Error(), "--judge0-max-memory-limit is 5") || !strings.Contains(err.Error(), "number-of-runs") {
		t.Errorf("got %v", err)
	}
}
