package sandbox

import (
	"errors"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestGuardLimits(t *testing.T) {
	s := openSandbox(t)
	cases := map[string]Limit{
		"spin": CPULimit, "spin-children": CPULimit, "sleep": WallLimit, "output": OutputLimit,
		"heap": MemoryLimit, "mapping": MemoryLimit, "shared": MemoryLimit, "memfd": MemoryLimit,
		"tmpfs": MemoryLimit, "shm": MemoryLimit, "stack": MemoryLimit, "memory-children": MemoryLimit,
	}
	for name, want := range cases {
		l := limits
		if want == CPULimit {
			l.CPU = 100 * time.Millisecond
		}
		if want == WallLimit {
			l.Wall = 100 * time.Millisecond
		}
		box := guardBox(t, s, Spec{DiskBytes: 256 << 20})
		r := must(box.Run(t.Context(), guard(name), l))
		check(box.Close())
		if s.cgroups == nil && (name == "shared" || name == "memfd") {
			if r.ExitCode != 3 {
				t.Errorf("%s: %s, want the call refused", name, describe(r))
			}
		} else if r.Exceeded != want || !r.Ended || r.CPU > 2*time.Second && want == CPULimit || len(r.Stdout) > l.KeepBytes {
			t.Errorf("%s: %s, want %s", name, describe(r), want)
		}
	}
}

func TestGuardATreePastItsTimeIsStillStopped(t *testing.T) {
	box := guardBox(t, openSandbox(t), Spec{})
	for _, c := range []struct {
		name     string
		overtime Overtime
		want     Limit
		prints   string
	}{
		{"deaf", Overtime{}, CPULimit, "warned"},
		{"deaf", Overtime{CPU: 200 * time.Millisecond}, CPULimit, "warned"},
		{"late-heap", Overtime{CPU: 10 * time.Second, FromBytes: 8 << 20, FullBytes: 64 << 20}, MemoryLimit, ""},
		{"late-heap", Overtime{CPU: 10 * time.Second, FromBytes: 48 << 20}, CPULimit, ""},
		{"late-heap", Overtime{CPU: 200 * time.Millisecond, FromBytes: 8 << 20, FullBytes: 64 << 20}, CPULimit, ""},
		{"brief-spin", Overtime{CPU: 10 * time.Second}, CPULimit, ""},
	} {
		l := limits
		l.CPU, l.Warn, l.Overtime = 100*time.Millisecond, true, c.overtime
		if r := must(box.Run(t.Context(), guard(c.name), l)); r.Exceeded != c.want || string(r.Stdout) != c.prints {
			t.Errorf("%s with %+v: %s, want %s and %q", c.name, c.overtime, describe(r), c.want, c.prints)
		}
	}
}

func TestGuardConfinement(t *testing.T) {
	home := t.TempDir()
	check(os.Chmod(home, 0o700))
	canary, tools := filepath.Join(home, "canary"), filepath.Join(home, "tools")
	check(os.Mkdir(tools, 0o777))
	check(os.Chmod(tools, 0o777))
	check(os.WriteFile(canary, nil, 0o644))
	check(os.WriteFile(tools+"/shared", nil, 0o644))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	box := guardBox(t, openSandbox(t), Spec{DiskBytes: 4 << 20, Mounts: []Mount{{tools, "/opt/tools"}}})

	for _, c := range []struct{ args, want string }{
		{"read /opt/tools/shared /etc/group /usr/local /usr/share/doc /sys /.host /proc/1/environ /opt/tools/../canary " + canary, "/opt/tools/shared\n"},
		{"write /tmp/a /a /box/a /box/guard /dev/a /etc/passwd /usr/share/zoneinfo/a /opt/tools/a /proc/self/oom_score_adj", "/tmp/a\n"},
		{"connect " + strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), ""},
		{"signal-parent", ""},
		{"descriptors", ""},
		{"calls", ""},
		{"lock /opt/tools/shared", ""},
		{"processes", "bounded"},
		{"disk", "4"},
	} {
		if r := must(box.Run(t.Context(), guard(strings.Fields(c.args)...), limits)); string(r.Stdout) != c.want || r.ExitCode != 0 {
			t.Errorf("%s: %s, want %q", c.args, describe(r), c.want)
		}
	}
	// A kernel without 32-bit support faults before the filter is asked.
	if r := must(box.Run(t.Context(), guard("foreign"), limits)); r.Signal != syscall.SIGSYS && r.Signal != syscall.SIGSEGV {
		t.Errorf("a foreign call: %s", describe(r))
	}
	r := must(box.Run(t.Context(), Command{Args: []string{"/bin/grep", "-E", "^(CapPrm|CapAmb|NoNewPrivs)", "/proc/self/status"}}, limits))
	if want := "CapPrm:\t0000000000000000\nCapAmb:\t0000000000000000\nNoNewPrivs:\t1\n"; string(r.Stdout) != want {
		t.Errorf("privileges: %s", describe(r))
	}
	r = must(box.Run(t.Context(), Command{Args: []string{"/bin/sh", "-c", "cut -d: -f1 /etc/passwd; id -un; ls /usr/share"}}, limits))
	if string(r.Stdout) != "box\nbox\nzoneinfo\n" {
		t.Errorf("the users and shared files: %s", describe(r))
	}
}

