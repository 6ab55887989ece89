package markdown

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A formula leaves as its TeX in a span, which a script typesets if there is one.
const mathsTag = `<span class="maths`

// maxInlineFormula bounds the search for a closing dollar, so that a text full of prices is read in linear time.
const maxInlineFormula = 1000

// HasMaths reports whether a result of HTML holds a formula.
func HasMaths(rendered string) bool { return strings.Contains(rendered, mathsTag) }

var (
	inlineKind = ast.NewNodeKind("InlineFormula")
	blockKind  = ast.NewNodeKind("BlockFormula")
	twoDollars = []byte("$$")
)

type inlineFormula struct {
	ast.BaseInline
	tex     string
	display bool
}

func (*inlineFormula) Kind() ast.NodeKind              { return inlineKind }
func (n *inlineFormula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type blockFormula struct {
	ast.BaseBlock
	tex    []byte
	closed bool
}

func (*blockFormula) Kind() ast.NodeKind              { return blockKind }
func (*blockFormula) IsRaw() bool                     { return true }
func (n *blockFormula) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// inlineParser reads $…$ and $$…$$ within a paragraph.
type inlineParser struct{}

func (inlineParser) Trigger() []byte { return []byte{'$'} }

func (inlineParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	ahead := lookAhead(reader)
	width := 1
	if bytes.HasPrefix(ahead, twoDollars) {
		width = 2
	}
	end := closingDollar(ahead, width)
	if end < 0 {
		return nil
	}
	reader.Advance(end + width)
	return &inlineFormula{tex: string(ahead[width:end]), display: width == 2}
}

// lookAhead returns what follows in the paragraph, since a formula may be wrapped over lines.
func lookAhead(reader text.Reader) (ahead []byte) {
	defer reader.SetPosition(reader.Position())
	for line, _ := reader.PeekLine(); line != nil && len(ahead) < maxInlineFormula; line, _ = reader.PeekLine() {
		ahead = append(ahead, line[:min(len(line), maxInlineFormula)]...)
		reader.AdvanceLine()
	}
	return ahead
}

// closingDollar finds the end of the formula that opens s, or gives -1. Single dollars must hug their formula, and no
// digit may follow: that leaves "$5 or $10" alone.
func closingDollar(s []byte, width int) int {
	for i := width; i < len(s) && s[i] != '`'; i++ {
		if s[i] == '\\' {
			i++
			continue
		}
		if s[i] != '$' {
			continue
		}
		closes := bytes.HasPrefix(s[i:], twoDollars)
		if width == 1 {
			closes = !util.IsSpace(s[1]) && !util.IsSpace(s[i-1]) && (i+1 == len(s) || !util.IsNumeric(s[i+1]))
		}
		if closes && i > width {
			return i
		}
		break
	}
	return -1
}

// blockParser reads a formula whose $$ opens a line and closes a later one. Its lines may look like list items.
type blockParser struct{}

func (blockParser) Trigger() []byte { return []byte{'$'} }

func (blockParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	tex, opens := bytes.CutPrefix(bytes.TrimLeft(line, " "), twoDollars)
	if !opens || bytes.ContainsRune(tex, '$') {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &blockFormula{tex: bytes.Clone(tex)}, parser.NoChildren
}

func (blockParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	formula, _ := node.(*blockFormula)
	line, _ := reader.PeekLine()
	if formula.closed || util.IsBlank(line) { // a forgotten $$ must not swallow the rest of the text
		return parser.Close
	}
	line, formula.closed = bytes.CutSuffix(bytes.TrimSpace(line), twoDollars)
	formula.tex = append(append(formula.tex, line...), '\n')
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (blockParser) Close(ast.Node, text.Reader, parser.Context) {}
func (blockParser) CanInterruptParagraph() bool                 { return true }
func (blockParser) CanAcceptIndentedLine() bool                 { return false }

type formulaRenderer struct{}

func (formulaRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(inlineKind, renderFormula)
	registry.Register(blockKind, renderFormula)
}

func renderFormula(w util.BufWriter, _ []byte, node ast.Node, entering bool) (_ ast.WalkStatus, err error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	switch formula := node.(type) {
	case *inlineFormula:
		_, err = w.WriteString(span(formula.tex, formula.display))
	case *blockFormula:
		_, err = w.WriteString("<p>" + span(string(formula.tex), true) + "</p>\n")
	}
	return ast.WalkContinue, err
}

func span(tex string, display bool) string {
	tag := mathsTag
	if display {
		tag += " display"
	}
	return tag + `">` + html.EscapeString(strings.TrimSpace(tex)) + "</span>"
}
