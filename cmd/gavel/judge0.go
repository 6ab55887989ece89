package main

import (
	"time"

	"gavel/web"
)

// judge0Flags has the fields of web.Judge0. The variables are spelled out, since kong would derive JUDGE_0.
type judge0Flags struct {
	MaxCPUSeconds   float64       `name:"judge0-max-cpu-time-limit" env:"GAVEL_JUDGE0_MAX_CPU_TIME_LIMIT" placeholder:"SECONDS" help:"Most CPU time that a Judge0 client may ask for (15)."`
	MaxExtraSeconds float64       `name:"judge0-max-cpu-extra-time" env:"GAVEL_JUDGE0_MAX_CPU_EXTRA_TIME" placeholder:"SECONDS" help:"Most time to run on after that (5)."`
	MaxWallSeconds  float64       `name:"judge0-max-wall-time-limit" env:"GAVEL_JUDGE0_MAX_WALL_TIME_LIMIT" placeholder:"SECONDS" help:"Most wall time (20)."`
	MaxMemoryKB     int           `name:"judge0-max-memory-limit" env:"GAVEL_JUDGE0_MAX_MEMORY_LIMIT" placeholder:"KB" help:"Most memory (512000)."`
	MaxStackKB      int           `name:"judge0-max-stack-limit" env:"GAVEL_JUDGE0_MAX_STACK_LIMIT" placeholder:"KB" help:"Largest stack (128000)."`
	MaxFileKB       int           `name:"judge0-max-file-size" env:"GAVEL_JUDGE0_MAX_FILE_SIZE" placeholder:"KB" help:"Largest output or file (4096)."`
	MaxProcesses    int           `name:"judge0-max-processes" env:"GAVEL_JUDGE0_MAX_PROCESSES" placeholder:"N" help:"Most processes and threads (120)."`
	MaxRuns         int           `name:"judge0-max-number-of-runs" env:"GAVEL_JUDGE0_MAX_NUMBER_OF_RUNS" placeholder:"N" help:"Most runs of one Judge0 submission (20)."`
	MaxQueueSize    int           `name:"judge0-max-queue-size" env:"GAVEL_JUDGE0_MAX_QUEUE_SIZE" placeholder:"N" help:"Most unfinished Judge0 submissions of one user (100)."`
	MaxAge          time.Duration `name:"judge0-max-age" env:"GAVEL_JUDGE0_MAX_AGE" placeholder:"DURATION" help:"How long a Judge0 submission is kept (168h)."`
}

func (f judge0Flags) config() web.Judge0 { return web.Judge0(f) }
