//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gavel/cmd/internal/rig"
)

// stopAndSearch stops the servers and workers in good order, and describes all that outlasts them.
func (s *site) stopAndSearch() (left []string, err error) {
	for _, p := range slices.Concat(s.workers, s.servers) {
		s.noteCgroups(p)
		if err := p.Stop(); err != nil {
			left = append(left, err.Error())
		}
	}
	postgres, err := s.rig.PostgresPID()
	if err != nil {
		return nil, err
	}
	now, err := mounts()
	for _, mount := range now {
		if !slices.Contains(s.mounts, mount) {
			left = append(left, "the mount "+mount)
		}
	}
	for _, path := range slices.Concat(s.cgroups, glob(s.workerDisk.path("tmp/*")), glob(s.workerDisk.path("cache/*/*.draft"))) {
		if _, err := os.Lstat(path); err == nil {
			left = append(left, path)
		}
	}
	return append(left, strayChildren(postgres)...), err
}

// strayChildren describes those that live, but for Postgres and its watchdog.
func strayChildren(postgres int) (strays []string) {
	for _, pid := range childrenOf(os.Getpid()) {
		// The command line of a process that has ended is empty.
		command, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
		if args := strings.Split(string(command), "\x00"); len(command) > 0 && pid != postgres && !slices.Contains(args, "gavel-watchdog") {
			strays = append(strays, fmt.Sprintf("the process %d %q", pid, args))
		}
	}
	return strays
}

func childrenOf(parent int) (children []int) {
	for _, file := range glob("/proc/[0-9]*/status") {
		status, _ := os.ReadFile(file) // The process may have ended.
		pid, err := strconv.Atoi(filepath.Base(filepath.Dir(file)))
		if err == nil && strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", parent)) {
			children = append(children, pid)
		}
	}
	return children
}

// noteCgroups tells a worker's cgroups from those of other Gavels on the machine: it holds them open.
func (s *site) noteCgroups(worker *rig.Process) {
	for _, descriptor := range glob(fmt.Sprintf("/proc/%d/fd/*", worker.PID())) {
		if path, err := os.Readlink(descriptor); err == nil && strings.HasPrefix(filepath.Base(path), "gavel-runs-") {
			s.cgroups = append(s.cgroups, path)
		}
	}
}

func mounts() ([]string, error) {
	table, err := os.ReadFile("/proc/self/mountinfo")
	return strings.Split(string(table), "\n"), err
}

func glob(pattern string) []string {
	matches, _ := filepath.Glob(pattern) // The patterns are well formed.
	return matches
}
