package icpc

import (
	"fmt"
	"strings"
)

// maxCauses is how many faults an Error spells out.
const maxCauses = 50

// Error says why a package is refused. It is safe to show.
type Error struct {
	// Causes each start with the file at fault, if there is one.
	Causes []string
	// TooLarge says that the package passes a limit on size, file count or expansion.
	TooLarge bool
	// NeedsEncoding says that some file would be read if its encoding were named.
	NeedsEncoding bool
}

func (e *Error) Error() string {
	return strings.Join(e.Causes, "\n")
}

func refusal(format string, args ...any) *Error {
	return &Error{Causes: []string{printable(fmt.Sprintf(format, args...))}}
}

func tooLarge(format string, args ...any) *Error {
	err := refusal(format, args...)
	err.TooLarge = true
	return err
}

// printable keeps a package's names from carrying control characters or much text into a message.
func printable(text string) string {
	const longest = 600
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text, "?"))
}

func newError(causes []string) *Error {
	if more := len(causes) - maxCauses; more > 0 {
		causes = append(causes[:maxCauses], fmt.Sprintf("and %d more", more))
	}
	return &Error{Causes: causes}
}
