// Package language compiles and runs programs in the sandbox. Each language is
// a package below it, built from kit.
package language

import (
	"gavel/judge/internal/language/c"
	"gavel/judge/internal/language/cpp"
	"gavel/judge/internal/language/golang"
	"gavel/judge/internal/language/java"
	"gavel/judge/internal/language/javascript"
	"gavel/judge/internal/language/kit"
	"gavel/judge/internal/language/python"
	"gavel/judge/internal/language/rust"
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
