package guides

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// block is a code block. Info is empty for an indented one.
type block struct {
	line       int
	info, text string
}

// example is a shell block, with the files that it needs and the answer that is shown, if any.
type example struct {
	block
	files  []block
	answer block
}

func (b block) fileName() string {
	_, name, _ := strings.Cut(b.info, " ")
	return name
}

func codeBlocks(source []byte) []block {
	var blocks []block
	must(0, ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		fenced, isFenced := node.(*ast.FencedCodeBlock)
		if !entering || !isFenced && node.Kind() != ast.KindCodeBlock && node.Kind() != ast.KindHTMLBlock || node.Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		b := block{line: 1 + bytes.Count(source[:node.Lines().At(0).Start], []byte("\n")), text: string(node.Lines().Value(source))}
		if isFenced && fenced.Info != nil {
			b.info = string(fenced.Info.Value(source))
		}
		blocks = append(blocks, b)
		return ast.WalkContinue, nil
	}))
	return blocks
}

// readExamples refuses a guide with a block that would be neither run nor checked.
func readExamples(source string) ([]example, error) {
	var examples []example
	var unused []block
	for _, b := range codeBlocks([]byte(source)) {
		last := len(examples) - 1
		switch {
		case b.info == "sh" || b.info == "sh refused":
			e := example{block: b}
			unused = slices.DeleteFunc(unused, func(file block) bool {
				named := strings.Contains(b.text, file.fileName())
				if named {
					e.files = append(e.files, file)
				}
				return named
			})
			examples = append(examples, e)
		case (b.info == "json" || b.info == "text") && last >= 0 && examples[last].answer == block{}:
			examples[last].answer = b
		case b.fileName() != "":
			unused = append(unused, b)
		default:
			return nil, fmt.Errorf("line %d: this block is never run; doc.go lists the kinds that are", b.line)
		}
	}
	if len(unused) > 0 {
		return nil, fmt.Errorf("line %d: no later example uses %s", unused[0].line, unused[0].fileName())
	}
	if len(examples) == 0 {
		return nil, errors.New("there are no examples")
	}
	return examples, nil
}
