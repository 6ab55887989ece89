package problemform_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/language"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemform"
)

func randomProgram(r *rand.Rand) problems.Program {
	text := func(pieces ...string) []byte {
		data := []byte{}
		for range r.IntN(5) {
			data = append(data, pieces[r.IntN(len(pieces))]...)
		}
		return data
	}
	plain := []string{"a", "é", " ", "\n", "\r\n", "\r", "\ufeff", "</textarea>"}
	program := problems.Program{Language: "python", Name: []string{"", "accepted/a"}[r.IntN(2)], Code: problems.OneSource(text(plain...))}
	if files := r.IntN(4); files > 0 {
		program.Code, program.Entry = nil, []string{"", "0.py"}[r.IntN(2)]
		for _, i := range r.Perm(files) {
			name := fmt.Sprintf([]string{"%d.py", "lib/%d.py", " %d.txt"}[r.IntN(3)], i)
			program.Code = append(program.Code, problems.SourceFile{Name: name, Data: text(append(plain, "\x00", "\xff")...)})
		}
	}
	return program
}

func randomSuite(r *rand.Rand) *problems.UnitTests {
	suite := &problems.UnitTests{Language: "python", Framework: "pytest", Recognised: r.IntN(2) == 0, RunSkipped: r.IntN(2) == 0, Options: []string{"-DA=b c"}}
	for _, file := range randomProgram(r).Code.WithName("test.py") {
		suite.Files = append(suite.Files, problems.SuiteFile{SourceFile: file, Visible: r.IntN(2) == 0})
		last := &suite.Files[len(suite.Files)-1]
		if last.Name = strings.TrimSpace(last.Name); r.IntN(4) == 0 {
			last.Data, last.Stored = nil, &filestore.File{Hash: fmt.Sprintf("%064x", r.Uint64()), Size: 1 << 20}
		}
	}
	return suite
}

func TestProgramsSurviveTheFormOfEveryKind(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	likeABrowser := strings.NewReplacer("\r\n", "\r\n", "\r", "\r\n", "\n", "\r\n")
	for _, kind := range kinds.All {
		for range 300 {
			want := kind.Blank()
			if starter := randomProgram(r).Code; starter.Named() {
				want.StarterFiles = starter
			}
			if want.UnitTests != nil {
				want.UnitTests = randomSuite(r)
			} else {
				want.Generator = new(randomProgram(r))
			}
			for range 1 + r.IntN(3) {
				want.Solutions = append(want.Solutions, problems.Solution{Program: randomProgram(r), Expect: problems.ExpectAccepted})
			}
			form := problemform.New(kind, catalog.Version{Slug: "stored", Problem: want})
			form.OfferStarters()
			for _, values := range form.Values {
				for i := range values {
					values[i] = likeABrowser.Replace(values[i])
				}
			}
			form.DropBlanks()
			if got, faults := form.Problem(); faults != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: got %+v and %+v, %v\nwant %+v and %+v", kind.Name(), got.Solutions, got.Generator, faults, want.Solutions, want.Generator)
			}
		}
	}
}

func TestAnOperatorsLanguageIsOfferedOnlyForStandardInput(t *testing.T) {
	language.Add(language.Description{ID: "perl", Name: "Perl", Extensions: []string{".pl"}, TimeFactor: 1})
	for name, want := range map[problems.Kind]bool{"function": false, "stdio": true} {
		form := problemform.New(kinds.Named(name), catalog.Version{})
		form.OfferStarters()
		var page strings.Builder
		if err := form.Kind.Fields(form).Render(t.Context(), &page); err != nil || strings.Contains(page.String(), ">Perl</option>") != want {
			t.Errorf("%s: want Perl offered: %v; %v", name, want, err)
		}
	}
}
