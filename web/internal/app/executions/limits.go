package executions

import (
	"cmp"
	"fmt"
	"time"

	"gavel/judge/execute"
	"gavel/web/internal/app/fault"
)

// Caps are the most that a client may ask for.
type Caps struct {
	execute.Limits
	Pending int           // executions of one user that are not finished
	Age     time.Duration // at which a finished one is deleted
}

// DefaultCaps are those of Judge0, which however deletes nothing.
var DefaultCaps = Caps{
	Limits: execute.Limits{
		CPUSeconds: 15, ExtraSeconds: 5, WallSeconds: 20, MemoryKB: 512000, StackKB: 128000, FileKB: 4096, Processes: 120, Runs: 20,
	},
	Pending: 100,
	Age:     7 * 24 * time.Hour,
}

// The least that a client may ask for, where that is above zero.
const (
	MinWallSeconds = 1
	MinMemoryKB    = 2048
)

// Defaults returns the limits of a request that names none.
func (c Caps) Defaults() execute.Limits {
	return execute.Limits{
		CPUSeconds: min(5, c.CPUSeconds), ExtraSeconds: min(1, c.ExtraSeconds), WallSeconds: min(10, c.WallSeconds),
		MemoryKB: min(128000, c.MemoryKB), StackKB: min(64000, c.StackKB), FileKB: min(1024, c.FileKB),
		Processes: min(60, c.Processes), Runs: 1,
	}
}

// apply refuses what is out of range. Where zero asks for no limit, it gives the cap.
func (c Caps) apply(l *execute.Limits, found *faults) {
	within(found, "cpu_time_limit", l.CPUSeconds, 0, c.CPUSeconds)
	within(found, "cpu_extra_time", l.ExtraSeconds, 0, c.ExtraSeconds)
	within(found, "wall_time_limit", l.WallSeconds, MinWallSeconds, c.WallSeconds)
	within(found, "memory_limit", l.MemoryKB, MinMemoryKB, c.MemoryKB)
	within(found, "stack_limit", l.StackKB, 0, c.StackKB)
	within(found, "max_file_size", l.FileKB, 0, c.FileKB)
	within(found, "max_processes_and_or_threads", l.Processes, 1, c.Processes)
	within(found, "number_of_runs", l.Runs, 1, c.Runs)
	l.CPUSeconds, l.StackKB, l.FileKB = cmp.Or(l.CPUSeconds, c.CPUSeconds), cmp.Or(l.StackKB, c.StackKB), cmp.Or(l.FileKB, c.FileKB)
}

func within[T int | float64](found *faults, field string, value, least, most T) {
	switch {
	case value < least:
		found.add(field, "must be greater than or equal to %v", least)
	case value > most:
		found.add(field, "must be less than or equal to %v", most)
	}
}

// faults holds what is wrong with a request. Each message goes on from its field's name.
type faults []fault.Detail

func (f *faults) add(field, format string, args ...any) {
	*f = append(*f, fault.Detail{Field: field, Message: fmt.Sprintf(format, args...)})
}

func (f *faults) addError(field string, err error) {
	if err != nil {
		f.add(field, "%v", err)
	}
}
