package judge0_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"testing"
	"time"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func allowLoopback(config *web.Config) {
	config.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
}

func listenForCallbacks(t *testing.T) (address string, next func() answer) {
	calls := make(chan answer, 10)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPut {
			t.Errorf("called back with %s", r.Method)
		}
		calls <- answer{T: t, Response: &http.Response{StatusCode: http.StatusOK, Request: r}, text: string(must(io.ReadAll(r.Body)))}
	}))
	t.Cleanup(server.Close)
	return server.URL, func() answer {
		select {
		case call := <-calls:
			return call
		case <-time.After(time.Minute):
			t.Fatal("no callback came")
			return answer{}
		}
	}
}

func TestProgramsRun(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, allowLoopback)
	site.StartWorker(t, "python", "c")
	token := site.AddUser(t, "ada", access.Student).Token
	run := func(name string, test func(client)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(client{T: t, site: site, token: token})
		})
	}
	ending := func(way string, pairs ...any) object {
		return python(program("endings.py"), append(pairs, "command_line_arguments", way)...)
	}
	for name, c := range map[string]struct {
		request object
		want    string
	}{
		"accepted": {
			python("print(input(), '')", "stdin", "é", "expected_output", "é\r\n\r\n", "number_of_runs", 2),
			`{"status_id": 3, "stdout": "é \n", "stderr": null, "compile_output": null, "message": null, "exit_code": 0, "exit_signal": null}`,
		},
		"wrong":   {python("print(1)", "expected_output", ""), `{"status_id": 4}`},
		"merged":  {python("exit('a')", "redirect_stderr_to_stdout", true), `{"status_id": 11, "stdout": "a\n", "stderr": null}`},
		"exit":    {ending("exit"), `{"status_id": 11, "exit_code": 3, "message": "Exited with error status 3"}`},
		"extra":   {ending("spin", "cpu_time_limit", 0.1, "cpu_extra_time", 0.1), `{"status_id": 5, "message": "Time limit exceeded"}`},
		"wall":    {ending("sleep", "wall_time_limit", 1), `{"status_id": 5, "message": "Time limit exceeded (wall clock)"}`},
		"memory":  {ending("allocate", "memory_limit", 20000), `{"status_id": 12, "message": "Memory limit exceeded"}`},
		"output":  {ending("flood", "max_file_size", 1), `{"status_id": 8}`},
		"SIGSEGV": {ending("SIGSEGV"), `{"status_id": 7, "exit_signal": 11, "exit_code": 0}`},
		"SIGFPE":  {ending("SIGFPE"), `{"status_id": 9}`},
		"SIGABRT": {ending("SIGABRT"), `{"status_id": 10}`},
		"SIGTERM": {ending("SIGTERM"), `{"status_id": 12}`},
		"compile": {python("int main(", "language_id", 50), `{"status_id": 6, "time": null, "memory": null, "exit_code": null}`},
		"options": {
			python(program("greet.c"), "language_id", 75, "compiler_options", "-DMARK=7", "command_line_arguments", `a "good $day"`,
				"additional_files", zipOf(map[string]string{"name.h": `#define NAME "Ada"`, "main.c": "not the source"})),
			`{"status_id": 3, "stdout": "good day Ada 7\n", "language_id": 75}`,
		},
		"files": {
			python("print(open('in/a').read())", "additional_files", zipOf(map[string]string{"in/a": "data"})), `{"stdout": "data\n"}`,
		},
		"scripts": {
			python("", "language_id", 89, "additional_files", zipOf(map[string]string{
				"a.c": "int main() {}", "compile": "gcc a.c -o a", "run": "./a && [[ 1 ]] && python3 -c 'print(5)'",
			})),
			`{"status_id": 3, "stdout": "5\n"}`,
		},
	} {
		run(name, func(client client) { client.send("POST /submissions?wait=true&fields=*", c.request).has(201, c.want) })
	}
	run("binary output", func(c client) {
		const refusal = `{"error": "some attributes for this submission cannot be converted to UTF-8, use base64_encoded=true query parameter"}`
		address, calls := listenForCallbacks(c.T)
		path := "/submissions/" + c.send("POST /submissions?wait=true", ending("binary", "callback_url", address)).has(201, refusal).token()
		calls().has(200, `{"stdout": "/g==\n", "status": {"id": 3}}`)
		c.get(path).has(400, refusal)
		shapes := regexp.MustCompile(`^{"finished_at":"[\d-]{10}T[\d:]{8}\.\d{3}Z","memory":[1-9]\d+,"time":"\d+\.\d{1,3}"}`)
		if shown := c.get(path + "?fields=time,memory,finished_at"); !shapes.MatchString(shown.text) {
			c.Errorf("got %s", shown.text)
		}
		c.send("DELETE "+path, "").has(200, `{"stdout": "/g==\n"}`)
		c.get(path).has(404, `{}`)
	})
}
