package site

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/ui"
)

// Opened is a form filled with what is stored. It remembers that, for RefuseIfStale, if it shows ui.OpenedWith.
func Opened(stored url.Values) ui.Form {
	values := url.Values{ui.OpenedField: {digests(stored).Encode()}}
	maps.Copy(values, stored)
	return ui.Form{Values: values}
}

// RefuseIfStale stops a form whose subject was changed after it was opened, and says what changed, by the labels of
// the fields. It leaves the posted form ready to be shown by Refuse and saved again: what this person typed stays,
// and the fields that they did not touch take the values stored now.
func RefuseIfStale(c echo.Context, stored url.Values, labels map[string]string) error {
	posted := c.Request().PostForm
	opened, _ := url.ParseQuery(posted.Get(ui.OpenedField)) // a mangled record makes its fields look changed
	if len(opened) == 0 {
		return nil
	}
	now, typed := digests(stored), digests(posted)
	names := slices.Concat(slices.Collect(maps.Keys(opened)), slices.Collect(maps.Keys(now)))
	slices.Sort(names)
	var changed []string
	var details []fault.Detail
	for _, name := range slices.Compact(names) {
		if now.Get(name) == opened.Get(name) || now.Get(name) == typed.Get(name) {
			continue
		}
		label := ui.Capitalize(name)
		if labels[name] != "" {
			label = labels[name]
		}
		changed = append(changed, label+" is now "+quote(stored[name]))
		message := ConflictMessage(stored[name])
		if typed.Get(name) == opened.Get(name) {
			posted[name], message = stored[name], "somebody else changed this field, so it now shows their value"
		}
		details = append(details, fault.Detail{Field: name, Message: message})
	}
	if changed == nil {
		return nil
	}
	posted.Set(ui.OpenedField, now.Encode())
	refusal := fault.New(fault.Conflict, "nothing was saved, because this was changed after you opened the form: %s. "+
		"What you typed is kept below: look it over, and save again", strings.Join(changed, "; "))
	refusal.Details = details
	return refusal
}

// ConflictMessage goes with a field that shows this person's value, although another one is stored now.
func ConflictMessage(stored []string) string {
	return "somebody else changed this field to " + quote(stored) + ". It shows your value, and saving again replaces theirs"
}

// digests has a short hash of each field that is not blank, whatever line ends a browser gave it.
func digests(values url.Values) url.Values {
	hashes := url.Values{"": {"1"}} // so that the record of a blank form is not blank
	for name, list := range values {
		if text := strings.TrimSpace(strings.ReplaceAll(strings.Join(list, "\n"), "\r\n", "\n")); text != "" {
			hashes.Set(name, fmt.Sprintf("%.6x", sha256.Sum256([]byte(text))))
		}
	}
	return hashes
}

func quote(values []string) string {
	text := strings.Join(strings.Fields(strings.Join(values, ", ")), " ")
	if text == "" {
		return "empty"
	}
	if at, err := time.Parse("2006-01-02T15:04", text); err == nil { // as a field for a date and time holds it
		text = at.Format("2 Jan 2006 15:04")
	}
	return "“" + ui.Shorten(text, 200) + "”"
}
