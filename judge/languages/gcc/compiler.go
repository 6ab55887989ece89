package gcc

import (
	"fmt"
	"slices"

	"gavel/judge/languages/kit"
	"gavel/problems"
)

// Compiler is the Toolchain of C and of C++, for those who choose a program's sources themselves.
type Compiler interface {
	kit.Toolchain
	// Compile is a command with the language's usual flags, which later ones override.
	Compile(args ...string) []string
	// Link is a command that also links the runtime library, which explains crashes if the program has the RunEnv.
	Link(args ...string) []string
	// Prefix is the folder in which GCC is installed.
	Prefix() string
}

func (t toolchain) Compile(args ...string) []string { return t.compile(args...) }

func (t toolchain) Link(args ...string) []string {
	return t.link(slices.Concat([]string{"-no-pie"}, args, linkRuntime)...)
}

func (t toolchain) Prefix() string { return t.installed(".") }

// RunEnv is the environment of a program that has its own main function.
func RunEnv(memoryMB int) []string {
	return []string{stdioEnv, fmt.Sprint("GAVEL_STACK_MB=", stackMB(memoryMB))}
}

// Includes lists the names that a file includes, in quotes or in angle brackets.
func Includes(file problems.SourceFile) (quoted, bracketed []string) {
	for _, match := range include.FindAllSubmatch(file.Data, -1) {
		if match[1] != nil {
			quoted = append(quoted, string(match[1]))
		} else {
			bracketed = append(bracketed, string(match[2]))
		}
	}
	return quoted, bracketed
}
