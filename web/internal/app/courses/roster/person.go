package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Person is a student as a roster spells them. A name that came in one piece, given name first, is all in Given.
type Person struct {
	Given, Family                     string
	Email, Login, StudentID, CanvasID string
	Section                           string
}

// Key is a value that belongs to one person.
type Key struct {
	Field Field
	Value string // in lower case
}

// Name is the whole name, given name first.
func (p Person) Name() string { return strings.TrimSpace(p.Given + " " + p.Family) }

// Keys returns those that the person has.
func (p Person) Keys() (keys []Key) {
	for _, key := range []Key{{Login, p.Login}, {Email, p.Email}, {StudentID, p.StudentID}, {CanvasID, p.CanvasID}} {
		if key.Value != "" {
			keys = append(keys, Key{key.Field, strings.ToLower(key.Value)})
		}
	}
	return keys
}

// Username is what a new account is called. An address stays whole, as its first part may be another person's login.
func (p Person) Username() string {
	return strings.ReplaceAll(unaccented(cmp.Or(p.Login, strings.ToLower(p.Email), p.StudentID)), "'", "")
}

// Updated returns the person with what a newer roster says. What that leaves out is kept.
func (p Person) Updated(newer Person) Person {
	if newer.Name() != "" && (newer.Family != "" || newer.Name() != p.Name()) {
		p.Given, p.Family = newer.Given, newer.Family
	}
	if !strings.HasSuffix(p.StudentID, newer.StudentID) || BareID(p.StudentID) != BareID(newer.StudentID) {
		p.StudentID = cmp.Or(newer.StudentID, p.StudentID)
	}
	p.Email, p.Login = cmp.Or(newer.Email, p.Email), cmp.Or(newer.Login, p.Login)
	p.CanvasID, p.Section = cmp.Or(newer.CanvasID, p.CanvasID), cmp.Or(newer.Section, p.Section)
	return p
}

// BareID is an ID as it is once a spreadsheet has dropped its leading zeros.
func BareID(id string) string { return strings.ToLower(strings.TrimLeft(id, "0")) }

// NameKey is equal for names that differ only in case, accents, punctuation and the order of their words.
func NameKey(name string) string {
	words := strings.FieldsFunc(strings.ToLower(unaccented(name)), isNotWord)
	slices.Sort(words)
	return strings.Join(words, " ")
}

var nameSuffix = regexp.MustCompile(`^(Jr|Sr|II|III|IV|PhD|Ph\.D)\.?$`)

// namePart runs to the next comma outside brackets, so that "Jo Doe (she, her)" is one.
var namePart = regexp.MustCompile(`(\(.*?\)|[^,])+`)

// splitName reads "Family, Given", with a suffix such as Jr. anywhere after a comma.
func splitName(whole string) (given, family string) {
	var parts, suffixes []string
	for _, part := range namePart.FindAllString(whole, -1) {
		if part = strings.TrimSpace(part); nameSuffix.MatchString(part) {
			suffixes = append(suffixes, part)
		} else if part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) < 2 {
		return strings.Join(append(parts, suffixes...), " "), ""
	}
	return strings.Join(parts[1:], " "), strings.Join(append([]string{parts[0]}, suffixes...), " ")
}

var (
	invisible = strings.NewReplacer("\u200b", "", "\u200e", "", "\u200f", "", "\u00ad", "")
	// textMark is the apostrophe by which a spreadsheet keeps a number or a formula as text.
	textMark = regexp.MustCompile(`^'[0-9=+@-]`)
)

func tidy(cell string) string {
	cell = strings.Join(strings.Fields(norm.NFC.String(invisible.Replace(cell))), " ")
	if textMark.MatchString(cell) {
		return cell[1:]
	}
	return cell
}

func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

func isNotWord(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// squeeze keeps only the letters and digits of a label.
func squeeze(label string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(unaccented(label)), isNotWord), "")
}
