package statement

import (
	"regexp"
	"strings"

	htmltomarkdown "github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
)

// The converter's work grows with the square of a page's elements, and with its text times the signs that need escaping.
const (
	maxElements = 2000
	maxEscaping = 1 << 26
)

var htmlTitle = regexp.MustCompile(`^# (.*)\n*`)

// FromHTML converts a page. A heading of the first level that opens it is the title.
func FromHTML(source string, options Options) Statement {
	document, err := html.Parse(strings.NewReader(clean(source)))
	if err != nil {
		return asText(source, err.Error())
	}
	if text := textOf(document); simplify(document, 0) > maxElements || len(text)*(len(escape(text))-len(text)) > maxEscaping {
		return asText(text, "it has over 2,000 elements, or is long and full of brackets and other signs")
	}
	converter := htmltomarkdown.NewConverter(htmltomarkdown.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin(),
		table.NewTablePlugin(table.WithHeaderPromotion(true), table.WithNewlineBehavior(table.NewlineBehaviorPreserve),
			table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal))))
	for _, tag := range []string{"sub", "sup"} {
		converter.Register.RendererFor(tag, htmltomarkdown.TagTypeInline, base.RenderAsHTML, htmltomarkdown.PriorityEarly)
	}
	converted, err := converter.ConvertNode(document)
	if err != nil {
		return asText(source, err.Error())
	}
	s := Statement{Markdown: clean(string(converted)) + "\n"}
	if title := htmlTitle.FindStringSubmatch(s.Markdown); title != nil {
		s.Title, s.Markdown = plain(title[1]), s.Markdown[len(title[0]):]
	}
	s.findImages(options.Files)
	return s
}

func asText(text, reason string) Statement {
	s := FromText(text)
	s.note("The HTML is shown as plain text: %s.", reason)
	return s
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode && inner.Parent.Data != "script" && inner.Parent.Data != "style" {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}

// simplify keeps table cells' spans under ten, since the converter multiplies them, and keeps only the text of deep elements.
func simplify(node *html.Node, depth int) (elements int) {
	for i, attribute := range node.Attr {
		if attribute.Key == "rowspan" || attribute.Key == "colspan" {
			node.Attr[i].Val = attribute.Val[:min(len(attribute.Val), 1)]
		}
	}
	if depth == maxDepth && node.FirstChild != nil {
		text := &html.Node{Type: html.TextNode, Data: textOf(node)}
		node.FirstChild, node.LastChild = nil, nil
		node.AppendChild(text)
	}
	for child := range node.ChildNodes() {
		if child.Type == html.ElementNode {
			elements += 1 + simplify(child, depth+1)
		}
	}
	return elements
}
