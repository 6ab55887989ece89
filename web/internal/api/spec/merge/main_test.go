package main

import (
	"encoding/json"
	"strings"
	"testing"

	"gavel/web/internal/api/spec/ordered"
)

func TestFragmentsMayShareAPathButNotAName(t *testing.T) {
	const first = "tags: [{name: A}]\npaths: {/x: {get: {}}}\ncomponents: {schemas: {X: {type: string}}}"
	for second, want := range map[string]string{
		"tags: [{name: B}]\npaths: {/x: {post: {}}}": "",
		"tags: [{name: B}]\npaths: {/x: {get: {}}}":  "paths /x get is already defined",
		"components: {schemas: {X: {format: uuid}}}": "components schemas X is already defined",
		"components: {schemas: {Y: {}, Y: {}}}":      "Y appears twice",
		"paths: {/y: {get: {}}}":                     "exactly one tag",
	} {
		var doc ordered.Object
		if err := addFragment(&doc, []byte(first)); err != nil {
			t.Fatal(err)
		}
		err := addFragment(&doc, []byte(second))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", second, err, want)
		}
	}
}

func TestOrderOfKeysSurvives(t *testing.T) {
	var doc ordered.Object
	if err := addFragment(&doc, []byte("z: &shared {b: 1, a: [{d: true, c: '2'}]}\ny: *shared")); err != nil {
		t.Fatal(err)
	}
	const shared = `{"b":1,"a":[{"d":true,"c":"2"}]}`
	if got, err := json.Marshal(doc); err != nil || string(got) != `{"z":`+shared+`,"y":`+shared+`}` {
		t.Errorf("got %s, %v", got, err)
	}
}
