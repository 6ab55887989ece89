// Package tokens is the default output validator of ICPC problem packages. It
// compares two streams token by token, in memory that does not grow with them.
// It also has Gavel's further rules.
package tokens

import (
	"fmt"

	"gavel/problems"
)

// Rules say which differences count. The zero value ignores case and the amount of white space.
type Rules struct {
	caseSensitive, spaceSensitive bool
	rule                          problems.OutputRule
	absolute, relative            *float64
}

// By returns the rules under one of Gavel's own.
func (r Rules) By(rule problems.OutputRule) Rules {
	r.rule = rule
	r.caseSensitive = r.caseSensitive || rule == problems.ByLines || rule == problems.ByBytes
	r.spaceSensitive = r.spaceSensitive || rule == problems.ByBytes
	return r
}

// ParseFlags reads the validator's flags. A later one overrides an earlier one.
func ParseFlags(flags []string) (rules Rules, err error) {
	for i := 0; i < len(flags); i++ {
		var tolerances []**float64
		switch flags[i] {
		case "case_sensitive":
			rules.caseSensitive = true
		case "space_change_sensitive":
			rules.spaceSensitive = true
		case "float_absolute_tolerance":
			tolerances = append(tolerances, &rules.absolute)
		case "float_relative_tolerance":
			tolerances = append(tolerances, &rules.relative)
		case "float_tolerance":
			tolerances = append(tolerances, &rules.absolute, &rules.relative)
		default:
			return Rules{}, fmt.Errorf("the default validator has no flag %q", flags[i])
		}
		if tolerances == nil {
			continue
		}
		value, ok := 0.0, false
		if i++; i < len(flags) {
			value, ok = number([]byte(flags[i]))
		}
		if !ok || value < 0 {
			return Rules{}, fmt.Errorf("the flag %s must be followed by a number that is not negative", flags[i-1])
		}
		for _, tolerance := range tolerances {
			*tolerance = &value
		}
	}
	return rules, nil
}
