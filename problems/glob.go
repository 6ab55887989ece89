package problems

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Matching tries every choice in braces, so a package may not offer it many.
const maxGlobBraces, maxGlobChoices = 4, 256

// literal escapes what has a meaning in other globs, and none in those of the package format.
var literal = strings.NewReplacer(`\`, `\\`, "?", `\?`, "[", `\[`, "]", `\]`)

// CheckGlob says why a text is no glob of the package format, which has "*" and "{a,b}".
func CheckGlob(glob string) error {
	braces, choices := strings.Split(glob, "{")[1:], 1
	for _, rest := range braces {
		choices = min(choices*(1+strings.Count(rest, ",")), maxGlobChoices+1)
	}
	switch {
	case len(braces) > maxGlobBraces || choices > maxGlobChoices:
		return fmt.Errorf("it may have at most %d pairs of braces, with %d choices in all", maxGlobBraces, maxGlobChoices)
	case !doublestar.ValidatePattern(literal.Replace(glob)):
		return errors.New("its braces do not match")
	}
	return nil
}

// MatchGlob reports whether a glob matches exactly this slash-separated name. One that CheckGlob refuses matches none.
func MatchGlob(glob, name string) bool {
	return CheckGlob(glob) == nil && doublestar.MatchUnvalidated(literal.Replace(glob), name)
}

// GlobCovers reports whether a glob matches a name, or a folder that the name is in.
func GlobCovers(glob, name string) bool {
	for ; name != "" && name != "." && name != "/"; name = path.Dir(name) {
		if MatchGlob(glob, name) {
			return true
		}
	}
	return false
}
