package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	controllers = "+memory +pids"
	// selfCgroup is where Gavel moves itself on v2, on which a cgroup holds processes or controlled cgroups, not both.
	selfCgroup = "gavel-self"
)

// ownCgroup finds the cgroup that Gavel was started in.
func ownCgroup() (folders cgroupFolders, unified bool, err error) {
	membership, membershipErr := os.ReadFile("/proc/self/cgroup")
	mounts, mountsErr := os.ReadFile("/proc/self/mountinfo")
	if err := errors.Join(membershipErr, mountsErr); err != nil {
		return folders, false, err
	}
	find := func(controller string) string { return cgroupFolder(string(membership), string(mounts), controller) }
	folders = cgroupFolders{memory: find("memory"), pids: find("pids"), cpu: find("cpuacct")}
	if !slices.Contains(folders.distinct(), "") {
		return folders, false, nil
	}
	folder := find("")
	if folder == "" {
		return folders, false, errors.New("the memory, pids and cpuacct controllers are not mounted")
	}
	if filepath.Base(folder) == selfCgroup {
		folder = filepath.Dir(folder)
	}
	return cgroupFolders{folder, folder, folder}, true, nil
}

// cgroupFolder returns the process's folder under a v1 controller, or under v2 for "". It is empty if there is none.
func cgroupFolder(membership, mounts, controller string) string {
	names := func(list string) bool { return slices.Contains(strings.Split(list, ","), controller) }
	var path string
	for line := range strings.Lines(membership) {
		if parts := strings.SplitN(strings.TrimSuffix(line, "\n"), ":", 3); len(parts) == 3 && names(parts[1]) {
			path = parts[2]
		}
	}
	if path == "" || strings.HasPrefix(path, "/..") {
		return ""
	}
	for line := range strings.Lines(mounts) {
		before, after, _ := strings.Cut(line, " - ")
		place, kind := strings.Fields(before), strings.Fields(after)
		if len(place) < 5 || len(kind) < 3 {
			continue
		}
		if controller == "" && kind[0] == "cgroup2" || kind[0] == "cgroup" && names(kind[2]) {
			// In a container, the mount shows only a part of the hierarchy.
			if below, err := filepath.Rel(place[3], path); err == nil && filepath.IsLocal(below) {
				return filepath.Join(place[4], below)
			}
		}
	}
	return ""
}

// enableControllers lets the cgroups below a v2 folder be limited.
func enableControllers(folder string) error {
	available, err := os.ReadFile(filepath.Join(folder, "cgroup.controllers"))
	if err != nil {
		return err
	}
	if names := strings.Fields(string(available)); !slices.Contains(names, "memory") || !slices.Contains(names, "pids") {
		return fmt.Errorf("%s lacks the memory and pids controllers", folder)
	}
	// A child of Gavel may be born in the folder while the others are moved.
	for range 5 {
		if err = writeSetting(folder, "cgroup.subtree_control", controllers); !errors.Is(err, unix.EBUSY) {
			break
		}
		if err := moveSelfDown(folder); err != nil {
			return err
		}
	}
	return err
}

// moveSelfDown moves Gavel and its children, such as its Postgres, unless the folder holds anyone else's process.
func moveSelfDown(folder string) error {
	members, err := os.ReadFile(filepath.Join(folder, "cgroup.procs"))
	if err != nil {
		return err
	}
	pids := strings.Fields(string(members))
	if slices.ContainsFunc(pids, isForeign) {
		return fmt.Errorf("%s is shared with other programs", folder)
	}
	self := filepath.Join(folder, selfCgroup)
	if err := unix.Mkdir(self, 0o755); err != nil && !errors.Is(err, unix.EEXIST) {
		return fmt.Errorf("%s cannot be written: %w", folder, err)
	}
	for _, pid := range pids {
		if err := writeSetting(self, "cgroup.procs", pid); err != nil && !errors.Is(err, unix.ESRCH) {
			return err
		}
	}
	return nil
}

// isForeign reports whether a process is neither this one nor descended from it.
func isForeign(pid string) bool {
	for pid != strconv.Itoa(os.Getpid()) {
		status, err := readAt(unix.AT_FDCWD, "/proc/"+pid+"/status")
		if err != nil {
			return true
		}
		pid = strconv.FormatInt(field(status, "PPid:"), 10)
	}
	return false
}
