package guides

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"gavel/web/internal/webtest"
)

const timeLimit = 3 * time.Minute

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var receiverPort = regexp.MustCompile(`\b9000\b`)

func fillIn(guide string) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	guide = receiverPort.ReplaceAllString(guide, fmt.Sprint(listener.Addr().(*net.TCPAddr).Port))
	return strings.ReplaceAll(guide, "TOKEN=…", fmt.Sprintf("TOKEN=%q", webtest.AdminToken))
}

// check runs a guide's examples against the site, and returns all that is wrong with them.
func check(t *testing.T, site *webtest.Site, guide string) error {
	examples, err := readExamples(fillIn(guide))
	if err != nil {
		return err
	}
	work, results := t.TempDir(), t.TempDir()
	script := must(os.ReadFile("testdata/prelude.sh"))
	for _, e := range examples {
		for _, file := range e.files {
			must(0, os.WriteFile(filepath.Join(work, file.fileName()), []byte(file.text), 0o600))
		}
		script = fmt.Appendf(script, "example=%d\n{\n%s} >\"$RESULTS/$example.out\" 2>\"$RESULTS/$example.err\"\n", e.line, e.text)
	}

	ctx, cancel := context.WithTimeout(t.Context(), timeLimit)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-c", string(script)+"true")
	shell.Dir, shell.SysProcAttr = work, &syscall.SysProcAttr{Setpgid: true}
	shell.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + work, "RESULTS=" + results, "GAVEL_URL=" + site.URL, "GAVEL_TOKEN=" + webtest.AdminToken,
	}
	if output, runErr := shell.CombinedOutput(); runErr != nil {
		err = fmt.Errorf("the shell ended early: %w\n%s", runErr, output)
	}
	if shell.Process != nil {
		_ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) // what the examples left running
	}
	for _, e := range examples {
		err = errors.Join(err, e.judge(results))
	}
	return err
}

func (e example) judge(results string) error {
	read := func(kind string) (string, bool) {
		text, err := os.ReadFile(filepath.Join(results, fmt.Sprintf("%d.%s", e.line, kind)))
		return string(text), err == nil
	}
	printed, ran := read("out")
	complaints, _ := read("err")
	commands, failed := read("failed")
	err := compare(e.answer, printed)
	switch refused := e.info == "sh refused"; {
	case !ran:
		err = errors.New("it never ran")
	case failed && !refused:
		err = fmt.Errorf("this failed: %s", commands)
	case refused && !failed:
		err = errors.New("it was not refused")
	}
	if err != nil {
		return fmt.Errorf("line %d: %w\n%.3000s\n%s", e.line, err, printed, complaints)
	}
	return nil
}
