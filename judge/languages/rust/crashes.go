package rust

import (
	"fmt"
	"regexp"
	"strings"

	"gavel/judge/languages/kit"
)

const thread = `thread '[^'\n]*'(?: \(\d+\))?`

var (
	backtraceHint = regexp.MustCompile("(?m)^note: run with `RUST_BACKTRACE.*\n")
	overflow      = regexp.MustCompile(`\n?` + thread + ` has overflowed its stack\nfatal runtime error: stack overflow.*`)
	panicked      = regexp.MustCompile(`(?:\n?` + thread + ` )?panicked at (.+:\d+:\d+):\n(.*)`)
	// Before Rust 1.73, the message came first.
	oldPanic = regexp.MustCompile(`(?s)panicked at '(.*?)', (\S+:\d+:\d+)`)
	// wrapped matches a usize that has gone below zero.
	wrapped = regexp.MustCompile(`\b184467440\d{11}\b`)

	explained = regexp.MustCompile(`(?m)Stack overflow: the recursion|he program panicked( at .*)?:$`)
)

// causes name a panic by its message. The first that fits wins.
var causes = []struct {
	message *regexp.Regexp
	words   string
}{
	{regexp.MustCompile(`(?i)out of bounds|out of range|^slice index starts at|index \(is \d+\) should be`), "Index out of range"},
	{regexp.MustCompile(`divide by zero|divisor of zero`), "Division by zero"},
	{regexp.MustCompile(`^assertion `), "Failed assertion"},
	{regexp.MustCompile(`Parse(Int|Float)Error`), "Not a number"},
	{regexp.MustCompile("on a `None` value"), "Missing value"},
	{regexp.MustCompile("on an `Err` value"), "Unhandled error"},
	{regexp.MustCompile(`no entry found for key`), "Missing key"},
	{regexp.MustCompile(`already (mutably )?borrowed`), "Clashing borrows of a RefCell"},
	{regexp.MustCompile(`^capacity overflow`), "A size that is negative or far too large"},
	{regexp.MustCompile(`^attempt to .* with overflow`), "Arithmetic overflow"},
}

// ExplainCrash is the Polish of a program's standard error.
func ExplainCrash(stderr []byte) []byte {
	stderr = backtraceHint.ReplaceAll(stderr, nil)
	stderr = overflow.ReplaceAll(stderr, []byte("Stack overflow: the recursion is too deep, or a local array too large."))
	stderr = oldPanic.ReplaceAll(stderr, []byte("panicked at $2:\n$1"))
	return panicked.ReplaceAllFunc(stderr, func(report []byte) []byte {
		parts := panicked.FindSubmatch(report)
		return []byte(explainPanic(string(parts[1]), string(parts[2])))
	})
}

func explainPanic(place, message string) string {
	opening := "The program panicked"
	for _, cause := range causes {
		if cause.message.MatchString(message) {
			opening = cause.words + ": the program panicked"
			break
		}
	}
	if strings.HasPrefix(place, kit.SourceDir) { // a line of the standard library helps nobody
		opening += " at " + place
	}
	if wrapped.MatchString(message) {
		message += "\nA number this large comes from a usize that went below zero."
	}
	return fmt.Sprintf("%s:\n%s", opening, message)
}
