package judge

import (
	"fmt"
	"slices"
)

// Level says how a Check came out.
type Level string

// The levels. Only Failed blocks publishing.
const (
	Passed  Level = "passed"
	Warning Level = "warning"
	Failed  Level = "failed"
)

// Check is one finding about a problem, with the input that shows it, if one does.
type Check struct {
	Name    string `json:"name"`
	Level   Level  `json:"level"`
	Message string `json:"message"`
	Input   string `json:"input,omitempty"`
}

// Report is the result of verifying a problem.
type Report struct {
	Checks []Check `json:"checks"`
	// SuggestedTimeMS is a limit, before any language's factor, that leaves the accepted solutions room. Zero if none ran.
	SuggestedTimeMS int `json:"suggested_time_ms,omitempty"`
}

// Sound reports whether no check failed.
func (r Report) Sound() bool {
	return !slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Level == Failed })
}

// Add appends a check.
func (r *Report) Add(name string, level Level, input, format string, args ...any) {
	r.Checks = append(r.Checks, Check{Name: name, Level: level, Input: input, Message: fmt.Sprintf(format, args...)})
}
