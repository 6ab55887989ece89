package sandbox

import (
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// cpuWaits adds up how long a busy machine has held a box's programs up.
type cpuWaits struct {
	proc  int    // the box's
	gavel string // Gavel's own folder in the host's /proc

	boxThreads, gavelThreads threadTimes
}

// sinceLastCall counts the time that the box's threads stood in line for a CPU. If they ran at all, it adds the time
// that Gavel's did, up to the interval since the last call: a program stands still until Gavel serves its pipes.
// It misses what a thread waited between the last call and its end.
func (w *cpuWaits) sinceLastCall(interval time.Duration) time.Duration {
	box := w.boxThreads.advance(w.proc, programs(w.proc)...)
	known := w.gavelThreads != nil // at first, Gavel's figures are those of its whole life
	gavel := w.gavelThreads.advance(unix.AT_FDCWD, w.gavel)
	if !known || box.ran == 0 {
		return box.waited
	}
	return max(box.waited, min(box.waited+gavel.waited, interval))
}

type schedule struct{ ran, waited time.Duration }

func readSchedule(proc int, thread string) (schedule, bool) {
	text, _ := readAt(proc, thread+"/schedstat")
	fields := strings.Fields(text)
	if len(fields) < 2 {
		return schedule{}, false
	}
	return schedule{time.Duration(number(fields[0])), time.Duration(number(fields[1]))}, true
}

// threadTimes is the scheduler's figures as last read, by thread.
type threadTimes map[string]schedule

// advance reads the processes' threads again, and returns by how much their figures have grown.
func (t *threadTimes) advance(proc int, processes ...string) (grown schedule) {
	seen := threadTimes{}
	for _, process := range processes {
		for _, thread := range numberedEntries(proc, process+"/task") {
			if now, ok := readSchedule(proc, process+"/task/"+thread); ok {
				before := (*t)[thread]
				seen[thread] = now
				grown.ran += max(now.ran-before.ran, 0)
				grown.waited += max(now.waited-before.waited, 0)
			}
		}
	}
	*t = seen
	return grown
}
