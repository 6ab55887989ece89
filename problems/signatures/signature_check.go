package signatures

import (
	"fmt"
	"math"
	"regexp"
	"slices"
)

// Limits on a signature.
const (
	maxParams    = 10
	maxRelations = 20
	maxLength    = 1_000_000
)

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,62}$`)

// Check lists what is wrong with an author's signature. A field is named as in
// its JSON: "name", "params[0].min", "relations[1]".
func (s Signature) Check() []*FieldError {
	var faults []*FieldError
	fault := func(wrong bool, field, format string, args ...any) {
		if wrong {
			faults = append(faults, &FieldError{field, fmt.Sprintf(format, args...)})
		}
	}
	const nameRule = "%s must start with a letter and have only letters, digits and _"
	fault(!identifier.MatchString(s.Name), "name", nameRule, quote(s.Name))
	for i, alias := range s.Aliases {
		fault(!identifier.MatchString(alias), fmt.Sprintf("aliases[%d]", i), nameRule, quote(alias))
	}
	fault(s.Returns.Kind == "", "returns", "the type is missing")
	hasText := s.TakesText() || slices.ContainsFunc(s.Params, func(p Param) bool { return p.Type.Kind == Text })
	fault(hasText && !s.isExactlyStdio(), "returns", "the type text is only for standard input and output: use string")
	fault(len(s.Params) < 1 || len(s.Params) > maxParams, "params", "there must be 1 to %d parameters", maxParams)
	fault(len(s.Relations) > maxRelations, "relations", "there may be at most %d", maxRelations)
	if len(s.Params) > maxParams || len(s.Relations) > maxRelations {
		return faults
	}
	for i, p := range s.Params {
		paramFault := func(wrong bool, field, format string, args ...any) {
			fault(wrong, fmt.Sprintf("params[%d].%s", i, field), format, args...)
		}
		paramFault(!identifier.MatchString(p.Name), "name", nameRule, quote(p.Name))
		paramFault(slices.IndexFunc(s.Params, func(q Param) bool { return q.Name == p.Name }) != i, "name", "%s is used twice", quote(p.Name))
		paramFault(p.Type.Kind == "", "type", "the type is missing")
		if p.Type.Kind != "" {
			p.checkBounds(paramFault)
			p.checkShapes(paramFault)
		}
	}
	for i, text := range s.Relations {
		_, err := s.parseRelation(text)
		fault(err != nil, fmt.Sprintf("relations[%d]", i), "%v", err)
	}
	return faults
}

func (s Signature) isExactlyStdio() bool {
	stdio := TextSignature()
	return s.Returns == stdio.Returns && slices.Equal(s.Params, stdio.Params) && len(s.Relations) == 0
}

type faultFunc func(wrong bool, field, format string, args ...any)

func (p Param) checkBounds(fault faultFunc) {
	number := Type{Kind: p.Type.Kind}
	if number.isList() {
		number.Kind = Int
	}
	for _, bound := range [][2]string{{"min", p.Min.String()}, {"max", p.Max.String()}} {
		if field, text := bound[0], bound[1]; text != "" {
			fault(!p.Type.hasNumbers(), field, "%s has no numbers to bound; use %s_length for its length", p.Name, field)
			_, err := number.Decode([]byte(text))
			fault(p.Type.hasNumbers() && err != nil, field, "%v", err)
		}
	}
	fault(p.Min != "" && p.Max != "" && compareNumbers(numberValue(p.Min), numberValue(p.Max)) > 0,
		"max", "%s is less than min, %s", p.Max, p.Min)
	lengths := func(name string, least, most *int, applies bool) {
		low, high := orDefault(least, 0), orDefault(most, maxLength)
		fault((least != nil || most != nil) && !applies, "max_"+name, "does not apply to %s, of type %s", p.Name, p.Type)
		fault(low < 0, "min_"+name, "cannot be negative")
		fault(high > maxLength, "max_"+name, "may be at most %d", maxLength)
		fault(low > high, "max_"+name, "%d is less than min_%s, %d", high, name, low)
	}
	lengths("length", p.MinLength, p.MaxLength, p.Type.hasLength())
	lengths("item_length", p.MinItemLength, p.MaxItemLength, p.Type.isNested())
}

func (p Param) checkShapes(fault faultFunc) {
	const misplaced = "does not apply to %s, of type %s"
	fault(p.Alphabet != "" && p.Type.Kind != String, "alphabet", misplaced, p.Name, p.Type)
	fault(len(characters(p.Alphabet)) > maxAlphabet, "alphabet", "may have at most %d characters", maxAlphabet)
	fault(checkText(p.Alphabet) != nil, "alphabet", "%v", checkText(p.Alphabet))
	fault(p.Distinct && !p.Type.hasLength(), "distinct", misplaced, p.Name, p.Type)
	fault(p.Sorted && !p.Type.hasLength(), "sorted", misplaced, p.Name, p.Type)
	fault(p.Rectangular && !p.Type.isNested(), "rectangular", misplaced, p.Name, p.Type)
	least := orDefault(p.MinLength, 0)
	fault(p.Distinct && float64(least) > p.choices(), "distinct", "there are not %d different values to choose from", least)
}

// choices is how many different members a flat list or string can have.
func (p Param) choices() float64 {
	switch {
	case p.Type.isNested() || p.Type.Kind == Float:
	case p.Type.Kind == Bool:
		return 2
	case p.Alphabet != "":
		return float64(len(characters(p.Alphabet)))
	case p.Min != "" && p.Max != "":
		return asFloat(numberValue(p.Max)) - asFloat(numberValue(p.Min)) + 1
	}
	return math.Inf(1)
}

func (t Type) isNested() bool { return t.Depth > 0 && t.Elem().hasLength() }

func orDefault(n *int, fallback int) int {
	if n == nil {
		return fallback
	}
	return *n
}
