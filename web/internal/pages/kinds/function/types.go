package function

import (
	"slices"
	"strings"

	"gavel/problems/signatures"
)

// traits say which constraints apply to a type.
type traits struct{ numbers, length, items, letters, floats bool }

func traitsOf(t signatures.Type) traits {
	levels := t.Depth
	if t.Kind == signatures.String || t.Kind == signatures.ListNode || t.Kind == signatures.TreeNode {
		levels++
	}
	return traits{
		numbers: t.Kind != signatures.Bool && t.Kind != signatures.String, length: levels > 0, items: levels > 1,
		letters: t.Kind == signatures.String, floats: t.Kind == signatures.Float,
	}
}

// words go on a type's option, by which the stylesheet shows only the fields that apply.
func (t traits) words() string {
	var words []string
	for word, has := range map[string]bool{"numbers": t.numbers, "length": t.length, "items": t.items, "letters": t.letters, "floats": t.floats} {
		if has {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// typeChoices are the usual types, and the chosen one if the API has made it deeper.
func typeChoices(chosen string) (types []signatures.Type) {
	const deepest = 3
	for _, kind := range []signatures.Kind{signatures.Int, signatures.Long, signatures.Float, signatures.Bool, signatures.String, signatures.ListNode, signatures.TreeNode} {
		for depth := range deepest + 1 {
			types = append(types, signatures.Type{Kind: kind, Depth: depth})
		}
	}
	if found, err := signatures.ParseType(chosen); err == nil && found.Depth > deepest {
		types = append(types, found)
	}
	return types
}
