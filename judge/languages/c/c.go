// Package c runs C, compiled by GCC.
package c

import (
	"embed"

	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
)

// Language is C.
var Language = kit.Language{
	ID: "c", Name: "C", Extensions: []string{".c"},
	TimeFactor: 1, RuntimeMB: 4,
	Starter:      dialect.Starter,
	StdioStarter: stdioStarter,
	Proof:        "int addUp(int* nums, int numsSize) {\n    int sum = 0;\n    while (numsSize--) sum += *nums++;\n    return sum;\n}\n",
	Find:         dialect.Find,
}

//go:embed starter.c.txt
var stdioStarter string

//go:embed support
var support embed.FS

var dialect = &gcc.Dialect{
	Compiler: "gcc", Extension: ".c", Name: "c", Alias: "cc", Sources: []string{".c"},
	Flags: flags, Support: support, Shape: shape, Call: call,
	FunctionFlags: functionFlags, Portable: portable,
}

// firstStrictMajor turned warnings about old C, such as undeclared functions and implicit int, into errors.
const firstStrictMajor = 14

// GCC cannot check for a missing return while a C program runs, so it is a compile error.
func functionFlags(major int) []string {
	if major >= firstStrictMajor {
		return []string{"-Werror=return-type", "-Werror=return-mismatch"}
	}
	return []string{"-Werror=return-type"}
}

func portable(major int) []string {
	if major >= firstStrictMajor {
		return []string{"-fpermissive", "-std=gnu17"} // for scripts too: from 15 on, the default is C23
	}
	return nil
}

func flags(int) []string { return []string{"-std=gnu17"} }
