// Package markdown turns the Markdown that people write into HTML that is safe to show.
package markdown

import (
	"bytes"
	"fmt"
	"net/url"
	"path"
	"regexp"

	"github.com/microcosm-cc/bluemonday"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Raw HTML passes the converter because statements use <sup> and <sub>; the policy has the last word on it.
var converter = goldmark.New(
	goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough,
		extension.Footnote,
	),
	goldmark.WithParserOptions(
		parser.WithASTTransformers(util.Prioritized(belowPageTitle{}, 0)),
		parser.WithBlockParsers(util.Prioritized(blockParser{}, 0), util.Prioritized(newDepthGuard(), 0)),
		parser.WithInlineParsers(util.Prioritized(inlineParser{}, 0), util.Prioritized(linkGuard{}, 0)),
	),
	goldmark.WithRendererOptions(html.WithUnsafe(), renderer.WithNodeRenderers(util.Prioritized(formulaRenderer{}, 0))),
)

var policy = newPolicy()

// newPolicy allows no id, name, style or class that the pages use, so a text can neither shadow nor imitate the page around it.
func newPolicy() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements("p", "br", "hr", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "code", "kbd", "var",
		"em", "strong", "b", "i", "u", "del", "sub", "sup", "ul", "ol", "li", "details", "summary",
		"table", "thead", "tbody", "tr", "th", "td")
	p.AllowStandardURLs()
	p.AllowAttrs("href", "title").OnElements("a")
	p.AllowAttrs("src", "alt", "title").OnElements("img")
	p.AllowAttrs("start").Matching(bluemonday.Integer).OnElements("ol")
	p.AllowAttrs("align").Matching(bluemonday.CellAlign).OnElements("th", "td")
	p.AllowAttrs("class").Matching(regexp.MustCompile(`^language-[\w+#-]+$`)).OnElements("code")
	p.AllowAttrs("class").Matching(regexp.MustCompile(`^maths( display)?$`)).OnElements("span")
	p.AllowAttrs("id").Matching(regexp.MustCompile(`^fn(ref\d*)?:\d+$`)).OnElements("sup", "li")
	p.AllowAttrs("class").Matching(regexp.MustCompile(`^footnotes$`)).OnElements("div")
	return p
}

// HTML renders source. The result holds no script, style or form, and no first-level heading.
func HTML(source string) (string, error) { return render(source, policy) }

// Illustrated is HTML for a text that comes with images. It gives each one's address by its name.
func Illustrated(source string, images map[string]url.URL) (string, error) {
	if len(images) == 0 {
		return HTML(source)
	}
	return render(source, newPolicy().RewriteSrc(func(src *url.URL) {
		if address, found := images[path.Clean(src.Path)]; found && src.Host == "" {
			*src = address
		}
	}))
}

func render(source string, policy *bluemonday.Policy) (string, error) {
	var rendered bytes.Buffer
	if err := converter.Convert([]byte(source), &rendered); err != nil {
		return "", fmt.Errorf("render Markdown: %w", err)
	}
	return policy.SanitizeReader(&rendered).String(), nil
}

// belowPageTitle lowers first-level headings, since the page has its own.
type belowPageTitle struct{}

func (belowPageTitle) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	_ = ast.Walk(document, func(node ast.Node, _ bool) (ast.WalkStatus, error) { // the visitor never fails
		if heading, ok := node.(*ast.Heading); ok {
			heading.Level = max(heading.Level, 2)
		}
		return ast.WalkContinue, nil
	})
}
