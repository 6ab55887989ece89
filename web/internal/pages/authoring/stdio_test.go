package authoring

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
)

func imported() problems.Problem {
	folder := problems.Program{Language: "cpp", Name: "accepted/many", Code: problems.Code{{Name: "a.cc"}, {Name: "a.h"}}}
	solution := problems.Solution{
		Program: problems.Program{Language: "python", Name: "accepted/a.py", Code: problems.OneSource("a\r\n")},
		Expect:  problems.ExpectAccepted, Rules: []problems.Rule{{Permitted: []string{"accepted"}}},
	}
	return problems.Problem{
		Title: "T", Signature: signatures.StdioSignature(), Limits: problems.Limits{TimeMS: 1000, MemoryMB: 512},
		Images: []problems.Asset{{Name: "a.png"}}, Credits: problems.Credits{License: "cc0"},
		Solutions: append([]problems.Solution{{Program: folder, Expect: problems.ExpectAccepted}}, slices.Repeat([]problems.Solution{solution}, 80)...),
		Stdio: &problems.Stdio{
			Interactive: true, OutputValidators: []problems.Program{folder}, InputValidators: []problems.Program{solution.Program},
			TestGroups: []problems.TestGroup{{Arguments: problems.Arguments{OutputValidatorArgs: []string{"two words"}}}},
		},
	}
}

func TestAnImportedProblemSurvivesItsForm(t *testing.T) {
	v := fill(imported())
	v.offerStarters()
	if got, faults := v.problemFrom(imported()); faults != nil || !reflect.DeepEqual(got, imported()) {
		t.Errorf("got %+v, %v\nwant %+v", got, faults, imported())
	}
	if kept := strings.Join(keptParts(imported()), "; "); !strings.Contains(kept, "51 more solutions") || !strings.Contains(kept, "1 output validator") {
		t.Errorf("the form says that it keeps %s", kept)
	}
}

func TestEditingAnImportedProblem(t *testing.T) {
	stored := imported()
	v := fill(stored).remove(solutions, "solutions[0]")
	v.Set("solutions[0].expect", "wrong_answer")
	v.Set("solutions[1].source", "b")
	v.Set(inputValidator+".source", "")
	v.Set(flagsField, "float_tolerance 1e-6")

	want := imported()
	want.Solutions = slices.Delete(want.Solutions, 1, 2)
	want.Solutions[1].Expect, want.Solutions[1].Rules, want.Solutions[2].Code = "wrong_answer", nil, problems.OneSource("b")
	want.Stdio.InputValidators, want.Stdio.TestGroups[0].OutputValidatorArgs = nil, []string{"float_tolerance", "1e-6"}
	if got, _ := v.problemFrom(stored); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if !reflect.DeepEqual(stored, imported()) {
		t.Error("the stored problem, which is shared, was changed")
	}
}
