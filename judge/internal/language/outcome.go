package language

import (
	"fmt"
	"io"
	"slices"
	"syscall"
	"time"

	"gavel/judge/internal/sandbox"
)

// Outcome is what happened in one run of a whole program.
type Outcome struct {
	sandbox.Result
	// Ending is Returned if the program exited with code 0 within its limits.
	Ending Ending
	// Cause is a sentence on any other ending.
	Cause string
}

// Explained is Stderr followed by the Cause, for a student.
func (o Outcome) Explained() []byte {
	if o.Cause == "" {
		return o.Stderr
	}
	return appendLine(slices.Clip(o.Stderr), o.Cause)
}

func unloadableOutcome() Outcome {
	result := sandbox.Result{Ended: true, EndedAt: time.Now(), ExitCode: 126} // as a shell would report it
	return Outcome{Result: result, Ending: Crashed, Cause: unloadableMessage}
}

func (r *running) interpret(result sandbox.Result) Outcome {
	failed := result.ExitCode != 0
	var answer reply
	if r.reportedMemory() || failed && r.whole.Starved != nil && r.whole.Starved.Match(result.Stderr) {
		answer.word = "memory"
	}
	o := Outcome{Result: result}
	switch o.Ending, o.Cause = limitPassed(result, r.limits, answer); {
	case o.Ending != Returned || !failed:
	case result.Signal == 0:
		o.Ending, o.Cause = Crashed, fmt.Sprintf("The program exited with code %d.", result.ExitCode)
	case result.Signal == syscall.SIGXFSZ:
		o.Ending, o.Cause = Crashed, "The program wrote a file past its size limit."
	default:
		o.Ending, o.Cause = Crashed, describeEnd(0, result.Signal)
	}
	if !r.plain && failed && r.whole.Polish != nil {
		o.Stderr = r.whole.Polish(o.Stderr)
	}
	o.Stderr = hideSourceDir(o.Stderr)
	return o
}

// reportedMemory reports whether the runtime said that it refused to allocate. No process is left, so it cannot block.
func (r *running) reportedMemory() bool {
	if r.replies == nil {
		return false
	}
	const word = "memory\n"
	said := make([]byte, len(word))
	_, err := io.ReadFull(r.replies, said)
	return err == nil && string(said) == word
}
