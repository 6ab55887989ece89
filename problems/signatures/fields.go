package signatures

import (
	"regexp"
	"strings"
	"unicode"
)

// labelPattern matches `name =` and `"name":`.
var labelPattern = regexp.MustCompile(`^(?:["'“‘]([\pL_][\pL\d_]*)["'”’]|([\pL_][\pL\d_]*))[\s\x{a0}]*[=:]`)

// splitFields cuts `a = 1, b = [2]` at the names outside strings, into at most
// limit fields. It gives nil unless the text starts with a name.
func splitFields(text string, limit int) []field {
	var fields []field
	s := scanner{text}
	for len(fields) < limit {
		label := labelPattern.FindStringSubmatch(s.rest)
		if label == nil {
			break
		}
		value := s.rest[len(label[0]):]
		s.rest = value
		s.skipToLabel()
		fields = append(fields, field{label[1] + label[2], trimSeparators(strings.TrimSuffix(value, s.rest))})
	}
	return fields
}

func (s *scanner) skipToLabel() {
	atWordStart := true
	for s.rest != "" {
		r := s.peek()
		opensString := atWordStart && closingQuotes[r] != ""
		mayBeName := opensString || atWordStart && (r == '_' || unicode.IsLetter(r))
		switch {
		case mayBeName && labelPattern.MatchString(s.rest):
			return
		case opensString:
			_, _ = s.quoted() // reading the value reports a bad string
		default:
			s.next()
			atWordStart = isBlank(r) || isSeparator(r) || strings.ContainsRune("[({", r)
		}
	}
}
