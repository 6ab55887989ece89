// Package cpp runs C++, compiled by GCC with the standard library precompiled.
package cpp

import (
	"embed"
	"fmt"
	"strings"

	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

//go:embed language.yaml
var description []byte

// Language is C++.
var Language = kit.Language{
	Description:     kit.MustParse(description),
	Find:            dialect.Find,
	FunctionStarter: dialect.Starter,
	Proof:           "class Solution {\npublic:\n    int addUp(vector<int>& nums) { return accumulate(nums.begin(), nums.end(), 0); }\n};\n",
}

//go:embed support
var support embed.FS

var dialect = &gcc.Dialect{
	Compiler: "g++", Extension: ".cpp", Name: "c++", Alias: "c++",
	Standard: "bits/stdc++.h", MissesLibrary: missesLibrary,
	Flags: flags, Support: support, Shape: shape, Call: call,
}

func flags(major int) []string {
	standard := "gnu++20"
	switch {
	case major >= 14:
		standard = "gnu++26"
	case major >= 11:
		standard = "gnu++23"
	}
	// Otherwise a missing return, an index out of range or an endless loop may give any answer.
	return []string{"-std=" + standard, "-fsanitize=return", "-D_GLIBCXX_ASSERTIONS", "-fno-finite-loops"}
}

var typeNames = map[signatures.Kind]string{
	signatures.Int: "int", signatures.Long: "long long", signatures.Float: "double", signatures.Bool: "bool",
	signatures.String: "string", signatures.ListNode: "ListNode*", signatures.TreeNode: "TreeNode*",
}

func typeName(t signatures.Type) string {
	return strings.Repeat("vector<", t.Depth) + typeNames[t.Kind] + strings.Repeat(">", t.Depth)
}

func shape(signature signatures.Signature) string {
	var namer gcc.Namer
	params := make([]string, len(signature.Params))
	for i, param := range signature.Params {
		params[i] = typeName(param.Type)
		if param.Type.Depth > 0 {
			params[i] += "&"
		}
		params[i] += " " + namer.Name(param.Name)
	}
	return fmt.Sprintf("class Solution {\npublic:\n    %s %s(%s) {\n        \n    }\n};",
		typeName(signature.Returns), signature.Name, strings.Join(params, ", "))
}

var qualifier = strings.NewReplacer("vector", "std::vector", "string", "std::string")

func call(signature signatures.Signature, name string) string {
	codec := func(t signatures.Type) string { return "gavel_codec<" + qualifier.Replace(typeName(t)) + ">" }
	var text strings.Builder
	text.WriteString("extern \"C\" int __wrap_main() {\n")
	args := make([]string, len(signature.Params))
	for i, param := range signature.Params {
		args[i] = fmt.Sprint("gavel_", i)
		fmt.Fprintf(&text, "auto &%s = %s::gavel_argument();\n", args[i], codec(param.Type))
	}
	fmt.Fprintf(&text, "%s::gavel_put((new Solution())->%s(%s));\ngavel_finish();\n}\n",
		codec(signature.Returns), name, strings.Join(args, ", "))
	return text.String()
}
