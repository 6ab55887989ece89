package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestGavelsWaitsCountOnlyForAnActiveProgram(t *testing.T) {
	proc, gavel := t.TempDir(), t.TempDir()
	folder := must(os.Open(proc))
	defer folder.Close()
	waits := cpuWaits{proc: int(folder.Fd()), gavel: gavel}
	write := func(process string, ran, waited time.Duration) {
		check(os.MkdirAll(filepath.Join(process, "task", "2"), 0o755))
		check(os.WriteFile(filepath.Join(process, "task", "2", "schedstat"), fmt.Appendf(nil, "%d %d 1\n", ran, waited), 0o644))
	}
	const interval = 50
	for _, step := range []struct {
		name                           string
		ran, waited, gavelWaited, want time.Duration
	}{
		{"Gavel's past", 1, 5, 1000, 5},
		{"both wait", 2, 15, 1020, 30},
		{"the program sleeps", 2, 15, 1060, 0},
		{"many of Gavel's threads wait", 3, 15, 2000, interval},
	} {
		write(filepath.Join(proc, "2"), step.ran, step.waited)
		write(gavel, 1, step.gavelWaited)
		if got := waits.sinceLastCall(interval); got != step.want {
			t.Errorf("%s: %d, want %d", step.name, got, step.want)
		}
	}
}
