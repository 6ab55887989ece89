package catalog

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/language"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

func TestAnAddedLanguageIsOnlyForStandardInput(t *testing.T) {
	language.Add(must(language.Parse([]byte("{id: perl, name: Perl, extensions: [.pl], run: [perl, '{main}'], probe: print}"))))
	perl := problems.Program{Language: "perl", Code: problems.OneSource("1")}
	refused := func(p problems.Problem) []string {
		var found flaws
		p.Generator, p.Solutions = &perl, []problems.Solution{{Program: perl}}
		found.definition(p, problems.Problem{})
		return paging.Map(found, func(d fault.Detail) string { return d.Field })
	}
	if fields := refused(builtin.All()[0].Problem); !slices.Equal(fields, []string{"generator.language", "solutions[0].language"}) {
		t.Errorf("of a function problem, %q are refused", fields)
	}
	if fields := refused(problems.Problem{Title: "T", Stdio: &problems.Stdio{}}); len(fields) > 0 {
		t.Errorf("of a standard-input problem, %q are refused", fields)
	}
}

func TestSavingADefinitionAgainChangesNothing(t *testing.T) {
	content := rapid.SampledFrom([]string{"x", "x\r\n", "\ufeffy\r", "z\n"})
	program := rapid.Custom(func(t *rapid.T) problems.Program {
		p := problems.Program{Language: rapid.SampledFrom([]string{"python", " C "}).Draw(t, "language")}
		for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"solution.py", "a.py", "lib/b.c", "data"}), 0, 3, rapid.ID).Draw(t, "names") {
			p.Code, p.Entry = append(p.Code, problems.SourceFile{Name: name, Data: []byte(content.Draw(t, "content"))}), rapid.SampledFrom([]string{"", name}).Draw(t, "entry")
		}
		if p.Code == nil {
			p.Code = problems.OneSource(content.Draw(t, "source"))
		}
		return p
	})
	rapid.Check(t, func(t *rapid.T) {
		given := builtin.All()[0].Problem
		if rapid.Bool().Draw(t, "stdio") {
			given = problems.Problem{Title: "T", Stdio: &problems.Stdio{InputValidators: rapid.SliceOfN(program, 0, 2).Draw(t, "validators")}}
		}
		given.Generator = new(program.Draw(t, "generator"))
		given.Solutions = paging.Map(rapid.SliceOfN(program, 0, 4).Draw(t, "solutions"), func(p problems.Program) problems.Solution { return problems.Solution{Program: p} })
		var found flaws
		saved := found.definition(given, problems.Problem{})
		for _, again := range []problems.Problem{given, saved} {
			if parts := differences(saved, found.definition(again, saved)); parts != nil || found.err() != nil {
				t.Fatalf("the %q changed, or it was refused: %v", parts, found.err())
			}
		}
	})
}

func TestACopyOfASolutionDoesNotTakeItsName(t *testing.T) {
	twin := problems.Solution{Program: problems.Program{Language: "python", Code: problems.OneSource("x")}, Expect: problems.ExpectAccepted}
	original := twin
	original.Name = "accepted/a.py"
	var found flaws
	saved := found.solutions([]problems.Solution{twin, original}, []problems.Solution{original})
	if saved[0].Name != "" || saved[1].Name != original.Name {
		t.Errorf("the names are %q and %q", saved[0].Name, saved[1].Name)
	}
}
