package gcc

import (
	"regexp"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

// notCode matches comments and literals. Numbers are among them because 1'000 holds a quote.
var notCode = regexp.MustCompile(`(?s)//(?:\\\n|[^\n])*|/\*.*?\*/|\b\d[\w']*|R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)

func codeOf(source []byte) []byte { return notCode.ReplaceAll(source, []byte(" ")) }

// Masked returns a source with spaces in place of its comments and literals, so that the code stays where it is.
func Masked(source []byte) []byte { return notCode.ReplaceAllFunc(source, kit.Blank) }

// functionName picks the name, of those allowed, that the code uses.
func functionName(signature signatures.Signature, code []byte) (name string, found bool) {
	for _, name := range kit.Names(signature) {
		if regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\s*\(`).Match(code) {
			return name, true
		}
	}
	return signature.Name, false
}

const definesNode = `\b(struct|class)\s+NAME\s*(final\s*)?(\{|:[^:])`

var nodes = []struct {
	kind       signatures.Kind
	definition *regexp.Regexp
}{
	{signatures.ListNode, regexp.MustCompile(strings.ReplaceAll(definesNode, "NAME", "ListNode"))},
	{signatures.TreeNode, regexp.MustCompile(strings.ReplaceAll(definesNode, "NAME", "TreeNode"))},
}

// nodesFor defines the node types, unless the code does so itself.
func (d *Dialect) nodesFor(code []byte) string {
	var text strings.Builder
	for _, node := range nodes {
		if !node.definition.Match(code) {
			text.WriteString(d.definition(node.kind))
		}
	}
	return text.String()
}
