package web

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/judge/execute"
	"gavel/web/internal/app"
	"gavel/web/internal/app/executions"
	"gavel/web/internal/judge0"
)

// Judge0 caps the limits that clients of the Judge0 API may ask for. A zero field takes the default given beside it.
type Judge0 struct {
	MaxCPUSeconds   float64       // 15
	MaxExtraSeconds float64       // 5
	MaxWallSeconds  float64       // 20
	MaxMemoryKB     int           // 512000
	MaxStackKB      int           // 128000
	MaxFileKB       int           // 4096
	MaxProcesses    int           // 120
	MaxRuns         int           // 20
	MaxQueueSize    int           // unfinished submissions of one user; 100
	MaxAge          time.Duration // at which a submission is deleted; a week
}

func (j Judge0) caps() executions.Caps {
	usual := executions.DefaultCaps
	return executions.Caps{
		Limits: execute.Limits{
			CPUSeconds: cmp.Or(j.MaxCPUSeconds, usual.CPUSeconds), ExtraSeconds: cmp.Or(j.MaxExtraSeconds, usual.ExtraSeconds),
			WallSeconds: cmp.Or(j.MaxWallSeconds, usual.WallSeconds), MemoryKB: cmp.Or(j.MaxMemoryKB, usual.MemoryKB),
			StackKB: cmp.Or(j.MaxStackKB, usual.StackKB), FileKB: cmp.Or(j.MaxFileKB, usual.FileKB),
			Processes: cmp.Or(j.MaxProcesses, usual.Processes), Runs: cmp.Or(j.MaxRuns, usual.Runs),
		},
		Pending: cmp.Or(j.MaxQueueSize, usual.Pending), Age: cmp.Or(j.MaxAge, usual.Age),
	}
}

func (j Judge0) validate() error {
	const hour, mostKB, mostFileKB, most = 3600, 64 << 20, 64 << 10, 100_000
	caps := j.caps()
	return errors.Join(
		judge0Cap("cpu-time-limit", caps.CPUSeconds, 0, hour),
		judge0Cap("cpu-extra-time", caps.ExtraSeconds, 0, hour),
		judge0Cap("wall-time-limit", caps.WallSeconds, executions.MinWallSeconds, hour),
		judge0Cap("memory-limit", caps.MemoryKB, executions.MinMemoryKB, mostKB),
		judge0Cap("stack-limit", caps.StackKB, 1, mostKB),
		judge0Cap("file-size", caps.FileKB, 1, mostFileKB),
		judge0Cap("processes", caps.Processes, 1, most),
		judge0Cap("number-of-runs", caps.Runs, 1, most),
		judge0Cap("queue-size", caps.Pending, 1, most),
		judge0Cap("age", caps.Age, time.Minute, 876000*time.Hour),
	)
}

func judge0Cap[T cmp.Ordered](name string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("--judge0-max-%s is %v, and must be from %v to %v", name, value, least, most)
}

func (j Judge0) mount(e *echo.Echo, a *app.App) {
	a.Executions.Caps = j.caps()
	judge0.Mount(e, a)
}
