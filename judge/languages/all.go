// Package languages compiles and runs programs in the sandbox. Each language is
// a package below it, built from kit.
package languages

import (
	"gavel/judge/languages/c"
	"gavel/judge/languages/cpp"
	"gavel/judge/languages/golang"
	"gavel/judge/languages/java"
	"gavel/judge/languages/javascript"
	"gavel/judge/languages/kit"
	"gavel/judge/languages/python"
	"gavel/judge/languages/rust"
)

// All lists the languages in the order in which they are offered.
var All = []kit.Language{
	python.Language,
	cpp.Language,
	c.Language,
	java.Language,
	golang.Language,
	javascript.Language,
	rust.Language,
}
