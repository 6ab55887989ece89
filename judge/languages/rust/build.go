package rust

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

const (
	glueFile = "gavel_main.rs"
	// includeGlue goes after the source, so that its lines stay where they are.
	includeGlue = "\ninclude!(\"/box/" + glueFile + "\");\n"

	firstMinorWith2024 = 85

	// rustc holds a static twice, even one of zeros. With less, a global of
	// 600 MB would be a compile error instead of a memory verdict.
	compileMemoryBytes = 1536 << 20
)

//go:embed glue.rs.tmpl
var glueText string

var glueTemplate = template.Must(template.New("glue").Parse(glueText))

func (t *toolchain) Build(ctx context.Context, shop *kit.Workshop, request kit.Request) (kit.Launch, error) {
	defines := func(source []byte) bool { return readOutline(source).path(kit.Names(request.Signature)) != "" }
	main, err := request.Main(shop.Language, defines, kit.MissingFunction(request.Signature, starter(request.Signature)))
	if err == nil {
		err = putSources(shop, request, main)
	}
	if err != nil {
		return kit.Launch{}, err
	}
	shop.Limits.MemoryBytes = max(shop.Limits.MemoryBytes, compileMemoryBytes)
	err = t.compile(ctx, shop, main, "2021")
	if err != nil && strings.Contains(err.Error(), strings.TrimSpace(includeGlue)) {
		// The source ends in mid-item. Alone, it gets a message about its own last line.
		rejection := err
		if err = shop.Replace(main, main.Data); err == nil {
			err = cmp.Or(t.compile(ctx, shop, main, "2021"), rejection)
		}
	}
	if t.needs2024(err) {
		err = t.compile(ctx, shop, main, "2024")
	}
	if err != nil {
		return kit.Launch{}, explain(err, request.Signature)
	}
	return kit.Launch{
		Args: []string{"/box/solution"}, Resident: true, Forks: true, Polish: ExplainCrash, Explained: explained,
		Env: []string{"MALLOC_ARENA_MAX=1"}, // the solution runs on a second thread, whose own arena would be slower to grow
	}, shop.Keep("solution")
}

// Published solutions are in either edition. These errors, about let chains and
// about a borrow in a block's last expression, are those of the newer ones.
var curedBy2024 = regexp.MustCompile(`Rust 2024|\[E0597\]`)

func (t *toolchain) needs2024(err error) bool {
	return err != nil && t.minor >= firstMinorWith2024 && curedBy2024.MatchString(err.Error())
}

func (t *toolchain) compile(ctx context.Context, shop *kit.Workshop, main problems.SourceFile, edition string) error {
	_, err := shop.Run(ctx, markEnv, t.command("--edition="+edition, defineMark, "-Ccodegen-units=1", "-Clink-arg=-s",
		"--extern=gavel_driver="+kit.CacheDir+"/libgavel_driver.rlib", "--crate-name=solution", "-o", "solution", kit.Path(main))...)
	return err
}

// putSources makes the main file the crate's root, with the driver in place of its own main function.
func putSources(shop *kit.Workshop, request kit.Request, main problems.SourceFile) error {
	outline := readOutline(main.Data)
	if !outline.complete {
		return nil // rustc will say where it breaks off
	}
	function := outline.path(kit.Names(request.Signature))
	if function == "" {
		return kit.MissingFunction(request.Signature, starter(request.Signature))
	}
	joint, err := glue(request, function)
	if err != nil {
		return err
	}
	return errors.Join(shop.Replace(main, append(outline.withoutMain(main.Data), includeGlue...)), shop.Put(glueFile, joint))
}

// glue writes the provided types and the main function, which joins the driver to the solution.
func glue(request kit.Request, function string) ([]byte, error) {
	var params []string
	for _, param := range request.Signature.Params {
		params = append(params, typeName(param.Type))
	}
	usesList, usesTree := kit.Uses(request.Signature, signatures.ListNode), kit.Uses(request.Signature, signatures.TreeNode)
	mentions := func(name string) bool {
		return slices.ContainsFunc(request.Files, func(file problems.SourceFile) bool { return bytes.Contains(file.Data, []byte(name)) })
	}
	var text bytes.Buffer
	err := glueTemplate.Execute(&text, map[string]any{
		"Function":     function,
		"Params":       params,
		"Result":       typeName(request.Signature.Returns),
		"UsesList":     usesList,
		"UsesTree":     usesTree,
		"ProvidesList": usesList || mentions("ListNode"),
		"ProvidesTree": usesTree || mentions("TreeNode"),
	})
	return text.Bytes(), err
}

var (
	firstPlace = regexp.MustCompile(`(?m)^ *--> ([^:]+):`)
	summary    = regexp.MustCompile(`(?m)^(error: aborting due to|For more information about|Some errors have detailed).*\n?`)
)

// TidyDiagnostics drops the lines with which rustc sums up.
func TidyDiagnostics(message []byte) []byte { return summary.ReplaceAll(message, nil) }

// explain keeps rustc's messages about the solution. Those about the glue mean
// that the function does not fit the signature.
func explain(err error, signature signatures.Signature) error {
	var rejection *kit.Rejection
	if !errors.As(err, &rejection) {
		return err
	}
	text := TidyDiagnostics(rejection.Message)
	var message []byte
	for _, diagnostic := range bytes.SplitAfter(text, []byte("\n\n")) {
		if place := firstPlace.FindSubmatch(diagnostic); place == nil || string(place[1]) != "/box/"+glueFile {
			message = append(message, diagnostic...)
		}
	}
	if len(bytes.TrimSpace(message)) == 0 {
		message = fmt.Appendf(nil, "The function %s has the wrong parameters or result. Keep their types as in the starter code:\n\n%s",
			identifier(signature.Name), starter(signature))
	}
	return &kit.Rejection{Message: bytes.ReplaceAll(message, []byte("/box/"+glueFile), []byte(glueFile))}
}
