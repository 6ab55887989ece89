package icpc

import "regexp"

const maxConstantBytes = 1 << 10

var placeholder = regexp.MustCompile(`\{\{[A-Za-z_]\w*(\.[A-Za-z_]\w*)?\}\}`)

// readConstants keeps each value under "name" or "name.variant".
func (r *reader) readConstants(s *settings) {
	r.constants = map[string]string{}
	for _, name := range s.keys {
		constant := s.at(name)
		if !constant.isMapping() {
			r.constants[name+".value"] = constantText(constant)
		} else {
			variants := constant.mapping()
			for _, variant := range variants.keys {
				r.constants[name+"."+variant] = constantText(variants.at(variant))
			}
		}
		value, ok := r.constants[name+".value"]
		if r.constants[name] = value; !ok {
			constant.fault("needs the key value")
		}
	}
}

func constantText(s setting) string {
	text := s.text()
	if len(text) > maxConstantBytes {
		s.fault("may have at most %d bytes", maxConstantBytes)
		return ""
	}
	return text
}

// fillConstants replaces {{name}}. Other double braces stay, since programs have them too.
func (r *reader) fillConstants(data []byte) []byte {
	if len(r.constants) == 0 || len(data) == 0 {
		return data
	}
	return placeholder.ReplaceAllFunc(data, func(found []byte) []byte {
		if value, ok := r.constants[string(found[2:len(found)-2])]; ok && r.hold(int64(len(value))) {
			return []byte(value)
		}
		return found
	})
}
