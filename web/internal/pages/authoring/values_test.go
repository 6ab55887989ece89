package authoring

import (
	"reflect"
	"testing"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

func TestAProblemSurvivesItsForm(t *testing.T) {
	program := &problems.Program{Language: "go", Code: problems.OneSource("\nfunc f() {}\n")}
	all := []problems.Problem{{
		Title: "All", Statement: "a\n\nb", Validator: program, Generator: program, Checker: program,
		Solutions: []problems.Solution{{Program: *program, Expect: "runtime_error", Hint: "Look."}},
		Signature: signatures.Signature{Name: "f", Aliases: []string{"g", "h"}, Returns: signatures.Type{Kind: signatures.Bool, Depth: 5}, Params: []signatures.Param{
			{Name: "n", Type: signatures.Type{Kind: signatures.Long}, Min: "-9223372036854775807", Max: "9007199254740993"},
			{Name: "x", Type: signatures.Type{Kind: signatures.Float}, Min: "0.125", Max: "1000"},
			{
				Name: "words", Type: signatures.Type{Kind: signatures.String, Depth: 1}, Alphabet: "a-z ", Distinct: true, Sorted: true, Rectangular: true,
				MinLength: new(0), MaxLength: new(9), MinItemLength: new(1), MaxItemLength: new(2),
			},
		}},
	}}
	for _, definition := range builtin.All() {
		problem := definition.Problem
		problem.Builtin, problem.Groups = "", nil // the use case keeps these
		all = append(all, problem)
	}
	for _, want := range all {
		v := fill(want)
		v.offerStarters()
		if got, faults := v.problemFrom(problems.Problem{}); faults != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, faults, want)
		}
	}
}

func TestBoundsAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"10^5": "100000", "-10^9": "-1000000000", "2*10^4": "20000", "1e9": "1000000000", "1,000": "1000", "0.5": "0.5", "many": "",
	} {
		r := reader{values: fill(blank())}
		r.Set("bound", typed)
		if got := r.number("bound").String(); got != want || (want == "") != (r.faults != nil) {
			t.Errorf("%q reads as %q, %v", typed, got, r.faults)
		}
	}
}
