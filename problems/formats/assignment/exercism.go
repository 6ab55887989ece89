package assignment

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"gavel/problems/frameworks"
)

const exercismFile = ".meta/config.json"

type exercismConfig struct {
	Files struct {
		// Solution names what students write, so these files are the starter.
		Solution, Test, Example, Exemplar []string
	}
	Blurb, Source string
	SourceURL     string `json:"source_url"`
	Authors       []string
}

// sortExercism takes an exercise as its track's repository has it. Students there see all the tests.
func (s *sorter) sortExercism(marker *item) error {
	if root := strings.TrimSuffix(marker.name, exercismFile); root != "" {
		s.leaveOut("it is outside the exercise", func(f *item) bool { return !strings.HasPrefix(f.name, root) })
		s.unwrap()
	}
	var config exercismConfig
	if err := json.Unmarshal([]byte(s.text(marker)), &config); err != nil {
		return fmt.Errorf("%s: is not the JSON of an exercise: %w", marker.path, err)
	}
	files := config.Files
	examples := slices.Concat(files.Example, files.Exemplar)
	for _, name := range slices.Concat(files.Solution, files.Test, examples) {
		if s.named(name) == nil {
			return fmt.Errorf("%s: names %s, which is not in the folder", marker.path, name)
		}
	}
	s.Title, s.Summary = titleOf(s.Name), config.Blurb
	s.Credits.Authors, s.Credits.Source, s.Credits.SourceURL = config.Authors, config.Source, config.SourceURL
	s.Settings.Language, s.Settings.RunSkipped = commonLanguage(slices.Concat(files.Test, files.Solution)), true
	if s.Settings.Language == "cpp" {
		s.Settings.Options = []string{"-DEXERCISM_RUN_ALL_TESTS"}
	}
	for _, name := range []string{"introduction.md", "introduction.append.md", "instructions.md", "instructions.append.md"} {
		if f := s.named(".docs/" + name); f != nil {
			s.Files = append(s.Files, File{Role: Statement, Path: f.path})
		}
	}
	s.takeExamples(files.Solution, examples)
	s.leaveOut("", func(f *item) bool {
		return isNeedless(f.name) || slices.Contains(files.Solution, f.name) && f.name != "Cargo.toml"
	})
	framework, known := frameworks.Recognise(s.Settings.Language, s.sources(s.items))
	if !known || s.Settings.Language == "" {
		return ErrNoTests
	}
	s.Settings.Framework, s.Settings.Recognised = framework.ID, true
	for _, f := range s.items {
		f.shown, f.holdsTests = true, framework.HoldsTests(s.source(f))
		// What the exercise itself names, such as secret_handshake_test.py, is only called so.
		f.hidden = !slices.Contains(files.Test, f.name) && hasWord(f.name, slices.DeleteFunc(slices.Clone(hiddenWords), func(w string) bool { return hasWord(s.Name, []string{w}) }))
		s.takeForSuite(f)
	}
	return nil
}

// takeExamples takes the starter, and the example solution under the starter's names.
func (s *sorter) takeExamples(stubs, examples []string) {
	stubs = slices.DeleteFunc(slices.Clone(stubs), func(name string) bool { return !IsSource(name) })
	if len(stubs) == 0 {
		return
	}
	replaced := map[string]bool{}
	for _, name := range examples {
		example := *s.named(name)
		if !IsSource(name) {
			continue
		}
		i := slices.IndexFunc(stubs, func(stub string) bool { return path.Base(stub) == path.Base(name) })
		if i < 0 && path.Ext(name) != ".java" { // where a file's name is its class's
			i = slices.IndexFunc(stubs, func(stub string) bool { return path.Ext(stub) == path.Ext(name) && !replaced[stub] })
		}
		if example.name = path.Join(path.Dir(stubs[0]), path.Base(name)); i >= 0 {
			example.name = stubs[i]
		}
		// A file that is given to students is the suite's, though the example has a copy.
		if i >= 0 || s.named(example.name) == nil {
			replaced[example.name] = true
			s.liftImports(&example, 0)
			s.take(&example, Solution)
		}
	}
	for _, name := range stubs {
		if s.take(s.named(name), Starter); len(replaced) > 0 && !replaced[name] {
			s.take(s.named(name), Solution)
		}
	}
}

// titleOf turns "two-fer" into "Two Fer".
func titleOf(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })
	for i, w := range words {
		first := []rune(w)[:1]
		words[i] = strings.ToUpper(string(first)) + w[len(string(first)):]
	}
	return cmp.Or(strings.Join(words, " "), name)
}
