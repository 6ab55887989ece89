package problems

import (
	"regexp"
	"strings"
)

// MaxSlug is the length of the longest slug.
const MaxSlug = 64

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// SlugFor suggests a slug for a name.
func SlugFor(name string) string {
	slug := strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(name), "-"), "-")
	return strings.TrimRight(slug[:min(len(slug), MaxSlug)], "-")
}
