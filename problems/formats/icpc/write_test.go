package icpc

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

var (
	awkward = rapid.SampledFrom([]string{"", "no", "1e3", "a: b #c", "~", "é\u2028", "{{nextsample}}", "x\n  y", "public class Sum {}", "../up"})
	phrase  = rapid.OneOf(awkward, rapid.Map(rapid.StringMatching(`[^\x00\r\x{feff}]{0,8}`), strings.TrimSpace))
)

func drawProgram(t *rapid.T) problems.Program {
	p := problems.Program{Language: rapid.SampledFrom(builtinLanguages).Draw(t, "language").id}
	names := []string{"main.py", "Sum.java", "lib/a b.h", "data.js", ".env", "_.env", "lib/.hidden/x.c", "run", "unnamed-001", "é.txt"}
	for _, name := range slices.Sorted(slices.Values(rapid.SliceOfNDistinct(rapid.SampledFrom(names), 0, 3, rapid.ID).Draw(t, "files"))) {
		p.Code = append(p.Code, problems.SourceFile{Name: name, Data: []byte(phrase.Draw(t, "content"))})
	}
	if p.Code == nil {
		p.Code = problems.OneSource(phrase.Draw(t, "source"))
	} else if rapid.Bool().Draw(t, "entry") {
		p.Entry = p.Code[0].Name
	}
	return p
}

// drawPackage gives a problem as an author could have made it in Gavel.
func drawPackage(t *rapid.T) *Package {
	original := rapid.SampledFrom(builtin.All()).Draw(t, "original")
	p := original.Problem
	p.Title, p.Summary, p.Statement = "T"+phrase.Draw(t, "title")+".", phrase.Draw(t, "summary"), phrase.Draw(t, "statement")
	p.Limits.TimeMS, p.Generator, p.Solutions = rapid.IntRange(minTimeMS, maxTimeMS).Draw(t, "time"), new(drawProgram(t)), nil
	p.Groups = []problems.Group{{Name: "G" + phrase.Draw(t, "group"), Points: 0.5}, {Name: "rest", Points: 3}}
	isStdio := rapid.Bool().Draw(t, "stdio")
	if isStdio {
		p.Signature, p.Comparison, p.Builtin = signatures.TextSignature(), problems.Comparison{}, ""
		p.Stdio = &problems.Stdio{OutputValidators: []problems.Program{drawProgram(t)}, InputValidators: []problems.Program{drawProgram(t)}}
		p.Stdio.TestGroups = []problems.TestGroup{{Arguments: problems.Arguments{OutputValidatorArgs: []string{phrase.Draw(t, "flag")}}}}
	} else {
		p.Checker, p.Validator = new(drawProgram(t)), new(drawProgram(t))
	}
	for range rapid.IntRange(0, 4).Draw(t, "solutions") {
		p.Solutions = append(p.Solutions, problems.Solution{Program: drawProgram(t), Expect: rapid.SampledFrom(allVerdicts).Draw(t, "expect"), Hint: phrase.Draw(t, "hint")})
	}
	names := rapid.SampledFrom([][]string{{""}, {"", "secret/002", "sample/a", "../x"}}).Draw(t, "names")
	drawn := &Package{Slug: "drawn", Problem: p}
	for i := range rapid.IntRange(0, 5).Draw(t, "tests") {
		test := Test{
			Name: rapid.SampledFrom(names).Draw(t, "name"), Visible: rapid.Bool().Draw(t, "visible"),
			Group: rapid.SampledFrom([]string{"", "rest", p.Groups[0].Name}).Draw(t, "in"),
		}
		if isStdio {
			test.Input, test.Expected = signatures.Input{phrase.Draw(t, "input") + "\r\n"}, phrase.Draw(t, "answer")
		} else {
			test.Input = original.Generate(rand.New(rand.NewPCG(uint64(i), 0)), signatures.ByHand)
			test.Expected = original.Solve(test.Input)
		}
		drawn.Tests = append(drawn.Tests, test)
	}
	return drawn
}

func TestAnyProblemComesBackUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { wantRoundTrip(t, drawPackage(t), memory{}) })
}
