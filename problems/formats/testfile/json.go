package testfile

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

var listKey = regexp.MustCompile(`^(?i)(tests|items|cases|test_?cases)$`)

// jsonFile reads a series of JSON values: one document, or JSON Lines.
type jsonFile struct {
	*reader
	text          string
	counted, line int
}

// member is an element of an array or a member of an object.
type member struct {
	key    string
	value  json.RawMessage
	offset int
}

func (r *reader) readJSON(text string, offset int) {
	f := jsonFile{reader: r, text: text, line: 1}
	for !r.full() {
		rest := strings.TrimLeft(text[offset:], ", \t\n\u00a0")
		if rest == "" {
			return
		}
		offset = len(text) - len(rest)
		if isComment(rest) {
			offset += lineLength(rest)
			continue
		}
		var value json.RawMessage
		err := json.NewDecoder(strings.NewReader(rest)).Decode(&value)
		switch {
		case err == nil:
			f.readValue(member{value: value, offset: offset})
			offset += len(value)
		case isJSONLine(rest):
			f.fail(f.lineAt(offset), "%s is not valid JSON: %s", quote(rest[:lineLength(rest)]), syntaxAdvice(err))
			offset += lineLength(rest)
		default:
			at := len(strings.TrimSpace(rest))
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				at = int(syntax.Offset) - 1
			}
			f.fail(f.lineAt(offset+max(0, at)), "not valid JSON: %s", syntaxAdvice(err))
			return
		}
	}
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

// isJSONLine reports whether a broken value ends with its line, so that the
// lines after it can still be checked.
func isJSONLine(text string) bool {
	line, rest, _ := strings.Cut(text, "\n")
	rest = strings.TrimLeft(rest, "\n")
	return line[0] != '[' && !strings.HasSuffix(strings.TrimSpace(line), "[") && (rest == "" || rest[0] == '{' || rest[0] == '"' && line[0] == '"')
}

func syntaxAdvice(err error) string {
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return err.Error() + " (JSON takes double quotes, lower-case true and false, and no comma after the last item)"
	}
	return "a bracket or quote is never closed"
}

// lineAt must be given offsets in rising order.
func (f *jsonFile) lineAt(offset int) int {
	f.line += strings.Count(f.text[f.counted:offset], "\n")
	f.counted = offset
	return f.line
}

// readValue reads a list of rows, an object that wraps such a list, or one row.
func (f *jsonFile) readValue(container member) {
	var lists []member
	switch container.value[0] {
	case '[':
		lists = append(lists, container)
	case '{':
		for _, m := range members(container) {
			if what := f.names.lookup(m.key).role; what == parameter || what == input {
				lists = nil
				break
			}
			if m.value[0] == '[' && listKey.MatchString(m.key) {
				lists = append(lists, m)
			}
		}
	}
	if len(lists) == 0 {
		f.add(f.jsonRow(f.lineAt(container.offset), container))
	}
	for _, list := range lists {
		for _, item := range members(list) {
			if f.full() {
				return
			}
			f.add(f.jsonRow(f.lineAt(item.offset), item))
		}
	}
}

// members splits a valid array or object, keeping positions and repeated keys.
// It stops once there are too many for any file.
func members(container member) []member {
	decoder := json.NewDecoder(strings.NewReader(string(container.value)))
	_, _ = decoder.Token()
	var all []member
	for decoder.More() && len(all) <= MaxRows+MaxErrors {
		var m member
		if container.value[0] == '{' {
			key, _ := decoder.Token()
			m.key, _ = key.(string)
		}
		if decoder.Decode(&m.value) != nil {
			break
		}
		m.offset = container.offset + int(decoder.InputOffset()) - len(m.value)
		all = append(all, m)
	}
	return all
}
