// Package ordered carries mappings from YAML to JSON without sorting their keys.
package ordered

import (
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Map is a mapping that keeps the order of its keys.
type Map[T any] []Entry[T]

// Entry is a key with its value.
type Entry[T any] struct {
	Key   string
	Value T
}

// Object is a mapping whose values are Objects, slices and scalars.
type Object = Map[any]

func (m Map[T]) index(key string) int {
	return slices.IndexFunc(m, func(e Entry[T]) bool { return e.Key == key })
}

// Get returns the value of key, or the zero value.
func (m Map[T]) Get(key string) (value T) {
	if i := m.index(key); i >= 0 {
		value = m[i].Value
	}
	return value
}

// Set replaces the value of key, or adds it at the end.
func (m *Map[T]) Set(key string, value T) {
	if i := m.index(key); i >= 0 {
		(*m)[i].Value = value
		return
	}
	*m = append(*m, Entry[T]{key, value})
}

// UnmarshalYAML reads a mapping and refuses a repeated key.
func (m *Map[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: expected a mapping", node.Line)
	}
	for pair := range slices.Chunk(node.Content, 2) {
		entry := Entry[T]{Key: pair[0].Value}
		if m.index(entry.Key) >= 0 {
			return fmt.Errorf("line %d: %s appears twice", pair[0].Line, entry.Key)
		}
		var err error
		if untyped, ok := any(&entry.Value).(*any); ok {
			*untyped, err = decode(pair[1])
		} else {
			err = pair[1].Decode(&entry.Value)
		}
		if err != nil {
			return err
		}
		*m = append(*m, entry)
	}
	return nil
}

func decode(node *yaml.Node) (value any, err error) {
	switch node.Kind {
	case yaml.AliasNode:
		return decode(node.Alias)
	case yaml.MappingNode:
		var object Object
		err = object.UnmarshalYAML(node)
		return object, err
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			if items[i], err = decode(item); err != nil {
				return nil, err
			}
		}
		return items, nil
	default:
		err = node.Decode(&value)
		return value, err
	}
}

// MarshalJSON writes an object.
func (m Map[T]) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, entry := range m {
		key, err := json.Marshal(entry.Key)
		if err != nil {
			return nil, err
		}
		value, err := json.Marshal(entry.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%s:%s", key, value)
	}
	return append(out, '}'), nil
}
