package icpc

import (
	"cmp"
	"path"
	"reflect"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

// extras is gavel.yaml: what the package format has no words for.
type extras struct {
	Slug    string `json:"slug,omitempty"`
	Summary string `json:"summary,omitempty"`
	// Signature makes it a function problem.
	Signature  *signatures.Signature `json:"signature,omitempty"`
	Comparison problems.Comparison   `json:"comparison,omitzero"`
	Builtin    string                `json:"builtin,omitempty"`

	// These are paths in the package.
	Generator string `json:"generator,omitempty"`
	Validator string `json:"validator,omitempty"`
	Checker   string `json:"checker,omitempty"`

	// Compare replaces the default validator's rule.
	Compare problems.OutputRule `json:"compare,omitempty"`
	// TestsAsIs leaves the line ends and byte-order marks of tests alone.
	TestsAsIs bool `json:"tests_as_is,omitempty"`
	// SourcesAsIs takes a source that is not UTF-8 byte for byte.
	SourcesAsIs bool `json:"sources_as_is,omitempty"`
	// ScaleTimeLimit gives slower languages more time, as function problems do.
	ScaleTimeLimit bool             `json:"scale_time_limit,omitempty"`
	Timing         *problems.Timing `json:"timing,omitempty"`
	// StatementAsIs leaves placeholders alone, and keeps every file beside the statement as an image.
	StatementAsIs bool `json:"statement_as_is,omitempty"`

	Groups []groupEntry `json:"groups,omitempty"`
	// Solutions and Tests that are listed come first, in this order.
	Solutions []solutionEntry `json:"solutions,omitempty"`
	Tests     []testEntry     `json:"tests,omitempty"`
	// UnnamedTests says that file names only give the order, across all folders.
	UnnamedTests bool `json:"unnamed_tests,omitempty"`

	Portability portability `json:"for_other_judges,omitzero"`
}

type groupEntry struct {
	problems.Group
	// Folder holds the group's tests, in data/sample and data/secret. It is the group's name unless given.
	Folder string `json:"folder,omitempty"`
}

type solutionEntry struct {
	File     string `json:"file"` // below submissions
	Language string `json:"language,omitempty"`
	Entry    string `json:"entry,omitempty"`
	Hint     string `json:"hint,omitempty"`
	// Expect, if set, replaces with Rules what the solution's folder demands.
	Expect string          `json:"expect,omitempty"`
	Rules  []problems.Rule `json:"rules,omitempty"`
}

type testEntry struct {
	File    string `json:"file"` // below data, without an ending
	Name    string `json:"name,omitempty"`
	Group   string `json:"group,omitempty"`
	Visible bool   `json:"visible,omitempty"`
}

func (r *reader) readExtras() {
	r.settings(gavelFile).decodeByJSON(&r.extras)
	x, p := r.extras, &r.Problem
	p.Summary, p.Comparison, p.Builtin = x.Summary, x.Comparison, x.Builtin
	for _, group := range x.Groups {
		p.Groups = append(p.Groups, group.Group)
	}
	if x.Signature == nil {
		p.Signature, p.Stdio = signatures.StdioSignature(), &problems.Stdio{SameTimeLimit: !x.ScaleTimeLimit}
		if x.Compare == problems.ByLines {
			p.Stdio.Compare = x.Compare
		} else if x.Compare != "" && x.Compare != problems.ByTokens {
			r.fault(gavelFile, "compare must be %s or %s", problems.ByLines, problems.ByTokens)
		}
		if x.Validator != "" || x.Checker != "" || x.Builtin != "" || x.Comparison != (problems.Comparison{}) {
			r.fault(gavelFile, "validator, checker, comparison and builtin belong to a function problem, but there is no signature")
		}
		return
	}
	p.Signature = *x.Signature
	for _, flaw := range p.Signature.Check() {
		r.fault(gavelFile, "signature.%v", flaw)
	}
	if x.Compare != "" {
		r.fault(gavelFile, "compare belongs to a standard-input problem: a function has comparison")
	}
	if p.Signature.IsStdio() {
		r.fault(gavelFile, "leave out the signature of a problem that reads standard input")
	}
}

// isOlderExport reports whether a release of Gavel that did not write for_other_judges may have written the package.
func (r *reader) isOlderExport() bool {
	return r.extras.Slug != "" && r.Problem.Credits.UUID != "" && reflect.DeepEqual(r.extras.Portability, portability{})
}

// readHelpers reads the programs that gavel.yaml names.
func (r *reader) readHelpers() {
	r.Problem.Generator = r.helper("generator", r.extras.Generator)
	r.Problem.Validator = r.helper("validator", r.extras.Validator)
	r.Problem.Checker = r.helper("checker", r.extras.Checker)
}

func (r *reader) helper(key, name string) *problems.Program {
	if name == "" {
		return nil
	}
	if name = path.Clean(name); !r.tree.has(name) && len(r.tree.under(name)) == 0 {
		r.fault(gavelFile, "%s names %s, which is not in the package", key, name)
		return nil
	}
	program, err := r.program(name, "", true)
	if err != nil {
		r.fault(name, "the %s cannot be run: %v", key, err)
	}
	return &program
}

// groupOf gives the Gavel group whose folder holds a test's file.
func (x extras) groupOf(file string) (string, bool) {
	_, folder, _ := strings.Cut(parent(file), "/")
	for _, group := range x.Groups {
		if cmp.Or(group.Folder, group.Name) == folder {
			return group.Name, true
		}
	}
	return "", false
}
