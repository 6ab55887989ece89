package statement

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var options = Options{Constants: map[string]string{"most": "100", "most.tex": "10^2"}, Files: []string{"map.png", "plan.pdf", "a b.jpg"}}

var conversions = map[string]string{
	"one\ntwo % remark\n  three\n\n\nfour 5\\%":                                             "one two three\n\nfour 5%",
	"\uFEFFa\r\n% remark\r\n\r\nb":                                                          "a\n\nb",
	`\section*{Input} a \subsection{More}`:                                                  "## Input\n\na\n\n### More",
	`\begin{Input}a\end{Input}\begin{Output}b\end{Output}`:                                  "## Input\n\na\n\n## Output\n\nb",
	"``a'' `b' 1--2 x---y a~b \\ldots":                                                      "“a” ‘b’ 1–2 x—y a\u00a0b …",
	`G\"odel, Erd\H{o}s, na\"{\i}ve, \aa{} \c c`:                                            "Gödel, Erdős, naïve, å ç",
	`a*b <i> [x] \_ \$5 \& \textbackslash`:                                                  `a\*b \<i\> \[x\] \_ \$5 \& \\`,
	"1. no list\n\n\\# no heading":                                                          "1\\. no list\n\n\\# no heading",
	`\textbf{a} \emph{b,}c {\tt --x\_y} {\small \it d}`:                                     "**a** <em>b,</em>c `--x_y` *d*",
	`\texttt{ADD $x$}\\ next`:                                                               "<code>ADD $x$</code><br>next",
	`$a_1 < b^*$, \( x \)2, $ y $`:                                                          "$a_1 < b^*$, $x$<!---->2, $y$",
	`a \[ x \text{ if $y$} \] b $$z$$`:                                                      "a\n\n$$\nx \\text{ if \\(y\\)}\n$$\n\nb\n\n$$\nz\n$$",
	`\begin{align*}a&=b\\c&=d\label{x}\end{align*}`:                                         "$$\n\\begin{aligned}a&=b\\\\c&=d\\end{aligned}\n$$",
	"\\verb|a%`b| \\begin{verbatim}\n 1  $\n\n2\n\\end{verbatim}":                           "`` a%`b ``\n\n```\n 1  $\n\n2\n```",
	"\\begin{lstlisting}[language=Python]\nx % 2\n\\end{lstlisting}":                        "```python\nx % 2\n```",
	`\url{https://example.org/a%20_b} \href{https://example.org/#x}{\em so}`:                `[https://example.org/a%20\_b](https://example.org/a%20_b) [*so*](https://example.org/#x)`,
	`\begin{enumerate}\item a \begin{itemize}\item[x] b\end{itemize}\item c\end{enumerate}`: "1. a\n\n   - **x** b\n2. c",
	`\begin{quote}a\par b\end{quote}\epigraph{c}{d}`:                                        "> a\n>\n> b\n\n> c\n>\n> — d",
	`a\footnote{b} c`: "a[^1] c\n\n[^1]: b",
	`\begin{tabular}{|l|r|}\hline a & b \\ \hline $|x|$ & \verb+|+ \\ \multicolumn{2}{c}{d} \\ \hline\end{tabular}`: "| a | b |\n| --- | --: |\n| $\\vert x\\vert$ | `\\|` |\n| d |  |",
	`See \ref{m}.\begin{figure}[h]\centering\includegraphics[width=2cm]{map}\caption{A map}\label{m}\end{figure}`:   "See 1.\n\n![Illustration](map.png)\n\n*Figure 1: A map*",
	`\illustration{0.3}{a b.jpg}{By me} Text`: "![Illustration](a%20b.jpg)\n\n*By me*\n\nText",
	`\newcommand{\N}{\mathbb N}\newcommand\two[2][x]{#1+#2}\def\b#1{\textbf{#1}} $\N \two{1} \two[y]{2}$ \b{z}`: `$\mathbb N x+1 y+2$ **z**`,
	`\constant{most} $\constant{most.tex}$\nextsample`:                                                          "100 $10^2$",
}

func TestLaTeX(t *testing.T) {
	for source, want := range conversions {
		if got := FromLaTeX(source, options); got.Markdown != want+"\n" || got.Unconverted != nil {
			t.Errorf("%s\ngives %q with %q\nwant  %q", source, got.Markdown, got.Unconverted, want)
		}
	}
}

