package ui

import (
	"context"
	"testing"
)

func TestRelabel(t *testing.T) {
	ctx := context.WithValue(t.Context(), labelsKey{}, map[string]string{
		"max_attempts": "Attempts", "due_at": "Due", "opens_at": "Opens", "count": "How many", "title": "Title", "code": "Join code",
	})
	form := Form{Errors: map[string]string{"count": "x", "title": "x", "code": "x"}}
	for message, want := range map[string]string{
		"max_attempts must be 1 or more.":      "“Attempts” must be 1 or more.",
		"due_at must be after opens_at.":       "“Due” must be after “Opens”.",
		"Count must be between 1 and 9.":       "“How many” must be between 1 and 9.",
		"Title is missing.":                    "Title is missing.",
		"Code judging is off.":                 "Code judging is off.",
		"This does not count.":                 "This does not count.",
		`due_at "due_at \" due_at" is no time`: `“Due” "due_at \" due_at" is no time`,
		"my_list must be sorted.":              "my_list must be sorted.",
	} {
		if got := Relabel(ctx, form, message); got != want {
			t.Errorf("%s\n got %s\nwant %s", message, got, want)
		}
	}
}
