package highlight

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestColours(t *testing.T) {
	for _, c := range []struct {
		language, source string
		want             Piece
	}{
		{"python", "x = 7 // 2  # if", Piece{"c", "# if"}},
		{"python", "'''a\nreturn'''", Piece{"s", "return'''"}},
		{"c", `puts("\"//");`, Piece{"s", `"\"//"`}},
		{"cpp", "#include <map>", Piece{"k", "#include"}},
		{"java", "boolean format(int n)", Piece{"nf", "format"}},
		{"go", "var n int64", Piece{"kt", "int64"}},
		{"javascript", "/* open\nlet", Piece{"c", "let"}},
		{"rust", "fn f<'a>(s: &'a mut T)", Piece{"k", "mut"}},
		{"cobol", "if 1", Piece{"", "if 1"}},
	} {
		if got := slices.Concat(Lines(c.language, c.source)...); !slices.Contains(got, c.want) {
			t.Errorf("%s %q: got %q, want %q among them", c.language, c.source, got, c.want)
		}
	}
}

func TestLinesHoldExactlyTheSource(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"\n", "\n", " ", "\t", `"`, "'", "`", `\`, "/*", "*/", "//", "#", "if", "f(", "1.5", "é", "😀", "<b>"}
	for language := range grammars {
		for range 200 {
			var source, joined strings.Builder
			for range random.IntN(30) {
				source.WriteString(parts[random.IntN(len(parts))])
			}
			source.WriteString("\n")
			for _, line := range Lines(language, source.String()) {
				for _, piece := range line {
					joined.WriteString(piece.Text)
				}
				joined.WriteString("\n")
			}
			if joined.String() != source.String() {
				t.Fatalf("%s: %q became %q", language, source.String(), joined.String())
			}
		}
	}
}

func BenchmarkLargestSource(b *testing.B) {
	for name, part := range map[string]string{"code": "for (int i = 0; i < n; i++) sum += f(i); // add\n", "operators": "+", "open": "/* "} {
		source := strings.Repeat(part, maxColoured/len(part))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Lines("cpp", source)
			}
		})
	}
}