func TestTitleAndImages(t *testing.T) {
	got := FromLaTeX(`\problemname{The \emph{$k$}-th Caf\'e \& Co}\includegraphics{map}\includegraphics{./map.png}`, options)
	if got.Title != "The k-th Café & Co" || !slices.Equal(got.Images, []string{"map.png"}) {
		t.Errorf("got %+v", got)
	}
	if got := FromLaTeX("\\problemname{$x^2$}\n%% plainproblemname: Squares\n", options); got.Title != "Squares" {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsNotConvertedIsKeptAndListed(t *testing.T) {
	for _, c := range []struct{ source, kept, listed string }{
		{`a \shout{b} c`, `a \\shout{b} c`, `\shout`},
		{`\begin{puzzle}b\end{puzzle}`, "b", "puzzle"},
		{`\begin{itemize}\item b`, "- b", "not closed"},
		{`\includegraphics{plan}`, "plan", "plan"},
		{`\constant{least}`, "least", "least"},
		{`a $b c`, "b c", "never closed"},
		{`\def\a{\a\a}\a end`, "end", "without end"},
		{`\def\a#1{\a{#1#1}}\a{x} end`, "end", "without end"},
		{strings.Repeat("{", 10000) + "deep", "deep", "nested"},
	} {
		got := FromLaTeX(c.source, options)
		if !strings.Contains(got.Markdown, c.kept) || !strings.Contains(strings.Join(got.Unconverted, " "), c.listed) {
			t.Errorf("%.50s gives %.100q with %q", c.source, got.Markdown, got.Unconverted)
		}
	}
}

func TestMarkdown(t *testing.T) {
	got := FromMarkdown("{{most}} {{other}}{{nextsample}}\r\n![a](a%20b.jpg) <img src='map.png'> ![b](https://example.org/b.png) `![c](c.png)`", options)
	if !strings.HasPrefix(got.Markdown, "100 {{other}}\n![a]") || !slices.Equal(got.Images, []string{"a b.jpg", "map.png"}) ||
		len(got.Unconverted) != 1 || !strings.Contains(got.Unconverted[0], "b.png") {
		t.Errorf("got %+v", got)
	}
}

func TestHTMLAndText(t *testing.T) {
	got := FromHTML(`<title>x</title><script>run()</script><h1>Sum &amp; more</h1><p>Up to 10<sup>9</sup>, <b>fast</b> <img src="map.png" alt="Map">
		<pre> 1  2</pre><table><tr><td>a<td>b<tr><td>1<td>2</table>`, options)
	want := "Up to 10<sup>9</sup>, **fast** ![Map](map.png)\n\n```\n 1  2\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
	if got.Title != "Sum & more" || got.Markdown != want || !slices.Equal(got.Images, []string{"map.png"}) {
		t.Errorf("got %#v", got)
	}
	for _, costly := range []string{strings.Repeat("[", 1<<18), "<table>" + strings.Repeat("<td>[", 3000)} {
		if got := FromHTML(costly, options); !strings.HasPrefix(got.Markdown, "```\n[[[") || len(got.Unconverted) != 1 {
			t.Errorf("got %.20q with %q", got.Markdown, got.Unconverted)
		}
	}
	if got := FromText("a  *b*\r\n```\r\n"); got.Markdown != "````\na  *b*\n```\n````\n" {
		t.Errorf("got %q", got.Markdown)
	}
}

func FuzzConversions(f *testing.F) {
	for source := range conversions {
		f.Add(source)
	}
	f.Add(`<table><tr><td colspan="99999999" rowspan="99999999">a</table>`)
	f.Fuzz(func(t *testing.T, source string) {
		for _, got := range []Statement{FromLaTeX(source, options), FromMarkdown(source, options), FromHTML(source, options), FromText(source)} {
			all := got.Title + got.Markdown + strings.Join(got.Unconverted, "")
			if !utf8.ValidString(all) || strings.ContainsAny(all, literalMark+gap+finished) {
				t.Errorf("a mark or a broken character is left in %.200q", all)
			}
			if len(all) > 16*maxGrowth+200*len(source) {
				t.Errorf("%d bytes became %d", len(source), len(all))
			}
		}
	})
}
