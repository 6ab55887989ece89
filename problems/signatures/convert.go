package signatures

import (
	"encoding/json"
	"fmt"
	"strings"
)

// convert turns what the scanner or the JSON decoder found into a value of the type.
func (t Type) convert(found any) (Value, error) {
	switch found := found.(type) {
	case []any:
		if t.isList() {
			return t.convertItems(found)
		}
		return nil, fmt.Errorf("expected %s, not a list", t.describe())
	case map[string]any:
		return nil, fmt.Errorf("expected %s, not an object", t.describe())
	case word:
		if !t.isList() {
			return t.convertWord(string(found))
		}
	case json.Number:
		switch t {
		case Type{Kind: Int}, Type{Kind: Long}:
			return exactInteger(found.String(), found.String(), t.Kind)
		case Type{Kind: Float}:
			if f, err := found.Float64(); err == nil {
				return f, nil
			}
		}
	case string:
		if t.holds(found) {
			return found, nil
		}
		return nil, fmt.Errorf("expected %s, not the string %s", t.describe(), quote(found))
	case bool:
		if t.holds(found) {
			return found, nil
		}
	}
	if !isNull(found) {
		return nil, fmt.Errorf("expected %s, not %s", t.describe(), quote(fmt.Sprint(found)))
	}
	if t.isList() && t.Depth == 0 {
		return []Value{}, nil // no head, or no root
	}
	return nil, fmt.Errorf("expected %s, not null", t.describe())
}

func (t Type) convertItems(found []any) (Value, error) {
	isTree := t == Type{Kind: TreeNode}
	for isTree && len(found) > 0 && isNull(found[len(found)-1]) {
		found = found[:len(found)-1]
	}
	items := make([]Value, len(found))
	for i, item := range found {
		if isTree && isNull(item) {
			continue
		}
		var err error
		if items[i], err = t.item().convertItem(item); err != nil {
			return nil, itemError(i, err)
		}
	}
	if isTree {
		if err := checkTree(items); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// convertItem is convert where commas separate values, so that 1,000 would
// silently become 1 and 0.
func (t Type) convertItem(found any) (Value, error) {
	w, _ := found.(word)
	if t.Kind != String && len(w) == 3 && w[0] == '0' && strings.Trim(string(w), "0123456789") == "" {
		return nil, fmt.Errorf("%s looks like part of a larger number: leave out thousands separators", quote(string(w)))
	}
	return t.convert(found)
}

func (t Type) convertWord(text string) (Value, error) {
	switch t.Kind {
	case String:
		return text, nil
	case Float:
		return typedFloat(text)
	case Bool:
		switch strings.TrimRight(strings.ToLower(text), ".!") {
		case "true", "t", "yes", "y", "1":
			return true, nil
		case "false", "f", "no", "n", "0":
			return false, nil
		}
		return nil, fmt.Errorf("%s is neither true nor false: write true, false, yes or no", quote(text))
	default:
		return typedInteger(text, t.Kind)
	}
}

func isNull(found any) bool {
	w, _ := found.(word)
	switch strings.ToLower(string(w)) {
	case "null", "none", "nil":
		return true
	}
	return found == nil
}
