package gotest

import (
	"context"
	"go/ast"
	"go/doc"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// test is a function that go test would run.
type test struct {
	// Kind is "Test", "Fuzz" or "Example".
	ID, Kind, Output string
	Unordered        bool
	declaration      *ast.FuncDecl
	// Function is how the main package names it.
	Function string
}

var testName = regexp.MustCompile(`^(Test|Fuzz|Example)(\P{Ll}|$)`)

func (s *source) functions() (functions []*ast.FuncDecl) {
	for _, declaration := range s.tree.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv == nil {
			functions = append(functions, function)
		}
	}
	return functions
}

// isTestMain tells it from a test that is called so.
func isTestMain(function *ast.FuncDecl) bool {
	params := function.Type.Params.List
	return function.Name.Name == "TestMain" && len(params) == 1 && strings.HasSuffix(types.ExprString(params[0].Type), "M")
}

// tests leaves out the examples that expect no output, which are only compiled.
func (s *source) tests() (tests []test) {
	examples := doc.Examples(s.tree)
	for _, function := range s.functions() {
		name := function.Name.Name
		match := testName.FindStringSubmatch(name)
		if match == nil || isTestMain(function) {
			continue
		}
		found := test{ID: s.Name + "::" + name, Kind: match[1], declaration: function}
		if found.Kind == "Example" {
			i := slices.IndexFunc(examples, func(e *doc.Example) bool { return "Example"+e.Name == name })
			if i < 0 || examples[i].Output == "" && !examples[i].EmptyOutput {
				continue
			}
			found.Output, found.Unordered = examples[i].Output, examples[i].Unordered
		}
		tests = append(tests, found)
	}
	return tests
}

// declared lists a file's names at the level of its package, and with methods those of its methods too.
func (s *source) declared(methods bool) (names []string) {
	for _, declaration := range s.tree.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil || methods {
				names = append(names, d.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					names = append(names, spec.Name.Name)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						names = append(names, name.Name)
					}
				}
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "_" })
}

// Names lists what a test file declares. Any test may need a package's other files, and one with init or TestMain.
func (*framework) Names(file problems.SourceFile) []string {
	names := parse(file).declared(true)
	if !isTestFile(file.Name) || slices.Contains(names, "init") || slices.Contains(names, "TestMain") {
		return nil
	}
	return append(names, path.Base(file.Name))
}

// List reads the tests of the files that would be built.
func (f *framework) List(project harness.Project) (found []harness.Found) {
	tags, _ := splitOptions(project.Options)
	for _, folder := range f.layOut(project, tags).sorted() {
		for _, file := range slices.Concat(folder.internal, folder.external) {
			for _, t := range file.tests() {
				if !t.alwaysSkips() {
					found = append(found, harness.Found{ID: t.ID})
				}
			}
		}
	}
	return found
}

func (t test) alwaysSkips() bool {
	return t.declaration.Body != nil && slices.ContainsFunc(t.declaration.Body.List, func(statement ast.Stmt) bool {
		call, ok := statement.(*ast.ExprStmt)
		return ok && skipCall.MatchString(types.ExprString(call.X))
	})
}

var skipCall = regexp.MustCompile(`^\w+\.Skip(f|Now)?\(`)

// Redact blanks the other tests, but for those that the rest of the file names. Imports that only they used become blank ones.
func (*framework) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) ([]byte, error) {
	s := parse(file)
	offset := func(pos token.Pos) int { return int(pos - s.tree.FileStart) }
	hidden := slices.DeleteFunc(s.tests(), func(t test) bool { return slices.Contains(keep, t.ID) })
	for {
		text := slices.Clone(file.Data)
		for _, t := range hidden {
			from := t.declaration.Pos()
			if t.declaration.Doc != nil {
				from = t.declaration.Doc.Pos()
			}
			harness.Blank(text[offset(from):offset(t.declaration.End())])
		}
		words, qualifiers := wordsOf(parse(problems.SourceFile{Data: text}).tree)
		count := len(hidden)
		if hidden = slices.DeleteFunc(hidden, func(t test) bool { return words[t.declaration.Name.Name] }); len(hidden) < count {
			continue
		}
		for _, spec := range slices.Backward(s.tree.Imports) {
			if name := localName(spec); name != "." && !qualifiers[name] && s.uses(name) {
				text = slices.Concat(text[:offset(spec.Pos())], []byte("_ "), text[offset(spec.Path.Pos()):])
			}
		}
		return text, nil
	}
}

func (s *source) uses(qualifier string) bool {
	_, qualifiers := wordsOf(s.tree)
	return qualifiers[qualifier]
}

// wordsOf returns the identifiers in a file, and those of them that stand before a dot.
func wordsOf(tree *ast.File) (words, qualifiers map[string]bool) {
	words, qualifiers = map[string]bool{}, map[string]bool{}
	ast.Inspect(tree, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			words[node.Name] = true
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok {
				qualifiers[name.Name] = true
			}
		}
		return true
	})
	return words, qualifiers
}

var usualName = regexp.MustCompile(`(\w+?)(?:-go)?(?:[./]v\d+)?$`)

// localName goes by custom where the file does not name an import.
func localName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	imported, _ := strconv.Unquote(spec.Path.Value) // one that is no string has no name
	if match := usualName.FindStringSubmatch(imported); match != nil {
		return match[1]
	}
	return imported
}
