package languages

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"time"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
)

// Outcome is what happened in one run of a standard-input program.
type Outcome struct {
	sandbox.Result
	// Ending is Returned if the program exited with code 0 within its limits.
	Ending Ending
	// Cause is a sentence on any other ending, unless Stderr has it.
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
	answer := reply{word: r.lastWord()}
	if failed && matches(r.stdio.Starved, result.Stderr) {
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
	if !r.plain && failed && r.stdio.Polish != nil {
		o.Stderr = r.stdio.Polish(o.Stderr)
	}
	o.Stderr = kit.HideSourceDir(o.Stderr)
	if o.Ending == Crashed && (answer.word == "error" || matches(r.stdio.Explained, o.Stderr)) {
		o.Cause = ""
	}
	return o
}

// lastWord is the runtime's reply, if it wrote one. No process is left, so it cannot block.
func (r *running) lastWord() string {
	if r.replies == nil {
		return ""
	}
	said := make([]byte, 16)
	n, _ := r.replies.Read(said)
	if word, _, ended := strings.Cut(string(said[:n]), "\n"); ended {
		return word
	}
	return ""
}