func TestGuardFacts(t *testing.T) {
	box := guardBox(t, openSandbox(t), Spec{})
	run := func(name string) Result { return must(box.Run(t.Context(), guard(name), limits)) }
	if r := run("modest"); r.PeakMemoryBytes < 16<<20 || r.PeakMemoryBytes > 32<<20 || r.Exceeded != NoLimit {
		t.Errorf("holding 16 MiB: %s", describe(r))
	}
	if r := run("brief-spin"); r.CPU < 150*time.Millisecond || r.CPU > time.Second {
		t.Errorf("spinning 150 ms: %s", describe(r))
	}
	if r := run("exit"); r.ExitCode != 7 || !r.Ended || r.PeakMemoryBytes >= 16<<20 {
		t.Errorf("exit: %s", describe(r))
	}
	if r := run("crash"); r.Signal != syscall.SIGSEGV {
		t.Errorf("crash: %s", describe(r))
	}
	if _, err := box.Run(t.Context(), Command{Args: []string{"/box/missing"}}, limits); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing program: %v", err)
	}
}

func TestGuardLeftovers(t *testing.T) {
	box := guardBox(t, openSandbox(t), Spec{})
	must(box.Run(t.Context(), guard("litter"), limits))
	if left := programs(int(box.proc.Fd())); len(left) > 0 {
		t.Errorf("processes %v survive", left)
	}
	if got := must(fs.ReadFile(box.Output(), "result")); string(got) != "kept" {
		t.Errorf("the result is %q", got)
	}
	for _, name := range []string{"link", "pipe"} {
		if _, err := box.Output().Open(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("opening %s: %v", name, err)
		}
	}
	must(box.Run(t.Context(), guard("write", "/dev/shm/left"), limits))
	check(box.Wipe())
	if r := must(box.Run(t.Context(), guard("read", "/dev/shm/left"), limits)); len(r.Stdout) > 0 {
		t.Error("shared memory survives")
	}
	if left := must(box.tmp.Readdirnames(-1)); len(left) > 0 {
		t.Errorf("files %v survive", left)
	}
}

func TestGuardResident(t *testing.T) {
	stdin, orders, err := os.Pipe()
	check(err)
	answers, report, err := os.Pipe()
	check(err)
	command := guard("resident")
	command.Stdin, command.ExtraFiles = stdin, []*os.File{report}
	process := must(guardBox(t, openSandbox(t), Spec{}).Start(t.Context(), command, limits))
	check(errors.Join(stdin.Close(), report.Close()))
	defer orders.Close()
	defer answers.Close()
	var spun time.Duration
	for _, step := range []struct{ order, want string }{{"s", "s"}, {"f", "f"}, {"w", "9 -1 w"}} {
		must(orders.WriteString(step.order))
		done := make(chan struct{})
		go func() { _, _ = answers.Read(make([]byte, 1)); close(done) }()
		r := must(process.Watch(t.Context(), limits, done))
		if step.order == "s" {
			spun = r.CPU
		}
		if r.Ended || string(r.Stdout) != step.want || spun < 120*time.Millisecond || step.order != "s" && r.CPU >= spun {
			t.Errorf("%s: %s, want %q", step.order, describe(r), step.want)
		}
		check(process.Clean())
	}
}
