package judge0

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/judge/execute"
	"gavel/web/internal/app/executions"
)

// version is the release of Judge0 whose API this is. Its SDK chooses language IDs by it.
const version = "1.13.1"

func (s server) about(c echo.Context, _ executions.Client) error {
	return c.JSON(http.StatusOK, object{
		"version": version, "homepage": cmp.Or(s.app.PublicURL, "http://"+c.Request().Host), "source_code": "", "maintainer": "Gavel",
	})
}

func showVersion(c echo.Context, _ executions.Client) error { return c.String(http.StatusOK, version) }

func (s server) workers(c echo.Context, client executions.Client) error {
	load, err := s.app.Executions.Load(c.Request().Context(), client)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, []object{{
		"queue": version, "size": load.Waiting, "available": load.Slots,
		"idle": max(load.Slots-load.Running, 0), "working": load.Running, "paused": 0, "failed": 0,
	}})
}

func (s server) configInfo(c echo.Context, _ executions.Client) error {
	caps := s.app.Executions.Caps
	usual := caps.Defaults()
	return c.JSON(http.StatusOK, object{
		"cpu_time_limit": usual.CPUSeconds, "max_cpu_time_limit": caps.CPUSeconds,
		"cpu_extra_time": usual.ExtraSeconds, "max_cpu_extra_time": caps.ExtraSeconds,
		"wall_time_limit": usual.WallSeconds, "max_wall_time_limit": caps.WallSeconds,
		"memory_limit": usual.MemoryKB, "max_memory_limit": caps.MemoryKB,
		"stack_limit": usual.StackKB, "max_stack_limit": caps.StackKB,
		"max_file_size": usual.FileKB, "max_max_file_size": caps.FileKB,
		"max_processes_and_or_threads": usual.Processes, "max_max_processes_and_or_threads": caps.Processes,
		"number_of_runs": usual.Runs, "max_number_of_runs": caps.Runs,
		"max_queue_size": caps.Pending, "max_submission_batch_size": executions.MaxBatch, "max_extract_size": execute.MaxArchiveKB,
		"callbacks_max_tries": 3, "callbacks_timeout": 5, "submission_cache_duration": 0,
		"allowed_languages_for_compile_options": []string{},

		"enable_wait_result": true, "enable_compiler_options": true, "enable_command_line_arguments": true,
		"enable_callbacks": true, "enable_additional_files": true, "enable_batched_submissions": true, "enable_submission_delete": true,
		"allow_enable_per_process_and_thread_time_limit": true, "allow_enable_per_process_and_thread_memory_limit": true,

		"enable_per_process_and_thread_time_limit": false, "enable_per_process_and_thread_memory_limit": false,
		"allow_enable_network": false, "enable_network": false,
		"maintenance_mode": false, "redirect_stderr_to_stdout": false, "use_docs_as_homepage": false,
	})
}
