package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"gavel/store/storetest"
)

// startWorker returns once the worker has announced itself.
func (o operator) startWorker(args ...string) *exec.Cmd {
	o.t.Helper()
	cmd := o.command(append([]string{"worker", "--languages=python", "--workers=1"}, args...)...)
	cmd.Cancel = func() error {
		_ = cmd.Process.Signal(syscall.SIGCONT)
		return cmd.Process.Signal(syscall.SIGTERM)
	}
	cmd.Stderr = o.t.Output()
	stdout, err := cmd.StdoutPipe()
	must(o.t, err)
	must(o.t, cmd.Start())
	o.t.Cleanup(func() { _ = cmd.Wait() })
	_, err = bufio.NewReader(stdout).ReadString('\n')
	must(o.t, err)
	return cmd
}

func slowSubmission(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("testdata/queue/slow.py")
	must(t, err)
	body, err := json.Marshal(map[string]string{"problem": "nim-game", "language": "python", "source": string(source)})
	must(t, err)
	return string(body)
}

// submitAndFollow returns the submission's path and the rest of its events, once it is running.
func (s *server) submitAndFollow() (path string, events io.Reader) {
	s.t.Helper()
	var submission struct{ ID string }
	must(s.t, json.Unmarshal([]byte(s.request(201, "POST", "/api/v1/submissions", slowSubmission(s.t))), &submission))
	path = "/api/v1/submissions/" + submission.ID
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path+"/events", nil)
	must(s.t, err)
	request.Header.Set("Authorization", "Bearer "+adminToken)
	response, err := new(http.Transport).RoundTrip(request)
	must(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	stream := bufio.NewReader(response.Body)
	for line := ""; line != "event: running\n"; must(s.t, err) {
		line, err = stream.ReadString('\n')
	}
	return path, stream
}

func TestAnotherWorkerJudgesWhatALostOneHeld(t *testing.T) {
	t.Parallel()
	for name, signal := range map[string]syscall.Signal{"killed": syscall.SIGKILL, "frozen": syscall.SIGSTOP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t), "GAVEL_LEASE=2s")
			site, lost := o.serve("--workers=0"), o.startWorker()
			path, events := site.submitAndFollow()
			must(t, lost.Process.Signal(signal))
			o.startWorker()
			_, err := io.ReadAll(events)
			must(t, err)
			before := site.request(200, "GET", path, "")
			wantText(t, before, `"verdict":"accepted"`)

			must(t, lost.Cancel()) // A frozen worker wakes, and has its say before it ends.
			_ = lost.Wait()
			history := site.request(200, "GET", path+"/events", "")
			if strings.Count(history, "event: running") != 2 || strings.Count(history, "event: verdict") != 1 || site.request(200, "GET", path, "") != before {
				t.Errorf("want two attempts and one lasting verdict:\n%s", history)
			}
		})
	}
}

func TestServeJudgesAndDrains(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t))
	idle := o.serve("--workers=0")
	wantText(t, idle.request(422, "POST", "/api/v1/submissions", slowSubmission(t)), "no worker is running")
	site := o.serve("--languages=python")
	path, _ := site.submitAndFollow()
	site.pressCtrlC()
	site.wantExit(0)
	wantText(t, idle.request(200, "GET", path, ""), `"verdict":"accepted"`)
	if history := idle.request(200, "GET", path+"/events", ""); strings.Count(history, "event: running") != 1 {
		t.Errorf("want one attempt:\n%s", history)
	}
}

func TestWorkerRefusesBadSettings(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	wantText(t, o.run(1, "worker"), "--database-url")
	wantText(t, o.run(1, "worker", "--workers=0"), "at least 1")
	wantText(t, o.run(1, "worker", "--languages=cobol"), `"cobol" is not one of`, "python")
	wantText(t, o.run(1, "serve", "--workers=-1"), "--workers must be")
}
