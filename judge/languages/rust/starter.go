package rust

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

var typeNames = map[signatures.Kind]string{
	signatures.Int: "i32", signatures.Long: "i64", signatures.Float: "f64", signatures.Bool: "bool", signatures.String: "String",
	signatures.ListNode: "Option<Box<ListNode>>", signatures.TreeNode: "Option<Rc<RefCell<TreeNode>>>",
}

func typeName(t signatures.Type) string {
	return strings.Repeat("Vec<", t.Depth) + typeNames[t.Kind] + strings.Repeat(">", t.Depth)
}

var keywords = strings.Fields(`abstract as async await become box break const continue crate do dyn else enum extern
	false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct
	super trait true try type typeof unsafe unsized use virtual where while yield`)

var (
	wordAfterAcronym = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)
	wordAfterWord    = regexp.MustCompile(`([a-z0-9])([A-Z])`)
)

// identifier spells a name as LeetCode does: new21Game is new21_game, and isValidBST is is_valid_bst.
func identifier(name string) string {
	name = wordAfterAcronym.ReplaceAllString(name, "${1}_$2")
	name = strings.ToLower(wordAfterWord.ReplaceAllString(name, "${1}_$2"))
	if slices.Contains(keywords, name) {
		return name + "_"
	}
	return name
}

func declaration(signature signatures.Signature) string {
	var names, params []string
	for _, param := range signature.Params {
		name := identifier(param.Name)
		for slices.Contains(names, name) { // as for n and N
			name += "_"
		}
		names = append(names, name)
		params = append(params, name+": "+typeName(param.Type))
	}
	return fmt.Sprintf("pub fn %s(%s) -> %s", identifier(signature.Name), strings.Join(params, ", "), typeName(signature.Returns))
}

func starter(signature signatures.Signature) string {
	var head string
	if kit.Uses(signature, signatures.ListNode) {
		head += "// Provided, with ListNode::new(val):\n" +
			"// pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }\n"
	}
	if kit.Uses(signature, signatures.TreeNode) {
		head += "// Provided, with TreeNode::new(val):\n" +
			"// pub struct TreeNode { pub val: i32, pub left: Option<Rc<RefCell<TreeNode>>>, pub right: (the same) }\n" +
			"use std::cell::RefCell;\nuse std::rc::Rc;\n\n"
	}
	return head + "impl Solution {\n    " + declaration(signature) + " {\n        todo!()\n    }\n}\n"
}
