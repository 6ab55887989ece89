package rig

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// stopTimeout is longer than a worker takes to drain.
const stopTimeout = time.Minute

var loopbackURL = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// Process is a server or a worker. Its methods are for one goroutine at a time.
type Process struct {
	Name string
	URL  string // a server's; it stays the same across restarts

	rig    *Rig
	args   []string
	cmd    *exec.Cmd // nil while it is not meant to run
	exited chan struct{}
}

// Restart starts the process again after it was stopped or killed, and returns once it says that it runs.
func (p *Process) Restart(ctx context.Context) error {
	log, err := os.OpenFile(p.logPath(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()

	cmd := exec.Command(p.rig.Binary, p.args...) //nolint:noctx // The context bounds only the start.
	cmd.Env, cmd.Stderr, cmd.SysProcAttr = p.environment(), log, endingWithParent()
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })()
	banner, running := readBanner(stdout)
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Stop reads the status.
		close(exited)
	}()
	if !running {
		<-exited
		return fmt.Errorf("%s did not start: %v\n%s", p.Name, cmd.ProcessState, p.logTail())
	}
	p.cmd, p.exited = cmd, exited
	if address := loopbackURL.FindString(banner); address != "" && p.URL == "" {
		p.URL = "http://" + address
	}
	return nil
}

// environment holds the rig's settings, which flags override, and none of the caller's.
func (p *Process) environment() []string {
	listen := "127.0.0.1:0"
	if p.URL != "" {
		listen = strings.TrimPrefix(p.URL, "http://")
	}
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "GAVEL_") })
	return slices.Concat(inherited, []string{
		"GAVEL_DATABASE_URL=" + p.rig.DatabaseURL,
		"GAVEL_ADMIN_TOKEN=" + p.rig.adminToken,
		"GAVEL_SECRET_KEY=" + p.rig.adminToken, // or a key would be left in the caller's own data folder
		"GAVEL_LISTEN=" + listen,
		"GAVEL_WEBHOOK_ALLOW=127.0.0.1",
		"GAVEL_SUBMISSIONS_PER_MINUTE=100000000",
	}, p.rig.config.Env)
}

func readBanner(stdout io.Reader) (banner string, complete bool) {
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		banner += lines.Text() + "\n"
		if strings.HasPrefix(lines.Text(), "Ctrl-C") {
			return banner, true
		}
	}
	return banner, false
}

// PID is that of the running process.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal to the running process.
func (p *Process) Signal(signal syscall.Signal) error { return p.cmd.Process.Signal(signal) }

// Kill ends the process with SIGKILL. It fails if the process had ended by itself.
func (p *Process) Kill() error {
	err := p.Signal(syscall.SIGKILL)
	<-p.exited
	state := p.cmd.ProcessState
	p.cmd = nil
	if err != nil {
		return fmt.Errorf("%s had ended by itself: %v\n%s", p.Name, state, p.logTail())
	}
	return nil
}

// Stop ends the process in good order, if it runs, and fails unless it exits with 0.
func (p *Process) Stop() error {
	cmd := p.cmd
	if cmd == nil {
		return nil
	}
	p.cmd = nil
	// Signals fail only if it has ended, which its status shows.
	_ = cmd.Process.Signal(syscall.SIGCONT)
	_ = cmd.Process.Signal(syscall.SIGTERM)
	defer time.AfterFunc(stopTimeout, func() { _ = cmd.Process.Kill() }).Stop()
	<-p.exited
	if !cmd.ProcessState.Success() {
		return fmt.Errorf("%s did not stop in good order: %v\n%s", p.Name, cmd.ProcessState, p.logTail())
	}
	return nil
}

// Log returns what the process has written to standard error, in all its lives.
func (p *Process) Log() string {
	text, err := os.ReadFile(p.logPath())
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func (p *Process) logPath() string { return filepath.Join(p.rig.Dir, p.Name+".log") }

func (p *Process) logTail() string {
	const length = 2000
	log := p.Log()
	return log[max(0, len(log)-length):]
}
