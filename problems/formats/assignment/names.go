package assignment

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems/formats/project"
)

// The words by which people say what a file or a folder is.
var (
	solutionWords = strings.Fields(`solution solutions soln solns sol sols reference ref answer answers solved exemplar
		complete completed finished instructor loesung lösung musterloesung musterlösung solucion solución solucao solução corrige corrigé`)
	starterWords = strings.Fields(`starter starters skeleton skel template handout student students stub stubs scaffold boilerplate`)
	// These say so only of a folder that has no other word in its name.
	solutionFolders = strings.Fields(`key final end`)
	starterFolders  = strings.Fields(`start begin initial release provided given templates distribution`)
	// mistakeWords name other people's code, or code that is wrong on purpose.
	mistakeWords = strings.Fields(`incorrect incomplete wrong buggy broken mutant mutants submissions`)
	hiddenWords  = strings.Fields(`hidden private secret`)
	visibleWords = strings.Fields(`public visible sample samples`)
	testWords    = strings.Fields(`test tests testing tester spec specs unittest unittests testdata testcases fixtures mocks snapshots`)
	graderWords  = strings.Fields(`autograder autograding autograde grader grading`)
	// fillers add nothing to the words beside them.
	fillers = regexp.MustCompile(`^(\d+|[a-z]|code|files?|src|source|repo|version|impl|implementation|main|master|hw|lab|pa|ex|assignment|project|cases|` +
		`py|python|java|cpp|js|go|rust)$`)
	word = regexp.MustCompile(`\p{Lu}+\p{Ll}*|\p{Ll}+|\d+`)
)

// wordsOf splits a name such as "hw1_StackSolution" into words in lower case.
func wordsOf(name string) []string {
	words := word.FindAllString(name, -1)
	for i := range words {
		words[i] = strings.ToLower(words[i])
	}
	return words
}

func hasWord(name string, list []string) bool {
	return slices.ContainsFunc(wordsOf(name), func(w string) bool { return slices.Contains(list, w) })
}

// endsWithWord reports whether a name's last word that matters is in a list: "stack_solution_2", but not "solution_checker".
func endsWithWord(name string, list []string) bool {
	for _, w := range slices.Backward(wordsOf(name)) {
		if slices.Contains(list, w) {
			return true
		}
		if !fillers.MatchString(w) && !slices.Contains(testWords, w) {
			break
		}
	}
	return false
}

// layerOfFolder says which version of the project a folder is named as.
func layerOfFolder(name string) layer {
	switch lower := strings.ToLower(name); {
	case endsWithWord(name, solutionWords) || slices.Contains(solutionFolders, lower) || hasWord(name, solutionWords) && strings.HasSuffix(lower, "key"):
		return solution
	case endsWithWord(name, starterWords) || slices.Contains(starterFolders, lower):
		return starter
	}
	return base
}

// stem is a file's name without its folders and its ending.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func depth(name string) int { return strings.Count(name, "/") }

func foldersOf(name string) []string { return strings.Split(name, "/")[:depth(name)] }

func isTestFolder(name string) bool {
	return endsWithWord(name, testWords) || hasWord(name, graderWords)
}

// looksLikeTest goes by a file's name and place.
func looksLikeTest(name string) bool {
	return hasWord(stem(name), testWords) || strings.HasPrefix(stem(name), "test") || slices.ContainsFunc(foldersOf(name), isTestFolder)
}

// mentions reports whether a text has a name as a whole word.
func mentions(text, name string) bool {
	return strings.Contains(text, name) && regexp.MustCompile(`(^|\W)`+regexp.QuoteMeta(name)+`($|\W)`).MatchString(text)
}

var languageByEnding = map[string]string{
	".py": "python", ".java": "java", ".go": "go", ".rs": "rust", ".c": "c",
	".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".jsx": "javascript",
	".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".c++": "cpp", ".C": "cpp",
	".h": "", ".hh": "", ".hpp": "", ".hxx": "", ".tpp": "", ".ipp": "", ".inl": "", // of C or C++
}

// IsSource reports whether a file is code in a language whose tests Gavel knows.
func IsSource(name string) bool {
	_, is := languageByEnding[path.Ext(name)]
	return is
}

// isCode reports whether a file is in the assignment's language, and no setting of a tool.
func (s *sorter) isCode(f *item) bool {
	language, own := languageByEnding[path.Ext(f.name)], s.Settings.Language
	ofC := func(id string) bool { return id == "c" || id == "cpp" || id == "" }
	return IsSource(f.name) && (language == own || ofC(language) && ofC(own)) && !buildFile.MatchString(path.Base(f.name))
}

// commonLanguage is that of most files, or empty.
func commonLanguage(names []string) (best string) {
	counts := map[string]int{}
	for _, name := range names {
		if language := languageByEnding[path.Ext(name)]; language != "" {
			if counts[language]++; counts[language] > counts[best] {
				best = language
			}
		}
	}
	return best
}

var (
	// buildFile matches what tells a tool how to build or to test a project.
	buildFile = regexp.MustCompile(`^((GNU)?[Mm]akefile|CMakeLists\.txt|.*\.cmake|go\.(mod|sum)|Cargo\.(toml|lock)|package\.json|pom\.xml|` +
		`(build|settings)\.gradle(\.kts)?|requirements.*\.txt|pyproject\.toml|setup\.(py|cfg)|(pytest|tox)\.ini|(jest|babel)\.config\.\w+|\.babelrc(\.\w+)?)$`)
	// needless matches the paths of what serves only an editor, a forge, or a tool that Gavel does not start.
	needless = regexp.MustCompile(`(^|/)(gradle/wrapper/.*|gradlew(\.bat)?|mvnw(\.cmd)?|(?i:licen[cs]e|copying|contributing|changelog|code_of_conduct)(\.md|\.txt)?|` +
		`package-lock\.json|yarn\.lock|pnpm-lock\.yaml|poetry\.lock|uv\.lock|Pipfile(\.lock)?|(eslint|prettier)\.config\.\w+|Dockerfile|[^/]*\.(iml|code-workspace))$`)
)

func isNeedless(name string) bool {
	dotted := strings.Contains("/"+name, "/.") && !strings.HasPrefix(path.Base(name), ".babelrc")
	return dotted || needless.MatchString(name)
}

// ClutterNames are those that make a file or folder clutter wherever it is.
var ClutterNames = strings.Fields(`node_modules __pycache__ venv .git .hg .svn .DS_Store .idea .vscode .vs .settings .gradle .mvn .venv .tox .cache .next
	.pytest_cache .mypy_cache .ruff_cache .hypothesis .ipynb_checkpoints .approaches .articles`)

// IsClutter reports whether a file or folder is one that a system or a tool keeps for itself. No limit counts it.
func IsClutter(name string, exists func(name string) bool) bool {
	base := path.Base(name)
	return slices.Contains(ClutterNames, base) || strings.HasPrefix(base, "._") || project.IsToolsOwn(name, exists) || exists(name+"/pyvenv.cfg")
}
