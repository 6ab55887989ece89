package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// maxAddress bounds a link's address. For each one that is left open, goldmark would read the rest of the line.
const maxAddress = 8 << 10

// linkGuard reads as text the bracket before an address that passes maxAddress, or maxDepth in parentheses.
type linkGuard struct{}

func (linkGuard) Trigger() []byte { return []byte{']'} }

func (linkGuard) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	address, opens := bytes.CutPrefix(line, []byte("]("))
	if !opens || endsInTime(util.TrimLeftSpace(address)) {
		return nil
	}
	reader.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

func endsInTime(address []byte) bool {
	angled, depth := bytes.HasPrefix(address, []byte("<")), 0
	for i := 0; i < min(len(address), maxAddress); i++ {
		switch c := address[i]; {
		case c == '\\':
			i++
		case angled:
			if c == '>' {
				return true
			}
		case c == '(':
			if depth++; depth > maxDepth {
				return false
			}
		case c == ')' && depth > 0:
			depth--
		case c == ')' || util.IsSpace(c):
			return true
		}
	}
	return len(address) <= maxAddress
}
