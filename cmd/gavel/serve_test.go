package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"gavel/store/storetest"
)

var setupPath = regexp.MustCompile(`/setup/\S+`)

func TestServeFromAnEmptyHome(t *testing.T) {
	t.Parallel()
	accounts := map[string]*syscall.Credential{"the current user": nil}
	if os.Geteuid() == 0 {
		accounts["an ordinary user"] = nobody(t)
	}
	for name, account := range accounts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := newOperator(t)
			o.env = []string{"GAVEL_ADMIN_TOKEN=" + adminToken} // and no shared cache
			if account != nil {
				o.account = account
				must(t, os.Chown(o.home, int(account.Uid), int(account.Gid)))
			}
			checkLifeCycle(t, o)
		})
	}
}

func checkLifeCycle(t *testing.T, o operator) {
	t.Helper()
	first := o.serve()
	link := setupPath.FindString(first.banner)
	wantText(t, first.banner, o.dataDir(), first.url+"/setup/")
	first.request(200, "GET", link, "")
	first.request(303, "POST", link, "username=ada&password=analytical-engine")
	first.request(404, "GET", link, "")
	wantText(t, first.request(200, "GET", "/api/v1/problems", ""), "predict-the-winner")
	wantText(t, o.run(0, "health", "--listen", first.address()), "ready")
	wantText(t, o.run(0, "user", "list"), "ada")
	wantText(t, o.run(1, "serve", "--listen=127.0.0.1:0"), "in use by another Gavel")

	postgres := o.postgresPID()
	addUserAcrossCtrlC(t, first, "grace")
	first.wantExit(0)
	if err := syscall.Kill(postgres, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("Postgres outlived Ctrl-C: %v", err)
	}
	wantText(t, o.run(1, "health", "--listen", first.address()), "not ready")
	wantText(t, o.run(0, "user", "list"), "ada", "grace")

	second := o.serve()
	if setupPath.MatchString(second.banner) {
		t.Errorf("a set-up link although there is an administrator:\n%s", second.banner)
	}
	second.request(201, "POST", "/api/v1/users", `{"username": "edsger", "role": "student"}`)
	must(t, second.cmd.Process.Kill())
	second.wantExit(-1)

	third := o.serve()
	wantText(t, third.request(200, "GET", "/api/v1/users", ""), "ada", "grace", "edsger")
	must(t, syscall.Kill(o.postgresPID(), syscall.SIGINT))
	third.wantExit(1)
	wantText(t, third.log.String(), "the private Postgres ended")
}

// addUserAcrossCtrlC shows that a request under way is finished, with the database still there.
func addUserAcrossCtrlC(t *testing.T, s *server, username string) {
	t.Helper()
	conn, err := net.Dial("tcp", s.address())
	must(t, err)
	defer func() { _ = conn.Close() }()
	answers := bufio.NewReader(conn)
	send := func(text string, status int) {
		t.Helper()
		_, err := conn.Write([]byte(text))
		must(t, err)
		response, err := http.ReadResponse(answers, nil)
		must(t, err)
		if response.StatusCode != status {
			t.Fatalf("got %s, want %d", response.Status, status)
		}
	}

	body := fmt.Sprintf(`{"username": %q, "role": "student"}`, username)
	send(fmt.Sprintf("POST /api/v1/users HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\n"+
		"Content-Length: %d\r\nExpect: 100-continue\r\n\r\n", s.address(), adminToken, len(body)), http.StatusContinue)
	s.pressCtrlC()
	// The port closes when the shutdown has begun.
	for {
		probe, err := net.Dial("tcp", s.address())
		if err != nil {
			break
		}
		must(t, probe.Close())
	}
	send(body, http.StatusCreated)
}

func TestServeOnAnOutsidePostgres(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("DATABASE_URL="+storetest.EmptyURL(t), "GAVEL_SIGNUP=false", "GAVEL_LOG_FORMAT=json",
		"GAVEL_PUBLIC_URL=https://judge.example.edu/", "GAVEL_TRUSTED_PROXY=10.0.0.0/8, 127.0.0.1")
	s := o.serve("--workers=0")
	wantText(t, s.banner, "https://judge.example.edu/setup/")
	s.request(200, "GET", "/readyz", "")
	if page := s.request(200, "GET", "/sign-in", ""); strings.Contains(page, "/sign-up") {
		t.Error("sign-up is offered although it is off")
	}
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.wantExit(0)
	if kept, err := os.ReadDir(o.dataDir()); err != nil || len(kept) != 1 || kept[0].Name() != "secret.key" {
		t.Errorf("the data folder holds %v (%v), want only the key", kept, err)
	}
}

func TestServeRefusesBeforePostgresStarts(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer busy.Close()
	o := newOperator(t).with("GAVEL_LISTEN=127.0.0.1:0")

	wantText(t, o.run(1, "serve", "--listen", busy.Addr().String()), busy.Addr().String(), "in use", "--listen")
	wantText(t, o.run(1, "serve", "--listen", "8080"), "HOST:PORT")
	wantText(t, o.run(1, "serve", "--public-url", "judge.example.edu"), "judge.example.edu")
	wantText(t, o.run(1, "serve", "--submissions-per-minute=-1"), "minute")
	wantText(t, o.run(2, "serve", "--trusted-proxy", "nginx"), "--trusted-proxy", `"nginx"`)
	wantText(t, o.with("GAVEL_SIGNUP=maybe").run(2, "serve"), "GAVEL_SIGNUP")
	wantText(t, o.with("GAVEL_ADMIN_TOKEN=short").run(1, "serve"), "32")

	for _, url := range []string{"postgres://ada:hunter2@/gavel?host=" + o.home, "postgres://ada:hunter2@localhost:port/gavel"} {
		output := o.with("DATABASE_URL="+url, "GAVEL_DATABASE_URL=").run(1, "serve")
		wantText(t, output, "DATABASE_URL")
		if strings.Contains(output, "hunter2") {
			t.Errorf("the password is shown: %s", output)
		}
	}
	wantEmptyHome(t, o)
}

func wantEmptyHome(t *testing.T, o operator) {
	t.Helper()
	if entries, err := os.ReadDir(o.home); err != nil || len(entries) > 0 {
		t.Errorf("the home folder holds %v (%v), want nothing", entries, err)
	}
}
