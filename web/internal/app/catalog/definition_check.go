package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// Defaults and limits of a definition.
const (
	DefaultTimeMS    = 2000
	minTimeMS        = 50
	MaxTimeMS        = 20_000
	DefaultMemoryMB  = 256
	minMemoryMB      = 32
	maxMemoryMB      = 2048
	DefaultTolerance = 1e-6

	maxSlug           = 64
	maxTitle          = 120
	maxSummary        = 300
	maxHint           = 500
	MaxStatementBytes = 256 << 10
	MaxSolutions      = 30
)

// Expectations lists the verdicts that a solution may be declared to get.
var Expectations = []judge.Verdict{
	judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded, judge.OutputLimitExceeded, judge.RuntimeError,
}

var (
	slugPattern = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	// These stand in routes where a slug does.
	reservedSlugs = []string{"new", "drafts", "import", "preview"}
)

// flaws collects what is wrong with a definition. A field is named as in its JSON: "solutions[0].source".
type flaws []fault.Detail

func (f *flaws) addIf(wrong bool, field, format string, args ...any) {
	if wrong {
		*f = append(*f, fault.Detail{Field: field, Message: field + " " + fmt.Sprintf(format, args...)})
	}
}

func (f *flaws) addError(field string, err error) {
	if err != nil {
		*f = append(*f, fault.Detail{Field: field, Message: field + ": " + err.Error()})
	}
}

func (f *flaws) err() error {
	if len(*f) == 0 {
		return nil
	}
	messages := paging.Map(*f, func(d fault.Detail) string { return d.Message })
	return &fault.Error{Code: fault.Invalid, Message: strings.Join(messages, "; "), Details: *f}
}

func (f *flaws) slug(slug string) string {
	slug = strings.ToLower(strings.TrimSpace(slug))
	f.addIf(!slugPattern.MatchString(slug) || len(slug) > maxSlug, "slug", "must be 1 to %d letters, digits and single hyphens, such as max-gap", maxSlug)
	f.addIf(slices.Contains(reservedSlugs, slug), "slug", "cannot be %q, which is the name of a page", slug)
	return slug
}

func (f *flaws) line(field, text string, maxLength int) string {
	text = strings.TrimSpace(text)
	if err := fault.CheckLine(field, text, maxLength); err != nil {
		*f = append(*f, fault.From(err).Details...)
	}
	return text
}

func (f *flaws) text(field, text string) {
	f.addIf(!utf8.ValidString(text) || strings.ContainsRune(text, 0), field, "must be UTF-8 text without NUL")
}

// definition returns what an author gave, cleaned and with defaults. What an author's form does not hold is that of before.
func (f *flaws) definition(p, before problems.Problem) problems.Problem {
	p.Title, p.Summary = f.line("title", p.Title, maxTitle), f.line("summary", p.Summary, maxSummary)
	f.addIf(p.Title == "", "title", "is missing")
	p.Statement = strings.ReplaceAll(strings.TrimPrefix(p.Statement, "\ufeff"), "\r\n", "\n")
	f.text("statement", p.Statement)
	f.addIf(len(p.Statement) > MaxStatementBytes, "statement", "may have at most %d KiB", MaxStatementBytes>>10)
	p.Groups, p.Builtin = before.Groups, before.Builtin
	p.Images, p.Attachments, p.StatementPDF, p.Credits = before.Images, before.Attachments, before.StatementPDF, before.Credits
	p.Generator = f.optional("generator", p.Generator, before.Generator)
	if p.Stdio != nil || before.Stdio != nil || p.Signature.IsStdio() {
		return f.stdioDefinition(p, before)
	}
	return f.functionDefinition(p, before)
}

func (f *flaws) functionDefinition(p, before problems.Problem) problems.Problem {
	for _, flaw := range p.Signature.Check() {
		f.addError("signature."+flaw.Field, errors.New(flaw.Message))
	}
	p.Comparison, p.Limits = f.comparison(p.Comparison, p.Signature.Returns), f.limits(p.Limits)
	p.Solutions = f.solutions(p.Solutions, before.Solutions)
	p.Validator, p.Checker = f.optional("validator", p.Validator, before.Validator), f.optional("checker", p.Checker, before.Checker)
	if _, own := p.Reference(); own {
		p.Builtin = ""
	}
	if original, ok := builtin.Find(p.Builtin); ok && len(*f) == 0 {
		f.addIf(!narrows(p.Signature, original.Problem.Signature), "signature",
			"goes beyond what the solver of %s takes: keep its types and stay within its constraints, or add an accepted solution of your own", p.Builtin)
	}
	return p
}

func (f *flaws) comparison(c problems.Comparison, returns signatures.Type) problems.Comparison {
	f.addIf(!(c.Tolerance >= 0 && c.Tolerance <= 1), "comparison.tolerance", "must be between 0 and 1")
	f.addIf(c.AnyOrder && returns.Depth < 1, "comparison.any_order", "needs a result that is a list")
	f.addIf(c.AnyInnerOrder && returns.Depth < 2, "comparison.any_inner_order", "needs a result that is a list of lists")
	if returns.Kind != signatures.Float {
		c.Tolerance = 0
	} else if c.Tolerance == 0 {
		c.Tolerance = DefaultTolerance
	}
	return c
}

func (f *flaws) limits(l problems.Limits) problems.Limits {
	l = problems.Limits{TimeMS: cmp.Or(l.TimeMS, DefaultTimeMS), MemoryMB: cmp.Or(l.MemoryMB, DefaultMemoryMB)}
	f.addIf(l.TimeMS < minTimeMS || l.TimeMS > MaxTimeMS, "limits.time_ms", "must be between %d and %d", minTimeMS, MaxTimeMS)
	f.addIf(l.MemoryMB < minMemoryMB || l.MemoryMB > maxMemoryMB, "limits.memory_mb", "must be between %d and %d", minMemoryMB, maxMemoryMB)
	return l
}

// narrows reports whether every input of a signature is one of the original's too, as far as its bounds show.
func narrows(s, original signatures.Signature) bool {
	number := func(n json.Number) *float64 {
		if value, err := n.Float64(); err == nil {
			return &value
		}
		return nil
	}
	return s.Returns == original.Returns &&
		!slices.ContainsFunc(original.Relations, func(relation string) bool { return !slices.Contains(s.Relations, relation) }) &&
		slices.EqualFunc(s.Params, original.Params, func(p, o signatures.Param) bool {
			return p.Type == o.Type && (len(original.Relations) == 0 || p.Name == o.Name) &&
				within(number(p.Min), number(p.Max), number(o.Min), number(o.Max)) &&
				within(p.MinLength, p.MaxLength, o.MinLength, o.MaxLength)
		})
}

// within compares two ranges, in which nil is no bound.
func within[T cmp.Ordered](low, high, outerLow, outerHigh *T) bool {
	return (outerLow == nil || low != nil && *low >= *outerLow) && (outerHigh == nil || high != nil && *high <= *outerHigh)
}
