package assignment

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A datetime-local field sends one of these.
const (
	toTheMinute = "2006-01-02T15:04"
	toTheSecond = "2006-01-02T15:04:05"
)

// reading writes an instant for a datetime-local field.
func reading(at time.Time, zone *time.Location) string { return at.In(zone).Format(toTheMinute) }

// readClock returns the one instant at which the zone's clocks show what was typed. A reading
// that is still the one shown for was keeps that instant, whose seconds the field does not show.
func readClock(typed string, zone *time.Location, was time.Time) (time.Time, error) {
	typed = strings.Replace(strings.TrimSpace(typed), " ", "T", 1)
	if !was.IsZero() && typed == reading(was, zone) {
		return was, nil
	}
	wall, err := time.Parse(toTheMinute, typed)
	if err != nil {
		if wall, err = time.Parse(toTheSecond, typed); err != nil {
			return time.Time{}, fmt.Errorf("give a date and a time, such as %s", "2030-01-31 23:59")
		}
	}
	var instants []time.Time
	for _, days := range []int{-2, 0, 2} {
		_, offset := wall.AddDate(0, 0, days).In(zone).Zone()
		at := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if at.Format(toTheSecond) == wall.Format(toTheSecond) && !slices.ContainsFunc(instants, at.Equal) {
			instants = append(instants, at)
		}
	}
	shown := wall.Format("15:04 on 2 Jan 2006")
	switch len(instants) {
	case 0:
		return time.Time{}, fmt.Errorf("there is no %s in %s, because the clocks skip it: choose a time before or after the change", shown, zone)
	case 1:
		return instants[0], nil
	}
	return time.Time{}, fmt.Errorf("%s comes twice in %s, first in %s and then in %s: choose a time before or after the change",
		shown, zone, instants[0].Format("MST"), instants[1].Format("MST"))
}
