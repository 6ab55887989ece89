// Command merge joins OpenAPI fragments into one JSON document:
//
//	merge OUTPUT FRAGMENT...
//
// It also writes out what fragments would otherwise repeat:
//   - an operation gets its fragment's tag and its path's parameters;
//   - it gets the error responses that follow from its shape;
//   - a schema that is only "x-list-of: Name" becomes a page of Name;
//   - a nullable field becomes a pointer in Go.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"gavel/web/internal/api/spec/ordered"
)

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) < 2 {
		return errors.New("usage: merge OUTPUT FRAGMENT")
	}
	var doc ordered.Object
	for _, name := range args[1:] {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := addFragment(&doc, text); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	out, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(args[0], append(out, '\n'), 0o600)
}

func addFragment(doc *ordered.Object, text []byte) error {
	var fragment ordered.Object
	if err := yaml.Unmarshal(text, &fragment); err != nil {
		return err
	}
	paths, tags := object(fragment.Get("paths")), list(fragment.Get("tags"))
	if len(paths) > 0 && len(tags) != 1 {
		return errors.New("a fragment with paths needs exactly one tag")
	}
	for i, path := range paths {
		paths[i].Value = completePath(path.Key, object(path.Value), object(tags[0]).Get("name"))
	}
	schemas := object(object(fragment.Get("components")).Get("schemas"))
	for i, schema := range schemas {
		if item, ok := object(schema.Value).Get("x-list-of").(string); ok {
			schemas[i].Value = pageOf(item)
		}
		pointToNullable(object(object(schemas[i].Value).Get("properties")))
	}
	return merge(doc, fragment, "")
}

// merge joins the top-level lists, and mappings down to single operations and
// components, each of which only one fragment may define.
func merge(into *ordered.Object, from ordered.Object, at string) error {
	depth := strings.Count(at, " ")
	for _, entry := range from {
		old := into.Get(entry.Key)
		switch known := object(old); {
		case old == nil:
			into.Set(entry.Key, entry.Value)
		case depth == 0 && list(old) != nil:
			into.Set(entry.Key, slices.Concat(list(old), list(entry.Value)))
		case depth < 2 && known != nil:
			if err := merge(&known, object(entry.Value), at+entry.Key+" "); err != nil {
				return err
			}
			into.Set(entry.Key, known)
		default:
			return fmt.Errorf("%s%s is already defined in another fragment", at, entry.Key)
		}
	}
	return nil
}

func completePath(path string, item ordered.Object, tag any) ordered.Object {
	var methods ordered.Object
	for _, entry := range item {
		if entry.Key == "parameters" {
			continue
		}
		op := object(entry.Value)
		op.Set("tags", []any{tag})
		if all := slices.Concat(list(item.Get("parameters")), list(op.Get("parameters"))); len(all) > 0 {
			op.Set("parameters", all)
		}
		errs := map[string]string{
			"401": "Unauthorized", "403": "Forbidden", "422": "Invalid", "429": "TooFrequent", "500": "Failed", "503": "Unavailable",
		}
		if strings.Contains(path, "{") {
			errs["404"] = "NotFound"
		}
		if op.Get("requestBody") != nil {
			errs["413"] = "TooLarge"
		}
		responses := object(op.Get("responses"))
		for status, name := range errs {
			if responses.Get(status) == nil {
				responses.Set(status, map[string]any{"$ref": "#/components/responses/" + name})
			}
		}
		slices.SortFunc(responses, func(a, b ordered.Entry[any]) int { return strings.Compare(a.Key, b.Key) })
		op.Set("responses", responses)
		methods.Set(entry.Key, op)
	}
	return methods
}

func pageOf(item string) ordered.Object {
	var next, properties, page ordered.Object
	next.Set("type", "string")
	next.Set("nullable", true)
	next.Set("description", "The cursor of the next page, or null on the last.")
	properties.Set("items", map[string]any{"type": "array", "items": map[string]any{"$ref": "#/components/schemas/" + item}})
	properties.Set("next", next)
	page.Set("type", "object")
	page.Set("required", []string{"items", "next"})
	page.Set("properties", properties)
	return page
}

func pointToNullable(properties ordered.Object) {
	for i, entry := range properties {
		if property := object(entry.Value); property.Get("nullable") == true {
			property.Set("x-go-type-skip-optional-pointer", false)
			properties[i].Value = property
		}
	}
}

func object(value any) ordered.Object {
	o, _ := value.(ordered.Object)
	return o
}

func list(value any) []any {
	l, _ := value.([]any)
	return l
}
