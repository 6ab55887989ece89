package icpc

import "testing"

func TestExercismsMarksAreNotShown(t *testing.T) {
	got := withoutExercismMarks("# Instructions append\n\nText.\n\n~~~~exercism/note\nOne.\nTwo.\n~~~~\n\nMore.\n")
	if want := "Text.\n\n> One.\n> Two.\n\nMore.\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
