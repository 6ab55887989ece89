package markdown

import (
	"net/url"
	"strings"
	"testing"
)

func TestHTML(t *testing.T) {
	for _, c := range []struct{ source, want, never string }{
		{"# Rules", "<h2>Rules</h2>", "<h1"},
		{"10<sup>7</sup>", "10<sup>7</sup>", "&lt;"},
		{"`a < b`", "<code>a &lt; b</code>", "a < b"},
		{"| a |\n|--:|\n| 1 |", `<td align="right">1</td>`, "style"},
		{"[other](/problems/nim-game)", `href="/problems/nim-game"`, "target"},
		{"a[^x]\n\n[^x]: b", `<li id="fn:1">`, "[^x]"},
		{`<sup id="main">a</sup>`, "<sup>a</sup>", "main"},
		{"hi <script>alert(1)</script>", "hi", "alert"},
		{"[x](javascript:alert(1))", "x", "javascript"},
		{`<img src="/a.png" onerror="alert(1)">`, `src="/a.png"`, "onerror"},
		{`<p id="main" class="notice" style="color:red">x</p>`, "<p>x</p>", "main"},
		{`<form action="/sign-out"><button>x</button></form>`, "x", "<form"},
	} {
		got, err := HTML(c.source)
		if err != nil || !strings.Contains(got, c.want) || strings.Contains(got, c.never) {
			t.Errorf("HTML(%q) = %q, %v; want %q and no %q", c.source, got, err, c.want, c.never)
		}
	}
}

func TestImagesGetTheirAddresses(t *testing.T) {
	got, err := Illustrated(`![a](./a%20b.png) <img src="c.png" alt="c"> ![d](d.png)`,
		map[string]url.URL{"a b.png": {Path: "/first"}, "c.png": {Path: "/second"}})
	for _, want := range []string{`<img src="/first" alt="a">`, `<img src="/second" alt="c">`, `<img src="d.png" alt="d">`} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
