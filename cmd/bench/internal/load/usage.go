package load

import (
	"errors"
	"time"

	"github.com/prometheus/procfs"
)

func statOf(pid int) (procfs.ProcStat, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}, err
	}
	return process.Stat()
}

func residentMB(pid int) (float64, error) {
	stat, err := statOf(pid)
	return float64(stat.ResidentMemory()) / 1e6, err
}

// usage is CPU time.
type usage struct{ server, postgres time.Duration }

// usageDuring returns what the server's own process and all of Postgres spend while work runs.
func (s *site) usageDuring(work func() error) (usage, error) {
	before, err := s.usage()
	if err != nil {
		return usage{}, err
	}
	if err := work(); err != nil {
		return usage{}, err
	}
	after, err := s.usage()
	return usage{after.server - before.server, after.postgres - before.postgres}, err
}

func (s *site) usage() (usage, error) {
	postmaster, err := s.PostgresPID()
	server, serverErr := statOf(s.server.PID())
	processes, listErr := procfs.AllProcs()
	if err := errors.Join(err, serverErr, listErr); err != nil {
		return usage{}, err
	}
	const tick = 10 * time.Millisecond
	used := usage{server: time.Duration(server.UTime+server.STime) * tick}
	for _, process := range processes {
		// One that has just ended is counted among its parent's children.
		if stat, err := process.Stat(); err == nil && (stat.PID == postmaster || stat.PPID == postmaster) {
			used.postgres += time.Duration(int(stat.UTime+stat.STime)+stat.CUTime+stat.CSTime) * tick
		}
	}
	return used, nil
}
