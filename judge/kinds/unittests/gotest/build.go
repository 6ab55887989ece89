package gotest

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"go/types"
	"path"
	"slices"
	"strings"
	"text/template"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

//go:embed main.go.tmpl
var mainText string

var mainTemplate = template.Must(template.New("main").Parse(mainText))

// plan is what the runner reads.
type plan struct {
	Found    []harness.Found
	Broken   []harness.Result
	Programs []program
}

// program is the one for a package's tests.
type program struct {
	Path, Folder string
	IDs          []string
}

// Build links a program for each package with tests. As with go test ./..., one that does not compile fails only its own.
func (f *framework) Build(ctx context.Context, shop *kit.Workshop, project harness.Project) (harness.Launch, error) {
	tags, options := splitOptions(project.Options)
	b := &builder{
		framework: f, layout: f.layOut(project, tags), shop: shop, options: options,
		files: slices.Concat(project.Submission, project.Suite), shared: map[*folder]error{},
	}
	var p plan
	var refusal error
	for _, folder := range b.sorted() {
		main := mainOf(folder)
		if len(main.Tests) == 0 {
			continue
		}
		built := program{Path: fmt.Sprintf("/box/%d.test", len(p.Programs)), Folder: path.Join("/tmp", folder.name)}
		for _, t := range main.Tests {
			p.Found, built.IDs = append(p.Found, harness.Found{ID: t.ID}), append(built.IDs, t.ID)
		}
		err := kit.Reword(cmp.Or(checkBuiltIns(folder, project), b.link(ctx, folder, main, path.Base(built.Path))), explainBuild)
		if rejection, ok := errors.AsType[*kit.Rejection](err); ok {
			refusal = cmp.Or(refusal, err)
			for _, file := range slices.Concat(folder.internal, folder.external) {
				p.Broken = append(p.Broken, harness.Result{ID: file.Name, Message: string(rejection.Message)})
			}
		} else if err != nil {
			return harness.Launch{}, err
		} else {
			p.Programs = append(p.Programs, built)
		}
	}
	if len(p.Programs) == 0 {
		if refusal == nil {
			refusal = kit.Reword(b.compileAlone(ctx), explainBuild)
		}
		return harness.Launch{Args: []string{"/bin/sh", "-c", `read -r key <&3; echo "$key done null" >&4`}}, refusal
	}
	text, err := json.Marshal(p)
	return harness.Launch{Args: []string{p.Programs[0].Path}, Explain: explain, Env: []string{
		"GAVEL_PLAN=/box/plan.json", fmt.Sprintf("GOMEMLIMIT=%dMiB", project.MemoryMB*7/8),
		"GOMAXPROCS=2",          // tests of concurrent code need more than one
		"GODEBUG=randseednop=0", // or tests from before Go 1.24 would seed in vain
	}}, errors.Join(err, shop.Put("plan.json", text))
}

// splitOptions takes the go command's -tags from among the compiler's options.
func splitOptions(all []string) (tags, options []string) {
	for i := 0; i < len(all); i++ {
		list, isTags := strings.CutPrefix(all[i], "-tags=")
		if all[i] == "-tags" && i+1 < len(all) {
			i++
			list, isTags = all[i], true
		}
		if isTags {
			tags = append(tags, strings.Split(list, ",")...)
		} else {
			options = append(options, all[i])
		}
	}
	return tags, options
}

// mainPackage fills the template.
type mainPackage struct {
	Imports  []string
	Tests    []test
	TestMain string
}

func mainOf(f *folder) (main mainPackage) {
	for i, files := range [][]*source{f.internal, f.external} {
		suffix := []string{"", "_test"}[i]
		name, alias := "tested"+suffix, "_"
		for _, file := range files {
			for _, t := range file.tests() {
				alias, t.Function = name, name+"."+t.declaration.Name.Name
				main.Tests = append(main.Tests, t)
			}
			if slices.ContainsFunc(file.functions(), isTestMain) {
				alias, main.TestMain = name, name+".TestMain"
			}
		}
		if len(files) > 0 {
			main.Imports = append(main.Imports, fmt.Sprintf("%s %q", alias, f.importPath+suffix))
		}
	}
	// Go runs the examples last.
	order := []string{"Test", "Fuzz", "Example"}
	slices.SortStableFunc(main.Tests, func(a, b test) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return main
}

func (b *builder) link(ctx context.Context, f *folder, main mainPackage, name string) error {
	err := b.begin(ctx, f)
	if err == nil && len(f.internal) > 0 {
		_, err = b.need(ctx, f)
	}
	if err == nil && len(f.external) > 0 {
		if _, err = b.needImports(ctx, f, f.external); err == nil {
			err = b.compile(ctx, ownDir, f.importPath+"_test", f, f.external)
		}
	}
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := errors.Join(mainTemplate.Execute(&text, main), b.shop.Put(mainFile, text.Bytes())); err != nil {
		return err
	}
	if err := b.sdk.Compile(ctx, b.shop, "main", "main.a", append(withEach("-I", searched), "/box/"+mainFile)...); err != nil {
		return err
	}
	// The second option makes testing.Testing true.
	return b.sdk.Link(ctx, b.shop, name, append(withEach("-L", searched), "-X", "testing.testBinary=1", "main.a")...)
}

const mainFile = "gavel_main.go"

// compileAlone finds the errors in a student's packages where there are no tests to build.
func (b *builder) compileAlone(ctx context.Context) error {
	b.states = map[*folder]state{}
	for _, f := range b.sorted() {
		if f.isGiven && !ignored.MatchString(f.name+"/") && slices.ContainsFunc(f.sources, func(s *source) bool { return s.isStudents }) {
			if _, err := b.need(ctx, f); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkBuiltIns refuses a declaration of len, true or the like, which would change what the tests in that package mean.
// Programs had their own min, max and clear long before Go did.
func checkBuiltIns(f *folder, project harness.Project) error {
	for _, file := range f.sources {
		for _, name := range file.declared(false) {
			if !file.isStudents || types.Universe.Lookup(name) == nil || slices.Contains([]string{"min", "max", "clear"}, name) {
				continue
			}
			isUsed := slices.ContainsFunc(f.internal, func(test *source) bool {
				words, _ := wordsOf(test.tree)
				return words[name]
			})
			isAsked := func(model problems.SourceFile) bool { return slices.Contains(parse(model).declared(false), name) }
			if isUsed && !slices.ContainsFunc(project.Models(), isAsked) {
				return kit.Reject("%s declares %s, which would hide Go's own from the tests. Give it another name.", file.Name, name)
			}
		}
	}
	return nil
}
