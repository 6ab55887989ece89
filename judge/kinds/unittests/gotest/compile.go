package gotest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems"
)

// Folders of archives in /tmp. A package with its internal tests, and those that import it, are built for its program alone.
const (
	sharedDir = "shared"
	ownDir    = "own"
)

// searched puts a project's vendor folder before the machine's libraries.
var searched = []string{"/tmp/" + ownDir, "/tmp/" + sharedDir, kit.AddOnDir}

func withEach(option string, values []string) (args []string) {
	for _, value := range values {
		args = append(args, option, value)
	}
	return args
}

// builder compiles a project's packages, each after those that it needs.
type builder struct {
	*framework
	*layout
	shop    *kit.Workshop
	files   problems.Code
	options []string
	// shared has the outcome for each package that is in sharedDir, or failed to get there.
	shared map[*folder]error

	// tested is the package whose program is being built, and states has those that it needs.
	tested *folder
	states map[*folder]state
}

type state int

const (
	unseen state = iota
	begun
	builtShared
	builtOwn
)

// begin forgets the last program's own archives.
func (b *builder) begin(ctx context.Context, tested *folder) error {
	var err error
	if b.tested != nil {
		_, err = b.shop.Run(ctx, nil, "/bin/rm", "-rf", ownDir)
	}
	b.tested, b.states = tested, map[*folder]state{}
	return err
}

// need compiles a package, and reports whether its archive is the program's own.
func (b *builder) need(ctx context.Context, f *folder) (isOwn bool, err error) {
	if known := b.states[f]; known == begun {
		return false, kit.Reject("The package %q imports itself, through others.", f.importPath)
	} else if known != unseen {
		return known == builtOwn, nil
	}
	b.states[f] = begun
	files := f.sources
	if f == b.tested {
		files = slices.Concat(files, f.internal)
	}
	if len(files) == 0 {
		return false, kit.Reject("The package %q has no files. They belong in the folder %s.", f.importPath, f.name)
	}
	if isOwn, err = b.needImports(ctx, f, files); err != nil {
		return false, err
	}
	if isOwn || len(files) > len(f.sources) {
		b.states[f] = builtOwn
		return true, b.compile(ctx, ownDir, f.importPath, f, files)
	}
	if _, tried := b.shared[f]; !tried {
		b.shared[f] = b.compile(ctx, sharedDir, f.importPath, f, files)
	}
	b.states[f] = builtShared
	return false, b.shared[f]
}

// closed matches what only the judge and the standard library may import.
var closed = regexp.MustCompile(`^(` + runnerPath + `|gaveldriver|main)$|(^|/)internal(/|$)`)

func (b *builder) needImports(ctx context.Context, from *folder, files []*source) (anyOwn bool, err error) {
	for _, file := range files {
		if file.isStudents && bytes.Contains(file.Data, []byte("//go:linkname")) {
			return false, kit.Reject("%s: //go:linkname cannot be used, since it could reach into the tests.", file.Name)
		}
		for _, imported := range file.imports() {
			f := b.find(from, imported)
			if f == nil && (!isPlain(imported) || closed.MatchString(imported) && b.isInstalled(imported)) {
				return false, kit.Reject("%s: the package %q cannot be imported.", file.Name, imported)
			} else if f == nil {
				continue
			}
			isOwn, err := b.need(ctx, f)
			if err != nil {
				return false, err
			}
			anyOwn = anyOwn || isOwn
		}
	}
	return anyOwn, nil
}

func (b *builder) compile(ctx context.Context, dir, importPath string, f *folder, files []*source) error {
	const glue, embeds = "gavel_first.go", "embeds.json"
	archive := path.Join(dir, importPath+".a")
	if b.shop.Box.MakeWorkFolder(path.Dir(archive)) != nil {
		return kit.Reject("The import path %.200q cannot be used.", importPath)
	}
	args := slices.Concat(withEach("-I", searched), b.options, []string{"-D", f.importPath, "-embedcfg", "/box/" + embeds})
	name := "p"
	for _, file := range slices.Backward(files) {
		if file.tree.Name.Name != "" {
			name = file.tree.Name.Name
		}
	}
	// In the order of go test, which is that of the files' init functions.
	for _, file := range slices.SortedFunc(slices.Values(files), func(a, b *source) int { return strings.Compare(a.Name, b.Name) }) {
		args = append(args, kit.Path(file.SourceFile))
	}
	config, err := json.Marshal(embedded(f.name, files, b.files))
	if err = errors.Join(err, b.shop.Put(embeds, config), b.shop.Put(glue, fmt.Appendf(nil, "package %s; import _ %q", name, runnerPath))); err != nil {
		return err
	}
	return b.sdk.Compile(ctx, b.shop, importPath, archive, append(args, "/box/"+glue)...)
}

// embedConfig is the compiler's option -embedcfg.
type embedConfig struct {
	Patterns map[string][]string
	Files    map[string]string
}

var (
	embedLine    = regexp.MustCompile(`(?m)^\s*//go:embed\s(.*)`)
	embedPattern = regexp.MustCompile("\"([^\"]*)\"|`([^`]*)`|(\\S+)")
	unembedded   = regexp.MustCompile(`/[._]`)
)

// embedded finds the files for the //go:embed lines of a package. The compiler reports a pattern that has none.
func embedded(folder string, sources []*source, all problems.Code) embedConfig {
	config := embedConfig{Patterns: map[string][]string{}, Files: map[string]string{}}
	for _, s := range sources {
		for _, line := range embedLine.FindAllSubmatch(s.Data, -1) {
			for _, match := range embedPattern.FindAllStringSubmatch(string(line[1]), -1) {
				config.add(match[1]+match[2]+match[3], folder, all)
			}
		}
	}
	return config
}

func (c embedConfig) add(pattern, folder string, all problems.Code) {
	const most = 200
	if _, has := c.Patterns[pattern]; has || len(c.Patterns) > most {
		return
	}
	glob, takesAll := strings.CutPrefix(pattern, "all:")
	for _, file := range all {
		name, inFolder := strings.CutPrefix(file.Name, folder+"/")
		for top := name; (inFolder || folder == ".") && top != "."; top = path.Dir(top) {
			if matches, _ := path.Match(glob, top); matches && (takesAll || !unembedded.MatchString(name[len(top):])) {
				c.Patterns[pattern], c.Files[name] = append(c.Patterns[pattern], name), kit.Path(file)
				break
			}
		}
	}
}
