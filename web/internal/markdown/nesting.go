package markdown

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxDepth bounds how deep quotations, lists and footnotes nest, since goldmark's time grows with the square of it.
// A list counts twice: once for itself, and once for its item.
const maxDepth = 32

// depthGuard reads as a paragraph what would open a block beyond maxDepth.
type depthGuard struct{ parser.BlockParser }

func newDepthGuard() depthGuard { return depthGuard{parser.NewParagraphParser()} }

func (depthGuard) Trigger() []byte             { return []byte(">-+*0123456789[") }
func (depthGuard) CanInterruptParagraph() bool { return true }

func (g depthGuard) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for above := parent.Parent(); above != nil; above = above.Parent() {
		depth++
	}
	if depth < maxDepth || parent.Kind() == ast.KindList { // a list may hold nothing but items
		return nil, parser.NoChildren
	}
	return g.BlockParser.Open(parent, reader, pc)
}
