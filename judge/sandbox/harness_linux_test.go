package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The suite runs itself again in other modes, and passes these on.
const (
	guardVariable = "SANDBOX_TEST_GUARD" // testdata/guard.c, compiled
	modeVariable  = "SANDBOX_TEST_MODE"  // the mode that Open must find
)

var limits = Limits{CPU: 10 * time.Second, Wall: 10 * time.Second, MemoryBytes: 64 << 20, OutputBytes: 1 << 20, KeepBytes: 1000, Processes: 8}

func TestMain(m *testing.M) {
	if os.Getenv(guardVariable) != "" {
		os.Exit(m.Run())
	}
	folder := must(os.MkdirTemp("", "guard"))
	check(os.Chmod(folder, 0o755))
	guard := filepath.Join(folder, "guard")
	if output, err := exec.Command("gcc", "-w", "-o", guard, "testdata/guard.c").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, output))
	}
	check(os.Chmod(guard, 0o755))
	check(os.Setenv(guardVariable, guard))
	code := m.Run()
	check(os.RemoveAll(folder))
	os.Exit(code)
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func openSandbox(t testing.TB) *Sandbox {
	s := must(Open(t.Context(), Options{}))
	t.Cleanup(func() { check(s.Close()) })
	if want := os.Getenv(modeVariable); want != "" && s.Mode().Name != want {
		t.Fatalf("the mode is %v, want %s", s.Mode(), want)
	}
	return s
}

func guardBox(t testing.TB, s *Sandbox, spec Spec) *Box {
	box := must(s.NewBox(t.Context(), spec))
	t.Cleanup(func() { check(box.Close()) })
	check(box.Put("guard", bytes.NewReader(must(os.ReadFile(os.Getenv(guardVariable))))))
	return box
}

func guard(args ...string) Command { return Command{Args: append([]string{"/box/guard"}, args...)} }

func describe(r Result) string {
	return fmt.Sprintf("%s, code %d, signal %d, CPU %s, %d KiB, printed %.200q", r.Exceeded, r.ExitCode, r.Signal, r.CPU, r.PeakMemoryBytes>>10, r.Stdout)
}

func TestOtherModes(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Logf("only root can try modes other than %q", openSandbox(t).Mode().Name)
		return
	}
	// The test binary lies in a folder that only its owner can enter.
	self := filepath.Join(filepath.Dir(os.Getenv(guardVariable)), "suite")
	check(os.WriteFile(self, must(os.ReadFile("/proc/self/exe")), 0o755))
	check(os.Chmod(self, 0o755))
	modes := map[string]*syscall.SysProcAttr{
		"user namespaces, no cgroups": {Credential: &syscall.Credential{Uid: nobody, Gid: nobody}},
		"root, no cgroups":            {Unshareflags: syscall.CLONE_NEWNS},
	}
	for mode, attributes := range modes {
		t.Run(mode, func(t *testing.T) {
			cmd := exec.Command(self, "-test.run=^TestGuard")
			if strings.HasPrefix(mode, "root") {
				// As in a container, the child's own view holds no cgroups.
				cmd = exec.Command("sh", "-c", `mount -t tmpfs none /sys/fs && exec "$@"`, "sh", self, "-test.run=^TestGuard")
			}
			cmd.Dir, cmd.SysProcAttr = "/", attributes
			cmd.Env = []string{"PATH=" + os.Getenv("PATH"), guardVariable + "=" + os.Getenv(guardVariable), modeVariable + "=" + mode}
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}
