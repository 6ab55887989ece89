package function

import (
	"reflect"
	"testing"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/problemform"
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
		form := problemform.New(Kind{}, catalog.Version{Slug: "stored", Problem: want})
		form.OfferStarters()
		form.DropBlanks()
		form.Stored = catalog.Version{} // so that all of it must come from the fields
		if got, faults := form.Problem(); faults != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v\nwant %+v", got, faults, want)
		}
	}
}

func TestBoundsAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]string{
		"10^5": "100000", "-10^9": "-1000000000", "2*10^4": "20000", "1e9": "1000000000", "1,000": "1000", "0.5": "0.5", "many": "",
	} {
		form := problemform.New(Kind{}, catalog.Version{})
		form.Set("signature.params[0].max", typed)
		problem, faults := form.Problem()
		if got := problem.Signature.Params[0].Max.String(); got != want || (want == "") != (faults != nil) {
			t.Errorf("%q reads as %q, %v", typed, got, faults)
		}
	}
}
