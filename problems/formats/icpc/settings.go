package icpc

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// setting is a place in a YAML file, which may be empty. Reading it as the wrong type is a fault that names the key.
type setting struct {
	r         *reader
	file, key string
	node      *yaml.Node
}

// settings is a YAML mapping whose keys are taken one by one, so that those left over can be named.
type settings struct {
	setting
	keys   []string
	values map[string]*yaml.Node
}

// settings reads a YAML file. A missing one is empty.
func (r *reader) settings(file string) *settings {
	return r.parseSettings(file, r.text(file))
}

func (r *reader) parseSettings(file, text string) *settings {
	node, err := parseYAML(text)
	if err != nil {
		r.fault(file, "%v", err)
	}
	return setting{r: r, file: file, node: node}.mapping()
}

func (s setting) fault(format string, args ...any) {
	s.r.fault(s.file, "%s"+format, append([]any{strings.TrimLeft(s.key+" ", " ")}, args...)...)
}

func (s setting) skip(reason string) { s.r.skip(s.file, "%s %s", s.key, reason) }

func (s setting) isSet() bool { return s.node != nil && s.node.ShortTag() != "!!null" }

func (s setting) isMapping() bool { return s.node != nil && s.node.Kind == yaml.MappingNode }

func (s setting) isList() bool { return s.node != nil && s.node.Kind == yaml.SequenceNode }

func (s setting) mapping() *settings {
	m := &settings{setting: s, values: map[string]*yaml.Node{}}
	if !s.isMapping() {
		if s.isSet() {
			s.fault("must hold lines of the form key: value")
		}
		return m
	}
	for pair := range slices.Chunk(s.node.Content, 2) {
		key := pair[0].Value
		if m.values[key] != nil {
			m.at(key).fault("is given twice")
			continue
		}
		m.keys, m.values[key] = append(m.keys, key), pair[1]
	}
	return m
}

func (m *settings) at(key string) setting {
	return setting{r: m.r, file: m.file, key: strings.TrimPrefix(m.key+"."+key, "."), node: m.values[key]}
}

// take gives the first of the keys that is set, and marks it as known.
func (m *settings) take(keys ...string) (found setting) {
	for _, key := range keys {
		if s := m.at(key); !found.isSet() {
			found = s
		} else if s.isSet() {
			s.fault("cannot be given beside %s", found.key)
		}
		delete(m.values, key)
	}
	return found
}

// rest gives the keys that were not taken, in the file's order.
func (m *settings) rest() []string {
	return slices.DeleteFunc(slices.Clone(m.keys), func(key string) bool { return m.values[key] == nil })
}

func (m *settings) refuseRest() {
	for _, key := range m.rest() {
		m.at(key).fault("is not a known key")
	}
}

func (s setting) text() string {
	if !s.isSet() {
		return ""
	}
	if s.node.Kind != yaml.ScalarNode || strings.ContainsRune(s.node.Value, 0) {
		s.fault("must be text")
		return ""
	}
	return s.node.Value
}

// items gives a list's items, or else the one value.
func (s setting) items() (items []setting) {
	if !s.isList() {
		if s.isSet() {
			items = append(items, s)
		}
		return items
	}
	for _, node := range s.node.Content {
		items = append(items, setting{s.r, s.file, s.key, node})
	}
	return items
}

// words gives a list's items, or a text split at white space.
func (s setting) words() (words []string) {
	if !s.isList() {
		return append(words, strings.Fields(s.text())...)
	}
	for _, item := range s.items() {
		words = append(words, item.text())
	}
	return words
}

func (s setting) oneOf(choices ...string) string {
	text := s.text()
	if text != "" && !slices.Contains(choices, text) {
		s.fault("is %q, but must be one of %s", text, strings.Join(choices, ", "))
		return ""
	}
	return text
}

func (s setting) isTrue() bool {
	switch strings.ToLower(s.text()) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off", "":
	default:
		s.fault("must be true or false")
	}
	return false
}

func (s setting) number(fallback float64) float64 {
	if !s.isSet() {
		return fallback
	}
	text := s.text()
	n, ok := parseNumber(text)
	if !ok {
		s.fault("is %q, but must be a number", text)
		return fallback
	}
	return n
}

func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func textSetting(r *reader, file, key, text string) setting {
	return setting{r, file, key, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}}
}
