package main

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const (
	runAsGavel = "RUN_AS_GAVEL"
	adminToken = "0123456789abcdef0123456789abcdef"
)

// binary is a copy of this test binary, alone in a folder that every user can read. Standing in for the command
// saves linking it again.
var binary string

func TestMain(m *testing.M) {
	if os.Getenv(runAsGavel) != "" {
		main()
		return
	}
	dir, err := os.MkdirTemp("/tmp", "gavel-binary-")
	if err == nil {
		defer func() { _ = os.RemoveAll(dir) }()
		binary = filepath.Join(dir, "gavel")
		err = errors.Join(os.Chmod(dir, 0o755), copySelf(binary))
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func copySelf(to string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	content, err := os.ReadFile(self)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, content, 0o755), os.Chmod(to, 0o755))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in:\n%s", part, got)
		}
	}
}

func nobody(t *testing.T) *syscall.Credential {
	t.Helper()
	account, err := user.Lookup("nobody")
	must(t, err)
	uid, uidErr := strconv.Atoi(account.Uid)
	gid, gidErr := strconv.Atoi(account.Gid)
	must(t, errors.Join(uidErr, gidErr))
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}

// operator is someone at a shell, with an empty home that only they can enter.
type operator struct {
	t       *testing.T
	home    string
	account *syscall.Credential
	env     []string
	stdin   string
}

func newOperator(t *testing.T) operator {
	t.Helper()
	home, err := os.MkdirTemp("/tmp", "gavel-home-") //nolint:usetesting // Another user cannot reach t.TempDir.
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(home)) })
	cache, err := os.UserCacheDir()
	must(t, err)
	// Preparing the toolchains anew would be most of a test's time.
	return operator{t: t, home: home, env: []string{"XDG_CACHE_HOME=" + cache}}
}

func (o operator) with(env ...string) operator {
	o.env = slices.Concat(o.env, env)
	return o
}

func (o operator) typing(text string) operator {
	o.stdin = text
	return o
}

func (o operator) dataDir() string { return filepath.Join(o.home, ".local/share/gavel") }

func (o operator) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(o.t.Context(), binary, args...)
	cmd.Dir = o.home
	cmd.Env = append([]string{runAsGavel + "=1", "HOME=" + o.home, "PATH=" + os.Getenv("PATH")}, o.env...)
	cmd.Stdin = strings.NewReader(o.stdin)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: o.account}
	return cmd
}

// run returns what the command printed, and fails the test unless it exits with status.
func (o operator) run(status int, args ...string) string {
	o.t.Helper()
	cmd := o.command(args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		o.t.Fatalf("gavel %v: %v, want status %d\n%s", args, err, status, output)
	}
	return string(output)
}

func (o operator) postgresPID() int {
	o.t.Helper()
	text, err := os.ReadFile(filepath.Join(o.dataDir(), "postgres/data/postmaster.pid"))
	must(o.t, err)
	pid, err := strconv.Atoi(strings.Fields(string(text))[0])
	must(o.t, err)
	return pid
}

// server is a running gavel serve.
type server struct {
	t      *testing.T
	cmd    *exec.Cmd
	log    *strings.Builder // safe to read once the process has ended
	banner string
	url    string
}

// start runs a command that serves, and returns its standard output.
func (o operator) start(args []string) (*server, io.Reader) {
	o.t.Helper()
	s := &server{t: o.t, cmd: o.command(args...), log: new(strings.Builder)}
	s.cmd.Cancel = func() error { return s.cmd.Process.Signal(syscall.SIGTERM) }
	s.cmd.Stderr = s.log
	stdout, err := s.cmd.StdoutPipe()
	must(o.t, err)
	must(o.t, s.cmd.Start())
	o.t.Cleanup(func() { _ = s.cmd.Wait() })
	return s, stdout
}

func (o operator) serve(args ...string) *server {
	o.t.Helper()
	s, stdout := o.start(append([]string{"serve", "--listen=127.0.0.1:0"}, args...))
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		s.banner += lines.Text() + "\n"
		if strings.HasPrefix(lines.Text(), "Ctrl-C") {
			s.url = "http://" + regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(s.banner)
			return s
		}
	}
	err := s.cmd.Wait()
	o.t.Fatalf("gavel serve ended early: %v\n%s%s", err, s.banner, s.log)
	return nil
}

func (s *server) address() string { return strings.TrimPrefix(s.url, "http://") }

// pressCtrlC signals the whole process group, as a terminal does.
func (s *server) pressCtrlC() {
	s.t.Helper()
	must(s.t, syscall.Kill(-s.cmd.Process.Pid, syscall.SIGINT))
}

func (s *server) wantExit(status int) {
	s.t.Helper()
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.t.Fatalf("gavel serve: %v, want status %d\n%s", err, status, s.log)
	}
}

// request returns the body, and fails the test unless the answer has the status. API calls are the administrator's.
func (s *server) request(status int, method, path, body string) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	must(s.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(path, "/api/") {
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Authorization", "Bearer "+adminToken)
	}
	request.Close = true
	response, err := new(http.Transport).RoundTrip(request)
	must(s.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	must(s.t, err)
	if response.StatusCode != status {
		s.t.Fatalf("%s %s: %s, want %d\n%s", method, path, response.Status, status, answer)
	}
	return string(answer)
}
