// Package ui holds the components that pages are built from. It knows neither Echo nor the use cases.
package ui

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/a-h/templ"
	"github.com/google/uuid"

	"gavel/web/internal/markdown"
)

// Tone is the mood of a badge, notice or bar, as a CSS class.
type Tone string

// The tones.
const (
	Neutral Tone = "tone-neutral"
	Info    Tone = "tone-info"
	Good    Tone = "tone-good"
	Bad     Tone = "tone-bad"
	Warn    Tone = "tone-warn"
)

// Class is the tone for a class list, which takes only plain strings.
func (t Tone) Class() string { return string(t) }

// Link is an entry of a menu or a row of tabs.
type Link struct {
	Label, URL string
	Current    bool
}

// SubmissionPath is the address of a submission's result.
func SubmissionPath(id uuid.UUID) string { return "/submissions/" + id.String() }

// Markdown shows a text that somebody wrote, sanitised. It brings the typesetter along if it has maths.
func Markdown(source string) templ.Component { return Illustrated(source, nil) }

// Illustrated is Markdown with the addresses of its images, by name.
func Illustrated(source string, images map[string]url.URL) templ.Component {
	html, err := markdown.Illustrated(source, images)
	if markdown.HasMaths(html) {
		return templ.Join(templ.Raw(html, err), Typesetter())
	}
	return templ.Raw(html, err)
}

// Count is "1 test" or "3 tests".
func Count[N ~int | ~int32 | ~int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun
}

// Size is "512 bytes", "3.2 KB" or "40.0 MB".
func Size(bytes int64) string {
	switch {
	case bytes < 1<<10:
		return Count(bytes, "byte")
	case bytes < 1<<20:
		return fmt.Sprintf("%.1f KB", float64(bytes)/(1<<10))
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
}

// Shorten cuts text to at most limit characters, the last of them an ellipsis.
func Shorten(text string, limit int) string {
	if utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Capitalize turns a name such as "wrong_answer" into a label.
func Capitalize(name string) string {
	text := strings.ReplaceAll(name, "_", " ")
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// VerdictTone is the tone in which a verdict is shown.
func VerdictTone(verdict string) Tone {
	switch verdict {
	case "accepted":
		return Good
	case "":
		return Neutral
	case "judge_error":
		return Warn
	}
	return Bad
}

// ago words a recent instant relative to now, which is right in every time zone.
func ago(t, now time.Time) string {
	switch age := now.Sub(t); {
	case age.Abs() < time.Minute:
		return "just now"
	case age < 0 || age >= 7*24*time.Hour:
		return t.UTC().Format("2 Jan 2006")
	case age < time.Hour:
		return Count(int(age.Minutes()), "minute") + " ago"
	case age < 24*time.Hour:
		return Count(int(age.Hours()), "hour") + " ago"
	default:
		return Count(int(age.Hours()/24), "day") + " ago"
	}
}

// Percent writes a share of one as a whole percentage.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
