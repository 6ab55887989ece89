package judge

import (
	"slices"

	"gavel/judge/internal/language"
	"gavel/judge/internal/language/kit"
	"gavel/problems"
)

// Language is one that Gavel knows, whether or not a machine has it.
type Language struct {
	ID, Name   string
	Extensions []string // of source files, with the dot; the usual one first

	kit *kit.Language
}

// Languages lists the languages in the order in which they are offered.
func Languages() []Language {
	languages := make([]Language, len(language.All))
	for i := range language.All {
		l := &language.All[i]
		languages[i] = Language{ID: l.ID, Name: l.Name, Extensions: slices.Clone(l.Extensions), kit: l}
	}
	return languages
}

// FindLanguage looks a language up by its ID.
func FindLanguage(id string) (Language, bool) {
	for _, l := range Languages() {
		if l.ID == id {
			return l, true
		}
	}
	return Language{}, false
}

// Starter returns the code that a student begins with.
func (l Language) Starter(signature problems.Signature) string {
	if signature.IsStdio() {
		return l.kit.StdioStarter
	}
	return l.kit.Starter(signature)
}

// Limits adjusts a problem's limits for one test to the language.
func (l Language) Limits(base problems.Limits) problems.Limits { return l.kit.Limits(base) }
