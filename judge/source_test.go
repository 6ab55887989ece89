package judge

import (
	"bytes"
	"errors"
	"testing"
)

func TestCleanSource(t *testing.T) {
	for _, saved := range []string{"a\né\n", "\ufeffa\r\né\r\n", "a\ré\r", "\xff\xfea\x00\r\x00\n\x00\xe9\x00\n\x00", "\xfe\xff\x00a\x00\n\x00\xe9\x00\n"} {
		if got, err := CleanSource([]byte(saved)); string(got) != "a\né\n" || err != nil {
			t.Errorf("%q gave %q, %v", saved, got, err)
		}
	}
	if _, err := CleanSource([]byte("\ufeff \r\n")); !errors.Is(err, ErrSourceEmpty) {
		t.Errorf("blank: %v", err)
	}
	if _, err := CleanSource(bytes.Repeat([]byte("x"), MaxSourceBytes+1)); !errors.Is(err, ErrSourceTooLarge) {
		t.Errorf("large: %v", err)
	}
}

func TestPrintable(t *testing.T) {
	got := Printable([]byte("é\t\x00\xfe\x1b[2J\u009b\u202e\ufffd\n"))
	if want := "é\t" + `\x00\xfe\x1b[2J\u009b\u202e` + "\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
