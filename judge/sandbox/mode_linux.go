package sandbox

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

func describeMode(cgroups *cgroupTree, whyNoCgroups error) Mode {
	who := "user namespaces"
	if os.Geteuid() == 0 {
		who = "root"
	}
	if cgroups == nil {
		return Mode{Name: who + ", no cgroups", Weaker: []string{
			fmt.Sprintf("There is no cgroup to use (%v). To get one, start Gavel under `systemd-run --user --scope -p Delegate=yes` "+
				"(as root, without --user), or put Delegate=yes in its service.", whyNoCgroups),
			"Memory is sampled every 10 ms: a program can pass its limit for that long, and a short peak spread over several processes can be missed.",
			"The kernel's memory for a program's pipes is not counted; it is bounded by the limits on open files and processes.",
			"The CPU time of a runtime that serves several tests is measured in steps of 10 ms.",
			"Programs cannot use anonymous shared memory or memfd, or handle SIGCHLD, which would hide memory and CPU time.",
		}}
	}
	mode := Mode{Name: who + ", cgroup v1"}
	if cgroups.unified {
		mode.Name = who + ", cgroup v2"
	}
	var machine unix.Sysinfo_t
	if unix.Sysinfo(&machine) == nil && machine.Totalswap > 0 && !cgroups.limitsSwap {
		mode.Weaker = append(mode.Weaker, "The kernel does not count swap, so a program can hold more than its memory limit. Turn swap off, or boot with swapaccount=1.")
	}
	return mode
}

// unavailable turns the failure to run a first program into advice.
func unavailable(err error) *UnavailableError {
	setting := func(name string) string {
		value, _ := os.ReadFile("/proc/sys/" + name)
		return strings.TrimSpace(string(value))
	}
	_, dockerErr := os.Stat("/.dockerenv")
	remedy := "Run Gavel as root, or allow this user to create user namespaces."
	switch root := os.Geteuid() == 0; {
	case errors.Is(err, errOldKernel):
		remedy = "Upgrade the kernel, or run `gavel worker` on a newer machine."
	case dockerErr == nil:
		remedy = "In a container, judge in a service with the settings of `worker` in docker-compose.yml."
	case root:
		remedy = "Give Gavel the capabilities that docs/sandbox.md lists, and lift RestrictNamespaces= and SystemCallFilter= from its service."
	case setting("kernel/apparmor_restrict_unprivileged_userns") == "1":
		remedy = "AppArmor restricts user namespaces here: give Gavel the profile in docs/sandbox.md, or run it as root."
	case setting("kernel/unprivileged_userns_clone") == "0":
		remedy = "Run `sudo sysctl kernel.unprivileged_userns_clone=1`, or run Gavel as root."
	case setting("user/max_user_namespaces") == "0":
		remedy = "Run `sudo sysctl user.max_user_namespaces=10000`, or run Gavel as root."
	}
	return &UnavailableError{Reason: fmt.Sprintf("No sandbox could be made (%v).", err), Remedy: remedy}
}

var errOldKernel = errors.New("the sandbox needs Linux 5.14 or later")

// checkKernel refuses kernels that count RLIMIT_NPROC per user instead of per user namespace.
func checkKernel() error {
	var name unix.Utsname
	if err := unix.Uname(&name); err != nil {
		return err
	}
	release := unix.ByteSliceToString(name.Release[:])
	var major, minor int
	if _, err := fmt.Sscanf(release, "%d.%d", &major, &minor); err != nil || major < 5 || major == 5 && minor < 14 {
		return fmt.Errorf("%w, not %s", errOldKernel, release)
	}
	return nil
}
