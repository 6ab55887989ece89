package postgres

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

//go:embed watchdog.sh
var watchdogScript string

// watchdog is a shell that outlives this process just long enough to stop Postgres. Linux's parent-death signal
// would do neither on macOS nor for removing temporary folders.
type watchdog struct {
	cmd      *exec.Cmd
	lifeline io.WriteCloser
	presence *os.File // to be inherited by every Postgres process
}

func startWatchdog(disposable []string) (*watchdog, error) {
	absence, presence, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer absence.Close()

	// The script travels in a variable, which keeps it out of the process list.
	args := append([]string{"-c", `eval "$SCRIPT"`, "gavel-watchdog"}, disposable...)
	cmd := exec.Command("/bin/sh", args...) //nolint:noctx // It must outlive any context.
	cmd.Dir = "/"
	cmd.Env = []string{"SCRIPT=" + watchdogScript, "PATH=/usr/bin:/bin:" + os.Getenv("PATH")}
	cmd.ExtraFiles = []*os.File{absence}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	lifeline, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		_ = presence.Close()
		return nil, fmt.Errorf("start the Postgres watchdog: %w", err)
	}
	return &watchdog{cmd: cmd, lifeline: lifeline, presence: presence}, nil
}

// watch and forget fail only if someone has killed the watchdog; the next start then stops what is left.
func (w *watchdog) watch(pid int) { _, _ = fmt.Fprintln(w.lifeline, pid) }
func (w *watchdog) forget()       { _, _ = fmt.Fprintln(w.lifeline) }

// dismiss returns when every Postgres process has ended and the temporary folders are gone.
func (w *watchdog) dismiss() {
	_ = w.presence.Close()
	_ = w.lifeline.Close()
	_ = w.cmd.Wait()
}
