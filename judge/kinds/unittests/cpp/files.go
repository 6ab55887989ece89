package cpp

import (
	"bytes"
	"context"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/gcc"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

var (
	sourceName = regexp.MustCompile(`\.(c|cpp|cc|cxx|c\+\+|C)$`)
	objectName = regexp.MustCompile(`\.[oa]$`)
	// frameworkHeader matches the name of one of the frameworks' own headers, and gives the part that a test includes.
	frameworkHeader = regexp.MustCompile(`(?:^|/)((?:(?:catch2|gtest|gmock)/(?:\w+/)*(?:catch|gtest|gmock)[\w-]*|catch2?|catch_amalgamated|gtest|gmock)\.h(?:pp)?)$`)
	frameworkFolder = regexp.MustCompile(`(?i)(^|/)(catch2|gtest|gmock|googletest|googlemock)/|\.gch(/|$)`)
	frameworkNotice = regexp.MustCompile(`^(?s:.{0,400})(Copyright (\d+,? Google (Inc|LLC)|Catch2 Authors)|Two Blue Cubes)`)
)

// isBundled reports whether a file is part of a copy of a framework, in whose place the installed one is used.
func isBundled(file problems.SourceFile) bool {
	return frameworkHeader.MatchString(file.Name) || path.Base(file.Name) == "catch_amalgamated.cpp" ||
		frameworkFolder.MatchString(file.Name) && frameworkNotice.Match(file.Data[:min(len(file.Data), 500)])
}

func hasBase(files problems.Code, base string) bool {
	return slices.ContainsFunc(files, func(file problems.SourceFile) bool { return path.Base(file.Name) == base })
}

// Admits leaves out a student's tests, and what an #include in the instructor's could take for another file.
func (f *framework) Admits(project harness.Project, file problems.SourceFile) bool {
	base := path.Base(file.Name)
	if isBundled(file) || frameworkFolder.MatchString(file.Name) || objectName.MatchString(base) {
		return false
	}
	isExpected := hasBase(project.Models(), base) // in another folder
	if hasBase(project.Suite, base) && !isExpected {
		return false
	}
	if sourceName.MatchString(base) {
		return !slices.ContainsFunc(includedNames(file), frameworkHeader.MatchString) && !f.HoldsTests(file)
	}
	return isExpected || !slices.ContainsFunc(project.Suite, func(user problems.SourceFile) bool {
		quoted, _ := gcc.Includes(user)
		return slices.ContainsFunc(quoted, func(name string) bool { return path.Base(name) == base && isSystemHeader(name) })
	})
}

func isSystemHeader(name string) bool {
	_, err := os.Stat(filepath.Join("/usr/include", path.Clean("/"+name)))
	return err == nil || path.Ext(name) == "" || strings.HasPrefix(name, "sys/") || strings.HasPrefix(name, "bits/")
}

func includedNames(file problems.SourceFile) []string { return slices.Concat(gcc.Includes(file)) }

// reach returns the roots with the files that they include, at any depth.
func reach(roots, files problems.Code) problems.Code {
	reached, seen := slices.Clone(roots), map[string]bool{}
	for _, root := range roots {
		seen[root.Name] = true
	}
	for i := 0; i < len(reached); i++ {
		for _, name := range includedNames(reached[i]) {
			for _, file := range resolve(name, path.Dir(reached[i].Name), files) {
				if !seen[file.Name] {
					reached, seen[file.Name] = append(reached, file), true
				}
			}
		}
	}
	return reached
}

// resolve returns the files that an #include in a folder may mean.
func resolve(name, folder string, files problems.Code) problems.Code {
	beside := path.Join(folder, name)
	if i := slices.IndexFunc(files, func(file problems.SourceFile) bool { return file.Name == beside }); i >= 0 {
		return files[i : i+1]
	}
	ending := path.Clean("/" + name)
	return kit.Filter(files, func(file problems.SourceFile) bool { return strings.HasSuffix("/"+file.Name, ending) })
}

// headerSearch lets a header in any folder be included in quotes, and in angle brackets unless the system has one of its name.
func headerSearch(files problems.Code) (flags []string) {
	folders, bracketed := []string{"."}, map[string]bool{}
	for _, file := range files {
		for folder := path.Dir(file.Name); !slices.Contains(folders, folder); folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
		_, names := gcc.Includes(file)
		for _, name := range names {
			bracketed[name] = true
		}
	}
	for _, folder := range folders {
		flag := "-iquote" // of the two, GCC would heed only the other
		if slices.ContainsFunc(files, func(file problems.SourceFile) bool {
			below, isBelow := strings.CutPrefix(file.Name, folder+"/")
			return (isBelow || folder == ".") && bracketed[below]
		}) {
			flag = "-idirafter"
		}
		flags = append(flags, flag, path.Join(kit.SourceDir, folder))
	}
	return flags
}

// checkMacros rejects a student's header that would change what the assertions mean.
func (f *framework) checkMacros(files problems.Code) error {
	redefinition := regexp.MustCompile(`(?:#|%:)\s*(?:define|undef)\s+(` + f.macros + `)\b`)
	for _, file := range files {
		joined := bytes.ReplaceAll(bytes.ReplaceAll(file.Data, []byte("\\\r\n"), nil), []byte("\\\n"), nil)
		if match := redefinition.FindSubmatch(gcc.Masked(joined)); match != nil {
			return kit.Reject("%s defines the macro %s, which belongs to %s. Give yours another name.", file.Name, match[1], f.Name)
		}
	}
	return nil
}

// Redact leaves each other test a body that fails, since its name may be needed, and takes the others' parameters out.
func (f *framework) Redact(_ context.Context, _ *kit.Workshop, file problems.SourceFile, keep []string) (redacted []byte, err error) {
	names, masked, done := harness.NamesIn(file, keep), gcc.Masked(file.Data), 0
	for _, at := range f.start.FindAllSubmatchIndex(masked, -1) {
		macro, end := string(masked[at[2]:at[3]]), kit.PastBrackets(masked, at[1]-1)
		if at[0] < done || end == len(masked) || f.isKept(macro, string(file.Data[at[1]:end-1]), names) {
			continue
		}
		if rest := bytes.TrimSpace(masked[end:]); bytes.HasPrefix(rest, []byte("{")) {
			open := end + bytes.IndexByte(masked[end:], '{')
			end = kit.PastBrackets(masked, open)
			redacted, done = slices.Concat(redacted, file.Data[done:open], []byte("{ throw 0; }"), kit.Blank(file.Data[open:end])), end
		} else if strings.HasPrefix(macro, "INSTANTIATE") {
			redacted, done = slices.Concat(redacted, file.Data[done:at[0]], kit.Blank(file.Data[at[0]:end])), end
		}
	}
	return append(redacted, file.Data[done:]...), nil
}
