package grading

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"pgregory.net/rapid"
)

func clock(zone, reading string) time.Time {
	location, err := time.LoadLocation(zone)
	if err != nil {
		panic(err)
	}
	at, err := time.ParseInLocation(time.DateTime, reading, location)
	if err != nil {
		panic(err)
	}
	return at
}

func TestLateDaysFollowTheCoursesWallClock(t *testing.T) {
	for _, c := range []struct {
		zone, due, sent string
		days            int
	}{
		{"America/New_York", "2026-10-31 21:00:00", "2026-11-01 20:30:00", 1},
		{"America/New_York", "2026-10-31 21:00:00", "2026-11-01 21:00:01", 2},
		{"America/New_York", "2026-03-07 21:00:00", "2026-03-08 21:30:00", 2},
		{"America/Los_Angeles", "2026-10-05 23:59:00", "2026-10-05 22:00:00", 0},
		{"Europe/Berlin", "2026-10-05 12:00:00", "2026-10-05 12:00:00", 0},
		{"Europe/Berlin", "2026-10-05 12:00:00", "2026-10-05 12:00:01", 1},
		{"Europe/Berlin", "2026-10-05 12:00:00", "2027-10-05 12:00:00", 365},
	} {
		due := clock(c.zone, c.due)
		policy := Policy{Zone: due.Location(), DueAt: due.UTC()}
		if got := policy.DaysLate(clock(c.zone, c.sent).UTC()); got != c.days {
			t.Errorf("%+v: %d", c, got)
		}
	}
}

func TestPenaltiesDoNotCompound(t *testing.T) {
	due := clock("UTC", "2026-10-05 12:00:00")
	policy := Policy{Zone: time.UTC, DueAt: due, PercentPerDay: 10, MaxDays: 3}
	late := Attempt{ID: uuid.New(), ReceivedAt: due.Add(49 * time.Hour), Score: 80}
	line := policy.Grade(PointsOf(12.5), []Attempt{late})
	if line.Earned.String() != "10" || line.Penalty.String() != "3" || line.Points.String() != "7" {
		t.Errorf("%+v", line)
	}
	early := Attempt{ID: uuid.New(), ReceivedAt: due, Score: 60}
	if got := policy.Grade(PointsOf(12.5), []Attempt{late, early}).Points.String(); got != "7.5" {
		t.Errorf("the best is %s", got)
	}
	policy.Keep = Last
	if got := policy.Grade(PointsOf(12.5), []Attempt{late, early}); got.Counted != late {
		t.Errorf("the last is %+v", got)
	}
}

func drawPolicy(t *rapid.T) Policy {
	zone := rapid.SampledFrom([]string{"UTC", "America/New_York", "Australia/Lord_Howe", "America/Santiago"}).Draw(t, "zone")
	// Each of these days is followed by a clock change in one of the zones.
	day := rapid.SampledFrom([]string{"2026-03-05", "2026-04-02", "2026-09-03", "2026-10-29"}).Draw(t, "day")
	start := clock(zone, day+" 00:00:00")
	return Policy{
		Zone: start.Location(), DueAt: start.Add(time.Duration(rapid.IntRange(0, 200).Draw(t, "due")) * 30 * time.Minute),
		PercentPerDay: float64(rapid.IntRange(0, 200).Draw(t, "percent")) / 2, MaxDays: rapid.IntRange(0, 5).Draw(t, "days"),
		Keep: rapid.SampledFrom([]Keep{Best, Last}).Draw(t, "keep"),
	}
}

func drawAttempts(t *rapid.T, p Policy) []Attempt {
	attempts := make([]Attempt, rapid.IntRange(1, 6).Draw(t, "attempts"))
	for i := range attempts {
		attempts[i] = Attempt{
			ID: uuid.UUID{byte(i + 1)}, Score: float64(rapid.IntRange(0, 7).Draw(t, "passed")) * 100 / 7,
			ReceivedAt: p.DueAt.Add(time.Duration(rapid.IntRange(-4, 300).Draw(t, "sent")) * 30 * time.Minute),
			State:      rapid.SampledFrom([]State{Judged, Judged, Pending, Faulted}).Draw(t, "state"),
		}
	}
	return attempts
}

func TestLatenessRisesWithTimeAndAgreesWithTheClose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPolicy(t)
		for at := p.DueAt.Add(-time.Hour); at.Before(p.DueAt.Add(170 * time.Hour)); at = at.Add(30 * time.Minute) {
			days := p.DaysLate(at)
			step := p.DaysLate(at.Add(30*time.Minute)) - days
			if step < 0 || step > 1 || (days == 0) == at.After(p.DueAt) || p.IsClosed(at) != (days > p.MaxDays) {
				t.Fatalf("at %s: %d days, then %d more", at, days, step)
			}
		}
	})
}

func TestGradesKeepTheirRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, possible := drawPolicy(t), Points(rapid.IntRange(0, 10_000).Draw(t, "possible"))
		attempts := drawAttempts(t, p)
		line := p.Grade(possible, attempts)
		if line.Points < 0 || line.Points > line.Earned || line.Earned > possible || line.Points+line.Penalty != line.Earned {
			t.Fatalf("the arithmetic does not add up: %+v", line)
		}
		if shuffled := p.Grade(possible, rapid.Permutation(attempts).Draw(t, "order")); shuffled != line {
			t.Fatalf("the order matters: %+v and %+v", line, shuffled)
		}
		sound := p.Grade(possible, slices.DeleteFunc(slices.Clone(attempts), func(a Attempt) bool { return a.State == Faulted }))
		if sound.Points != line.Points || sound.Used != line.Used {
			t.Fatalf("the judge's fault costs something: %+v and %+v", line, sound)
		}
		if p.Keep == Last {
			return
		}
		if fewer := p.Grade(possible, attempts[1:]); fewer.Points > line.Points {
			t.Fatalf("another attempt lowered the best from %s to %s", fewer.Points, line.Points)
		}
		extension := p.DueAt.Add(time.Duration(rapid.IntRange(-48, 48).Draw(t, "extension")) * 2 * time.Hour)
		if extended := p.Extended(extension).Grade(possible, attempts); extended.Points < line.Points {
			t.Fatalf("an extension lowered the best from %s to %s", line.Points, extended.Points)
		}
	})
}
