package ui

import (
	"testing"
	"time"
)

func TestAgo(t *testing.T) {
	now := time.Date(2026, 3, 20, 12, 0, 0, 0, time.UTC)
	for age, want := range map[time.Duration]string{
		-5 * time.Second:   "just now", // the database's clock may be a little ahead
		59 * time.Second:   "just now",
		time.Minute:        "1 minute ago",
		23 * time.Hour:     "23 hours ago",
		49 * time.Hour:     "2 days ago",
		7 * 24 * time.Hour: "13 Mar 2026",
		-48 * time.Hour:    "22 Mar 2026",
	} {
		if got := ago(now.Add(-age), now); got != want {
			t.Errorf("%s ago is %q, want %q", age, got, want)
		}
	}
}

func TestShortenCountsCharacters(t *testing.T) {
	for text, want := range map[string]string{"": "", "Zoë!": "Zoë!", "Zoë Ng": "Zoë…"} {
		if got := Shorten(text, 4); got != want {
			t.Errorf("Shorten(%q, 4) = %q, want %q", text, got, want)
		}
	}
}
