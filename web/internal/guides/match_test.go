package guides

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

const anything = "…"

// compare says how what was printed differs from the answer that is shown.
func compare(answer block, printed string) error {
	switch answer.info {
	case "text":
		return matchValue("the text", strings.TrimSpace(answer.text), strings.TrimSpace(printed))
	case "json":
		shown, shownErr := values(answer.text)
		got, gotErr := values(printed)
		return errors.Join(shownErr, gotErr, matchValue("answers", shown, got))
	}
	return nil
}

func values(stream string) ([]any, error) {
	var all []any
	for decoder := json.NewDecoder(strings.NewReader(stream)); ; {
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return all, err
		}
		all = append(all, value)
	}
}

func matchValue(path string, shown, got any) error {
	matches := false
	switch shown := shown.(type) {
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			return matchObject(path, shown, object)
		}
	case []any:
		if list, ok := got.([]any); ok {
			return matchList(path, shown, list)
		}
	case string:
		text, isText := got.(string)
		pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(shown), anything, ".*") + "$"
		matches = shown == anything && got != nil || isText && regexp.MustCompile(pattern).MatchString(text)
	default:
		matches = shown == got
	}
	if !matches {
		return fmt.Errorf("%s is %.300s, not %v", path, fmt.Sprint(got), shown)
	}
	return nil
}

func matchObject(path string, shown, got map[string]any) (err error) {
	for name, value := range shown {
		if field, ok := got[name]; ok {
			err = errors.Join(err, matchValue(path+"."+name, value, field))
		} else {
			err = errors.Join(err, fmt.Errorf("%s has no %s", path, name))
		}
	}
	return err
}

func matchList(path string, shown, got []any) (err error) {
	if last := len(shown) - 1; last >= 0 && shown[last] == anything {
		shown, got = shown[:last], got[:min(last, len(got))]
	}
	if len(shown) != len(got) {
		return fmt.Errorf("%s has %d items, not %d", path, len(got), len(shown))
	}
	for i := range shown {
		err = errors.Join(err, matchValue(fmt.Sprintf("%s[%d]", path, i), shown[i], got[i]))
	}
	return err
}
