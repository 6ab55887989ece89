package judge

import (
	"slices"

	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

// Language is one that Gavel knows, whether or not a machine has it.
type Language struct {
	ID, Name   string
	Extensions []string // of source files, with the dot; the usual one first

	kit *kit.Language
}

// Languages lists the languages in the order in which they are offered.
func Languages() []Language {
	all := make([]Language, len(languages.All))
	for i := range languages.All {
		l := &languages.All[i]
		all[i] = Language{ID: l.ID, Name: l.Name, Extensions: slices.Clone(l.Extensions), kit: l}
	}
	return all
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
func (l Language) Starter(signature signatures.Signature) string {
	if signature.IsStdio() {
		return l.kit.StdioStarter
	}
	return l.kit.Starter(signature)
}

// Limits adjusts a problem's limits for one test to the language.
func (l Language) Limits(base problems.Limits) problems.Limits { return l.kit.Limits(base) }
