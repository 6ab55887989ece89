package icpc

import (
	"maps"
	"path"
	"slices"
	"strings"

	"gavel/problems"
)

// readArguments lays a group's or a test's arguments over those that it inherits, and reports whether it has any.
func (r *reader) readArguments(s *settings, a problems.Arguments) (problems.Arguments, bool) {
	args := s.take("args")
	input, output := s.take("input_validator_args", "input_validator_flags"), s.take("output_validator_args", "output_validator_flags")
	if args.isSet() {
		a.Args = args.words()
	}
	if input.isSet() {
		a.InputValidatorArgs = r.inputArguments(input)
	}
	if output.isMapping() {
		output.fault("chooses a validator by name, which Gavel cannot do: all validators get the same arguments")
	} else if output.isSet() {
		a.OutputValidatorArgs = output.words()
	}
	return a, args.isSet() || input.isSet() || output.isSet()
}

func (r *reader) inputArguments(s setting) map[string][]string {
	byName := map[string][]string{}
	if !s.isMapping() {
		byName[""] = s.words()
	} else if m := s.mapping(); m.at("name").isSet() && m.at("flags").isSet() {
		byName[r.inputValidatorNamed(m.take("name").text())] = m.take("flags").words()
	} else {
		for _, name := range m.keys {
			byName[r.inputValidatorNamed(name)] = m.take(name).words()
		}
	}
	if maps.DeleteFunc(byName, func(_ string, args []string) bool { return args == nil }); len(byName) == 0 {
		return nil
	}
	return byName
}

// inputValidatorNamed completes a name that lacks its file's ending.
func (r *reader) inputValidatorNamed(name string) string {
	found := name
	for _, v := range r.judging.InputValidators {
		if v.Name == name {
			return name
		}
		if strings.TrimSuffix(v.Name, path.Ext(v.Name)) == name {
			found = v.Name
		}
	}
	return found
}

func sameArguments(a, b problems.Arguments) bool {
	return slices.Equal(a.Args, b.Args) && slices.Equal(a.OutputValidatorArgs, b.OutputValidatorArgs) &&
		maps.EqualFunc(a.InputValidatorArgs, b.InputValidatorArgs, slices.Equal)
}
