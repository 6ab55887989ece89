package judge0

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/app/executions"
)

type status int

const (
	inQueue status = iota + 1
	processing
	accepted
	wrongAnswer
	timeLimitExceeded
	compilationError
	segmentationFault
	fileTooLarge
	arithmeticFault
	aborted
	nonZeroExit
	otherRuntimeError
	internalError
	execFormatError
)

func (s status) String() string {
	return [...]string{
		inQueue: "In Queue", processing: "Processing", accepted: "Accepted", wrongAnswer: "Wrong Answer",
		timeLimitExceeded: "Time Limit Exceeded", compilationError: "Compilation Error",
		segmentationFault: "Runtime Error (SIGSEGV)", fileTooLarge: "Runtime Error (SIGXFSZ)",
		arithmeticFault: "Runtime Error (SIGFPE)", aborted: "Runtime Error (SIGABRT)", nonZeroExit: "Runtime Error (NZEC)",
		otherRuntimeError: "Runtime Error (Other)", internalError: "Internal Error", execFormatError: "Exec Format Error",
	}[s]
}

func (s status) object() object { return object{"id": int(s), "description": s.String()} }

func listStatuses(c echo.Context, _ executions.Client) error {
	var all []object
	for s := inQueue; s <= execFormatError; s++ {
		all = append(all, s.object())
	}
	return c.JSON(http.StatusOK, all)
}

// The workers run Linux, whatever this server runs.
var statusBySignal = map[int]status{6: aborted, 8: arithmeticFault, 11: segmentationFault, 25: fileTooLarge}

// statusOf also gives the submission's message, if it has one.
func statusOf(e *executions.Execution) (status, string) {
	switch result := e.Result; {
	case !e.Started:
		return inQueue, ""
	case e.FinishedAt == nil:
		return processing, ""
	case result.Verdict == judge.Accepted:
		return accepted, ""
	case result.Verdict == judge.WrongAnswer:
		return wrongAnswer, ""
	case result.Verdict == judge.CompileError:
		return compilationError, ""
	case result.OutOfWallTime:
		return timeLimitExceeded, "Time limit exceeded (wall clock)"
	case result.Verdict == judge.TimeLimitExceeded:
		return timeLimitExceeded, "Time limit exceeded"
	case result.Verdict == judge.MemoryLimitExceeded:
		return otherRuntimeError, "Memory limit exceeded"
	case result.Verdict == judge.OutputLimitExceeded:
		return fileTooLarge, "Output limit exceeded"
	case result.Signal != 0:
		return cmp.Or(statusBySignal[result.Signal], otherRuntimeError), fmt.Sprintf("Caught fatal signal %d", result.Signal)
	case result.Verdict == judge.RuntimeError:
		return nonZeroExit, fmt.Sprintf("Exited with error status %d", result.ExitCode)
	}
	return internalError, cmp.Or(e.Fault, "The judge could not run this. Tell its operator.")
}
