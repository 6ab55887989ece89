package unittests

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
	definition "gavel/problems/kinds/unittests"
)

func (k *kind) isVisible(name string) bool {
	return slices.ContainsFunc(k.settings.Files, func(file problems.SuiteFile) bool { return file.Name == name && file.Visible })
}

// hasHiddenFiles reports whether a box with all the files holds anything that students may not read.
func (k *kind) hasHiddenFiles() bool {
	return slices.ContainsFunc(k.settings.Files, func(file problems.SuiteFile) bool { return !file.Visible })
}

// openFiles returns the part of the suite that a box may hold whose output students read: the visible files, those that
// hold the given tests, and those that these need. Other tests are cut out of a hidden file.
func (s *submission) openFiles(ctx context.Context, shop *kit.Workshop, ids []string) (open problems.Code, err error) {
	// A student's own files have no say, or naming a hidden file would fetch it.
	users := slices.Concat(s.project.Original, s.project.Starter)
	for grown := true; grown; {
		grown = false
		for _, file := range s.project.Suite {
			hasOpen := slices.ContainsFunc(ids, func(id string) bool { return fileOf(id) == file.Name })
			switch holdsTests := hasOpen || s.framework.HoldsTests(file); {
			case open.Has(file.Name):
				continue
			case s.isVisible(file.Name):
			case !hasOpen && (holdsTests && !s.isUsed(file, users) || !holdsTests && !s.isNeeded(file, users)):
				continue
			case holdsTests:
				if file.Data, err = s.tools.Redact(ctx, shop, file, ids); err != nil {
					return nil, err
				}
			}
			if open, grown = append(open, file), true; bytes.IndexByte(file.Data, 0) < 0 { // a jar has every word
				users = append(users, file)
			}
		}
	}
	slices.SortFunc(open, func(a, b problems.SourceFile) int { return strings.Compare(a.Name, b.Name) })
	return open, nil
}

// plumbing matches the files that frameworks and compilers pick up without being asked.
var plumbing = regexp.MustCompile(`(^|/)(conftest\.py|__init__\.py|go\.(mod|sum)|package\.json|\.babelrc|[\w.]*\.(config|setup)\.\w+|[mM]akefile)$|` +
	`\.(jar|ini|cfg|toml|properties|c|cc|cpp|cxx|go|rs)$|(^|/)(vendor|node_modules|__mocks__|__snapshots__)/`)

// isNeeded reports whether a file without tests is one that the users' code names, or that any test may need.
func (s *submission) isNeeded(file problems.SourceFile, users problems.Code) bool {
	if namer, ok := s.tools.Framework.(harness.Namer); ok && definition.IsSource(file) {
		names := namer.Names(file)
		return names == nil || slices.ContainsFunc(names, func(name string) bool { return mentions(users, `\b`+regexp.QuoteMeta(name)+`\b`) })
	}
	if plumbing.MatchString(file.Name) || isNamed(file, users) {
		return true
	}
	// Tests that go through a folder name only that. Where they name a file in it, they need no other.
	folder := path.Dir(file.Name)
	return folder != "." && !definition.IsSource(file) && mentions(users, `["'/]`+regexp.QuoteMeta(path.Base(folder))+`["'/]`) &&
		!slices.ContainsFunc(s.project.Suite, func(other problems.SourceFile) bool { return path.Dir(other.Name) == folder && isNamed(other, users) })
}

func isNamed(file problems.SourceFile, users problems.Code) bool {
	name := path.Base(file.Name)
	if definition.IsSource(file) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return slices.ContainsFunc(users, func(user problems.SourceFile) bool { return bytes.Contains(user.Data, []byte(name)) }) &&
		mentions(users, `(^|\W)`+regexp.QuoteMeta(name)+`\b`)
}

// isUsed reports whether the users need a file with tests, as for a base class or a helper.
func (s *submission) isUsed(file problems.SourceFile, users problems.Code) bool {
	if _, ok := s.tools.Framework.(harness.Namer); ok {
		return s.isNeeded(file, users)
	}
	return kit.Imported(append(slices.Clone(users), file)).Has(file.Name)
}

func mentions(users problems.Code, pattern string) bool {
	compiled := regexp.MustCompile(pattern)
	return slices.ContainsFunc(users, func(user problems.SourceFile) bool { return compiled.Match(user.Data) })
}
