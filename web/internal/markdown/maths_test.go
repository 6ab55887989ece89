package markdown

import (
	"strings"
	"testing"
)

func TestMaths(t *testing.T) {
	inline := func(tex string) string { return `<span class="maths">` + tex + "</span>" }
	display := func(tex string) string { return `<span class="maths display">` + tex + "</span>" }
	for source, want := range map[string]string{
		"$a_i * b_i * c$ holds":                inline("a_i * b_i * c") + " holds",
		`$\{x\} < \$1$`:                        inline(`\{x\} &lt; \$1`),
		"the $k$-th, $a +\nb$ too":             inline("k") + "-th, " + inline("a +\nb") + " too",
		"$5 for $n$ items":                     "$5 for " + inline("n"),
		"so $$ x^2 $$.":                        display("x^2") + ".",
		"$$x$$":                                display("x"),
		"sum\r\n$$\r\na\r\n- b\r\n$$\r\nafter": display("a\n- b") + "</p>\n<p>after",
		"> $$\n> a\n> $$":                      display("a") + "</p>\n</blockquote>",
		"$$\nforgotten\n\n*next*":              "<em>next</em>",
		"$</span><script>x</script>$":          inline("&lt;/span&gt;&lt;script&gt;x&lt;/script&gt;"),
	} {
		if got, err := HTML(source); err != nil || !strings.Contains(got, want) || !HasMaths(got) {
			t.Errorf("HTML(%q) = %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestDollarsThatAreNoMaths(t *testing.T) {
	for _, source := range []string{
		"$5 or $10", "$5-$10", "5$ or 10$", "`$a$`", "```\n$$\na\n$$\n```", `\$a\$`, "$5, see `a$`", "$", "a $$", "$ a $", "$a\n\nb$",
	} {
		got, err := HTML(source)
		if err != nil || HasMaths(got) || strings.Count(got, "$") != strings.Count(source, "$") {
			t.Errorf("HTML(%q) = %q, %v", source, got, err)
		}
	}
}
