package stdio

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/problemform"
)

func imported() problems.Problem {
	folder := problems.Program{Language: "cpp", Name: "accepted/many", Code: problems.Code{{Name: "a.cc"}, {Name: "a.h"}}}
	solution := problems.Solution{
		Program: problems.Program{Language: "python", Name: "accepted/a.py", Code: problems.OneSource("a\r\n")},
		Expect:  problems.ExpectAccepted, Rules: []problems.Rule{{Permitted: []string{"accepted"}}},
	}
	return problems.Problem{
		Title: "T", Signature: signatures.TextSignature(), Limits: problems.Limits{TimeMS: 1000, MemoryMB: 512},
		Images: []problems.Asset{{Name: "a.png"}}, Credits: problems.Credits{License: "cc0"},
		Solutions: append([]problems.Solution{{Program: folder, Expect: problems.ExpectAccepted}}, slices.Repeat([]problems.Solution{solution}, 80)...),
		Stdio: &problems.Stdio{
			Interactive: true, OutputValidators: []problems.Program{folder}, InputValidators: []problems.Program{solution.Program},
			TestGroups: []problems.TestGroup{{Arguments: problems.Arguments{OutputValidatorArgs: []string{"two words"}}}},
		},
	}
}

func TestAnImportedProblemSurvivesItsForm(t *testing.T) {
	form := problemform.New(Kind{}, catalog.Version{Slug: "stored", Problem: imported()})
	form.OfferStarters()
	if got, faults := form.Problem(); faults != nil || !reflect.DeepEqual(got, imported()) {
		t.Errorf("got %+v, %v\nwant %+v", got, faults, imported())
	}
	var page strings.Builder
	if err := (Kind{}).Fields(form).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	if kept, _, _ := strings.Cut(page.String(), "</ul>"); !strings.Contains(kept, "51 more solutions") || !strings.Contains(kept, "1 output validator") {
		t.Errorf("the form says that it keeps %s", kept)
	}
}

func TestEditingAnImportedProblem(t *testing.T) {
	stored := imported()
	form := problemform.New(Kind{}, catalog.Version{Slug: "stored", Problem: stored})
	form.Press("remove solutions[0]")
	form.Set("solutions[0].expect", "wrong_answer")
	form.Set("solutions[1].source", "b")
	form.Set(inputValidator+".source", "")
	form.Set(flagsField, "float_tolerance 1e-6")

	want := imported()
	want.Solutions = slices.Delete(want.Solutions, 1, 2)
	want.Solutions[1].Expect, want.Solutions[1].Rules, want.Solutions[2].Code = "wrong_answer", nil, problems.OneSource("b")
	want.Stdio.InputValidators, want.Stdio.TestGroups[0].OutputValidatorArgs = nil, []string{"float_tolerance", "1e-6"}
	if got, _ := form.Problem(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if !reflect.DeepEqual(stored, imported()) {
		t.Error("the stored problem, which is shared, was changed")
	}
}
