package icpc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

const maxYAMLNodes = 500_000

var errYAMLTooLarge = errors.New("nests too deeply, or its aliases expand too far")

// parseYAML gives a document's top node, with aliases resolved, or nil if it is empty.
func parseYAML(text string) (*yaml.Node, error) {
	document, err := loadYAML(text)
	// Parsers differ on where a tab may stand. One that starts a line of a block is text to some, and any other is space.
	for _, untabbed := range []string{tabAfterIndent.ReplaceAllString(text, "$1\u00a0"), strings.ReplaceAll(text, "\t", " ")} {
		if err != nil && untabbed != text {
			if again, failure := loadYAML(untabbed); failure == nil {
				document, err = again, nil
			}
		}
	}
	if err != nil && strings.Contains(text, "\n\t") {
		err = fmt.Errorf("%w (indent with spaces, not tabs)", err)
	}
	if err != nil {
		return nil, fmt.Errorf("is not valid YAML: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	// Without aliases there are fewer nodes than this, so the work stays in proportion to the text.
	left := min(maxYAMLNodes, 100+10*len(text))
	if !resolveAliases(document, 0, &left) {
		return nil, errYAMLTooLarge
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	return document.Content[0], nil
}

var tabAfterIndent = regexp.MustCompile(`(?m)([|>][+-]?(?: +#.*| *)\n(?: *\n)* +)\t`)

// loadYAML refuses a second document, whose keys would be lost.
func loadYAML(text string) (*yaml.Node, error) {
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for _, document := range []*yaml.Node{&first, &second} {
		if err := decoder.Decode(document); err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
	if len(second.Content) > 0 && second.Content[0].ShortTag() != "!!null" {
		return nil, errors.New("a line of --- starts a second document")
	}
	return &first, nil
}

func resolveAliases(node *yaml.Node, depth int, left *int) bool {
	if *left -= 1 + len(node.Value)/64; *left < 0 || depth > maxDepth {
		return false
	}
	for i, child := range node.Content {
		if child.Kind == yaml.AliasNode {
			node.Content[i] = child.Alias
		}
		if !resolveAliases(node.Content[i], depth+1, left) {
			return false
		}
	}
	return true
}

// decodeByJSON fills a value by its JSON names, which are the ones that the API documents.
func (s setting) decodeByJSON(into any) {
	data, err := json.Marshal(s.plain())
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(into)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		s.fault("%s cannot be of the type %s; put text in quotes", wrong.Field, wrong.Value)
	} else if err != nil {
		s.fault("%s", strings.Replace(err.Error(), "json: unknown field", "has the unknown key", 1))
	}
}

func (s setting) plain() any {
	switch {
	case !s.isSet():
		return nil
	case s.isMapping():
		m, object := s.mapping(), map[string]any{}
		for _, key := range m.keys {
			object[key] = m.at(key).plain()
		}
		return object
	case s.isList():
		var list []any
		for _, item := range s.items() {
			list = append(list, item.plain())
		}
		return list
	}
	switch s.node.ShortTag() {
	case "!!bool":
		return s.isTrue()
	case "!!int", "!!float":
		if json.Valid([]byte(s.node.Value)) {
			return json.Number(s.node.Value)
		}
		if n, ok := parseNumber(strings.ReplaceAll(s.node.Value, "_", "")); ok {
			return n
		}
	}
	return s.text()
}

// encodeYAML writes a value under its JSON names, in their order.
func encodeYAML(value any) ([]byte, error) {
	node, err := nodeOf(value)
	if err != nil {
		return nil, err
	}
	return yaml.Dump(node, yaml.WithLineWidth(-1))
}

func nodeOf(value any) (*yaml.Node, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return nextNode(decoder)
}

// needsNoQuotes is narrow, so that readers of YAML 1.1 also see a string.
var (
	needsNoQuotes = regexp.MustCompile(`^[A-Za-z]([\w ./,=<+-]*[\w.])?$`)
	yamlKeywords  = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
)

func nextNode(decoder *json.Decoder) (*yaml.Node, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Kind: yaml.ScalarNode}
	switch token := token.(type) {
	case json.Delim:
		if node.Kind = yaml.SequenceNode; token == '{' {
			node.Kind = yaml.MappingNode
		}
		for decoder.More() {
			child, err := nextNode(decoder)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = decoder.Token()
	case string:
		node.Tag, node.Value = "!!str", token
		if !needsNoQuotes.MatchString(token) || slices.Contains(yamlKeywords, strings.ToLower(token)) {
			node.Style = yaml.DoubleQuotedStyle
		}
	case nil:
		node.Value = "null"
	default:
		node.Value = fmt.Sprint(token)
	}
	return node, err
}
