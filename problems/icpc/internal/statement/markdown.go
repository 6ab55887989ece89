package statement

import (
	"net/url"
	"regexp"
	"strings"

	htmltomarkdown "github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"
)

var (
	placeholder = regexp.MustCompile(`\{\{[\w.]+\}\}`)
	imageTag    = regexp.MustCompile(`(?i)<img\s[^<>]*?\bsrc\s*=\s*["']?([^"'\s<>]+)`)
	htmlTitle   = regexp.MustCompile(`^# (.*)\n*`)
)

// FromMarkdown fills in a statement's placeholders and finds its images. Samples always follow the statement.
func FromMarkdown(source string, options Options) Statement {
	var s Statement
	room := maxGrowth
	s.Markdown = placeholder.ReplaceAllStringFunc(clean(source), func(match string) string {
		name := strings.Trim(match, "{}")
		if name == "nextsample" || name == "remainingsamples" {
			return ""
		}
		value, known := options.Constants[name]
		if !known {
			return match
		}
		if room -= len(value); room < 0 {
			s.note(tooMuchGrowth)
			return match
		}
		return value
	})
	s.findImages(options.Files)
	return s
}

const tooMuchGrowth = "Some macros or constants are not filled in: they add over 1 MB, or call one another without end."

func (s *Statement) findImages(files []string) {
	if !strings.Contains(s.Markdown, "![") && !imageTag.MatchString(s.Markdown) {
		return
	}
	found := func(address string) {
		if parsed, err := url.Parse(address); err != nil || parsed.IsAbs() || parsed.Host != "" {
			s.note("The image %.80q is not shown: it is not in the package.", address)
		} else {
			s.image(parsed.Path, files)
		}
	}
	document := goldmark.New(goldmark.WithExtensions(extension.Footnote)).Parser().Parse(text.NewReader([]byte(s.Markdown)))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if image, ok := node.(*ast.Image); ok && entering {
			found(string(image.Destination))
		}
		return ast.WalkContinue, nil
	})
	for _, match := range imageTag.FindAllStringSubmatch(s.Markdown, -1) {
		found(match[1])
	}
}

// FromHTML converts a page. A heading of the first level that opens it is the title.
func FromHTML(source string, options Options) Statement {
	converter := htmltomarkdown.NewConverter(htmltomarkdown.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(),
		table.NewTablePlugin(table.WithHeaderPromotion(true), table.WithNewlineBehavior(table.NewlineBehaviorPreserve),
			table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal))))
	for _, tag := range []string{"sub", "sup"} {
		converter.Register.RendererFor(tag, htmltomarkdown.TagTypeInline, base.RenderAsHTML, htmltomarkdown.PriorityEarly)
	}
	document, err := html.Parse(strings.NewReader(clean(source)))
	var converted []byte
	if err == nil {
		flatten(document, 0)
		converted, err = converter.ConvertNode(document)
	}
	if err != nil {
		s := FromText(source)
		s.note("The HTML is shown as text, because it cannot be read: %v.", err)
		return s
	}
	s := Statement{Markdown: string(converted) + "\n"}
	if title := htmlTitle.FindStringSubmatch(s.Markdown); title != nil {
		s.Title, s.Markdown = plain(title[1]), s.Markdown[len(title[0]):]
	}
	s.findImages(options.Files)
	return s
}

// flatten bounds what the converter multiplies: it keeps the spans of table cells under ten, and only the text of deep elements.
func flatten(node *html.Node, depth int) {
	for i, attribute := range node.Attr {
		if attribute.Key == "rowspan" || attribute.Key == "colspan" {
			node.Attr[i].Val = attribute.Val[:min(len(attribute.Val), 1)]
		}
	}
	if depth < maxDepth {
		for child := range node.ChildNodes() {
			flatten(child, depth+1)
		}
		return
	}
	var words strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			words.WriteString(inner.Data)
		}
	}
	if node.FirstChild != nil {
		node.FirstChild, node.LastChild = nil, nil
		node.AppendChild(&html.Node{Type: html.TextNode, Data: words.String()})
	}
}
