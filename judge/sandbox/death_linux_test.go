package sandbox

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestGuardGavelKilled(t *testing.T) {
	const victimVariable = "SANDBOX_TEST_VICTIM"
	live := openSandbox(t)
	if os.Getenv(victimVariable) != "" {
		if live.cgroups != nil {
			fmt.Print(filepath.Base(live.cgroups.folders.memory))
		}
		fmt.Println()
		command := guard("sleep")
		command.Stdout = os.Stdout
		must(guardBox(t, live, Spec{}).Run(t.Context(), command, limits))
		return
	}
	output, theirs, err := os.Pipe()
	check(err)
	defer output.Close()
	victim := exec.Command("/proc/self/exe", "-test.run=^TestGuardGavelKilled$")
	victim.Env, victim.Stdout = append(os.Environ(), victimVariable+"=1"), theirs
	check(victim.Start())
	check(theirs.Close())
	lines := bufio.NewScanner(output)
	lines.Scan()
	tree := lines.Text()
	if lines.Scan(); lines.Text() != "asleep" {
		t.Fatalf("the victim printed %q, %q", tree, lines.Text())
	}
	check(victim.Process.Kill())
	_ = victim.Wait()
	// The pipe ends when the program does, which left alone sleeps for longer than this.
	check(output.SetReadDeadline(time.Now().Add(10 * time.Second)))
	if _, err := io.ReadAll(output); err != nil {
		t.Errorf("the program outlived Gavel: %v", err)
	}

	openSandbox(t)
	if live.cgroups != nil {
		for _, folder := range live.cgroups.folders.distinct() {
			// Another Gavel on this machine may be in the middle of sweeping it.
			if !waitUntil(func() bool { _, err := os.Stat(filepath.Join(folder, "..", tree)); return os.IsNotExist(err) }) {
				t.Errorf("%s was not swept", tree)
			}
		}
	}
	if r := must(guardBox(t, live, Spec{}).Run(t.Context(), guard("exit"), limits)); r.ExitCode != 7 {
		t.Errorf("after the sweep, a live sandbox gives %s", describe(r))
	}
}
