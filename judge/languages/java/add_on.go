package java

import (
	"slices"

	"gavel/judge/languages/kit"
)

// JDK is the toolchain, as an add-on that starts JVMs of its own sees it.
type JDK interface {
	kit.Toolchain
	// Tool is where a box has one of the JDK's programs.
	Tool(name string) string
}

// Archive holds the JDK's own classes for a quick start, and suits any class path.
const Archive = kit.CacheDir + "/" + archiveName

// CompilerFlags are for a JVM that compiles.
func CompilerFlags() []string { return slices.Concat(commonFlags, compilerFlags) }

// ProgramFlags are for a JVM that runs a student's code within a problem's memory limit.
func ProgramFlags(memoryMB int) []string { return slices.Concat(commonFlags, heapFlags(memoryMB)) }
