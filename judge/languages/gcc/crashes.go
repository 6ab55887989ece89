package gcc

import (
	"regexp"

	"gavel/judge/languages/kit"
)

// aborted is what the runtime library adds to the last words of glibc or libstdc++.
const aborted = `\nThe program aborted \(SIGABRT\)\.$`

// libraryCheck matches a failed check in libstdc++, given its condition.
func libraryCheck(condition string) string {
	return `/\S+:\d+: .*: Assertion '` + condition + `' failed\.` + aborted
}

func reword(pattern, words string) rewording {
	return rewording{regexp.MustCompile(`(?m)` + pattern), []byte(words)}
}

type rewording struct {
	pattern *regexp.Regexp
	words   []byte
}

// rewordings turn what the libraries say into what a student can act on. The first that fits wins.
var rewordings = []rewording{
	reword(libraryCheck(`__\w+ <=? .*(?:size\(\)|_Nm|_M_len|_Nb)`), "Index out of range: [] was used past the end of a container, or with a negative index."),
	reword(libraryCheck(`(?:!(?:this->)?empty\(\)|.*_M_len > 0)`), "Empty container: an element was read or removed, as by front, back, top or pop, but there was none."),
	reword(libraryCheck(`.*(?:_M_is_engaged\(\)|has_value\(\))`), "Empty optional: its value was read, but it has none."),
	reword(libraryCheck(`.*get\(\) != (?:nullptr|pointer\(\))`), "Null pointer: a smart pointer was used while it pointed to nothing."),
	reword(libraryCheck(`(.*)`), "A function of the standard library was called against its rule: $1."),
	reword("program: (\\S+:\\d+): .*?: Assertion `(.*)' failed\\."+aborted, "Failed assertion: $2 is false, at $1."),
	reword(`((?:free\(\): double free|double free or corruption).*)`+aborted,
		"Double free: memory was freed twice, or written outside its bounds before it was freed ($1)."),
	reword(`((?:free|munmap_chunk|realloc)\(\): invalid pointer)`+aborted,
		"Invalid free: the pointer did not come from malloc or new, or the memory before it was overwritten ($1)."),
	reword(`((?:(?:free|malloc|realloc|malloc_consolidate|mremap_chunk)\(\): |corrupted |Fatal glibc error: malloc).*)`+aborted,
		"Damaged heap: at this line or earlier, the program wrote outside a block of memory, or to one that was freed ($1)."),
	reword(`\*\*\* (?:stack smashing|buffer overflow) detected \*\*\*.*`+aborted, "Buffer overflow: the program wrote past the end of an array."),
	reword(`^Uncaught exception std::out_of_range: .*__\w+ \(which is \d{19,}\) >=? .*\(which is (\d+)\)$`,
		"Index out of range: the index is negative, and the size is $1 (uncaught exception std::out_of_range)."),
	reword(`^Uncaught exception std::out_of_range: .*__\w+ \(which is (\d+)\) >=? .*\(which is (\d+)\)$`,
		"Index out of range: the index is $1, and the size is $2 (uncaught exception std::out_of_range)."),
	reword(`^Uncaught exception std::out_of_range: (?:map|unordered_map|_Map_base)::at$`,
		"Missing key: at was given a key that the map does not hold (uncaught exception std::out_of_range)."),
	reword(`^Uncaught exception (std::out_of_range): (sto\w+)$`, "Number too large: $2 was given one that its type cannot hold (uncaught exception $1)."),
	reword(`^Uncaught exception (std::invalid_argument): (sto\w+)$`, "Not a number: $2 was given text that does not start with one (uncaught exception $1)."),
	reword(`^Uncaught exception (std::length_error|std::bad_array_new_length): (?:cannot create std::|vector::|basic_string::|std::).*`,
		"Impossible size: an array or a container was given a size that is negative or far too large (uncaught exception $1)."),
}

// ExplainCrash is the Polish of a program's standard error.
func ExplainCrash(stderr []byte) []byte {
	stderr = kit.HideSourceDir(stderr)
	for _, r := range rewordings {
		stderr = r.pattern.ReplaceAll(stderr, r.words)
	}
	return stderr
}
