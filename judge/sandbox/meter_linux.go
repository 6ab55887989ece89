package sandbox

import (
	"time"

	"golang.org/x/sys/unix"
)

// A meter measures one process tree: a cgroup where there is one, otherwise a sampler.
type meter interface {
	// read takes the tree's exitReport once there is one.
	read(exit *exitReport) (usage, error)
	resetPeak()
	close()
}

type usage struct {
	cpu         time.Duration // since the tree's start
	peakBytes   int64         // since resetPeak
	outOfMemory bool
}

// sampler measures a tree through the box's /proc.
type sampler struct {
	proc, tmp  int
	limitBytes int64
	// What earlier trees in the box left behind.
	earlierCPU  time.Duration
	earlierDisk int64

	usage
	wasReset bool
}

func newSampler(proc, tmp int, limits Limits) *sampler {
	s := &sampler{proc: proc, tmp: tmp, limitBytes: limits.MemoryBytes, earlierCPU: readStat(proc, "1").childrenCPU}
	s.earlierDisk = s.diskBytes()
	return s
}

func (s *sampler) read(exit *exitReport) (usage, error) {
	if exit != nil {
		s.cpu = exit.CPU
		if !s.wasReset {
			s.peakBytes = max(s.peakBytes, exit.MaxRSSBytes)
		}
		s.peakBytes = max(s.peakBytes, s.diskBytes()-s.earlierDisk)
	} else {
		s.sample()
	}
	s.outOfMemory = s.peakBytes > s.limitBytes
	return s.usage, nil
}

func (s *sampler) sample() {
	// Parents are read before their children, so that a child reaped meanwhile is missed once, never counted twice.
	cpu := readStat(s.proc, "1").childrenCPU - s.earlierCPU
	pids := programs(s.proc)
	for _, pid := range pids {
		stat := readStat(s.proc, pid)
		cpu += stat.cpu + stat.childrenCPU
	}
	s.cpu = max(s.cpu, cpu)

	disk := max(s.diskBytes()-s.earlierDisk, 0)
	memory := disk + s.sumKiB(pids, "status", "RssAnon:", "VmSwap:", "VmPTE:")<<10
	if len(pids) > 1 && memory > s.limitBytes {
		// The cheap sum counts the pages that forked processes share once for each.
		memory = disk + (s.sumKiB(pids, "smaps_rollup", "Pss_Anon:", "SwapPss:")+s.sumKiB(pids, "status", "VmPTE:"))<<10
	}
	s.peakBytes = max(s.peakBytes, memory)
}

func (s *sampler) sumKiB(pids []string, file string, keys ...string) int64 {
	var total int64
	for _, pid := range pids {
		// A process whose main thread has ended shows its memory only under its other threads.
		for _, thread := range numberedEntries(s.proc, pid+"/task") {
			text, _ := readAt(s.proc, pid+"/task/"+thread+"/"+file)
			before := total
			for _, key := range keys {
				total += field(text, key)
			}
			if total > before {
				break
			}
		}
	}
	return total
}

func (s *sampler) diskBytes() int64 {
	var disk unix.Statfs_t
	_ = unix.Fstatfs(s.tmp, &disk)
	return int64(disk.Blocks-disk.Bfree) * disk.Bsize
}

func (s *sampler) resetPeak() {
	s.peakBytes, s.wasReset = 0, true
}

func (s *sampler) close() {}
