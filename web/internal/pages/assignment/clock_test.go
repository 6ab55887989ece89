package assignment

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gavel/web/internal/app/enrolment"
)

func TestReadingsAroundClockChanges(t *testing.T) {
	for _, c := range []struct{ zone, typed, want string }{
		{"America/New_York", "2030-03-10T02:30", "skip"},
		{"America/New_York", "2030-11-03T01:30", "first in EDT and then in EST"},
		{"America/New_York", " 2030-11-03 02:00 ", "2030-11-03T07:00:00Z"},
		{"Australia/Lord_Howe", "2030-04-07T01:45", "twice"},
		{"Pacific/Apia", "2011-12-30T12:00", "skip"},
		{"UTC", "tomorrow", "give a date"},
	} {
		zone, _ := enrolment.LoadZone(c.zone)
		at, err := readClock(c.typed, zone, time.Time{})
		got := at.UTC().Format(time.RFC3339)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s in %s: got %q, want %q", c.typed, c.zone, got, c.want)
		}
	}
}

func TestAReadingNeverBecomesAnotherInstant(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	zone, _ := enrolment.LoadZone("Europe/Berlin")
	for range 2000 {
		at := time.Date(2030, 10, 26, 0, random.IntN(3*24*60), 0, 0, time.UTC)
		if got, err := readClock(reading(at, zone), zone, time.Time{}); err == nil && !got.Equal(at) {
			t.Fatalf("%s was read as %s", at, got)
		}
		if got, err := readClock(reading(at, zone), zone, at); err != nil || !got.Equal(at) {
			t.Fatalf("%s, left unchanged, became %s, %v", at, got, err)
		}
	}
}
