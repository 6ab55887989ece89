package cargo

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// manifest is what the instructor's Cargo.toml says, or what the files suggest where there is none.
type manifest struct {
	folder, name, version, edition string
	// library and binary are the names of the crates' root files.
	library, binary         string
	libraryName, binaryName string
	features                []string
}

var (
	// tomlLine matches a table's heading, or a key with its value up to a comment.
	tomlLine = regexp.MustCompile(`(?m)^[ \t]*(?:\[+\s*([^\]\n]+?)\s*\]|"?([\w.-]+)"?\s*=\s*(\[[^\]]*\]|[^#\n]*))`)
	tomlText = regexp.MustCompile(`["']([^"'\n]*)["']`)
)

// readTOML maps each "table.key" to the texts in its first value. A manifest needs no more of the format.
func readTOML(text []byte) map[string][]string {
	values, table := map[string][]string{}, ""
	for _, line := range tomlLine.FindAllStringSubmatch(string(text), -1) {
		if line[1] != "" {
			table = line[1]
		} else if key := table + "." + line[2]; values[key] == nil {
			values[key] = []string{}
			for _, match := range tomlText.FindAllStringSubmatch(line[3], -1) {
				values[key] = append(values[key], match[1])
			}
		}
	}
	return values
}

func manifestsAmong(files problems.Code) problems.Code {
	return kit.Filter(files, func(file problems.SourceFile) bool { return path.Base(file.Name) == "Cargo.toml" })
}

var (
	crateRoot = regexp.MustCompile(`^(.*/)?src/(lib|main)\.rs$`)
	usedCrate = regexp.MustCompile(`(?m)^\s*(?:use|extern\s+crate)\s+(?:::)?([a-z]\w*)`)
)

func readManifest(project harness.Project) (m manifest) {
	trusted := slices.Concat(project.Suite, project.Models())
	var values map[string][]string
	for _, file := range trusted {
		if match := crateRoot.FindStringSubmatch(file.Name); match != nil {
			m.folder = match[1]
		}
	}
	for _, file := range manifestsAmong(trusted) {
		if found := readTOML(file.Data); found["package.name"] != nil { // and so no workspace's
			values, m.folder = found, path.Dir(file.Name)
			break
		}
	}
	value := func(key string) string { return cmp.Or(values[key]...) }
	m.name, m.version = cmp.Or(value("package.name"), guessName(project.Suite)), cmp.Or(value("package.version"), "0.1.0")
	if m.edition = value("package.edition"); m.edition == "" {
		m.edition = "2021"
		if values != nil && values["package.edition"] == nil && values["package.edition.workspace"] == nil {
			m.edition = "2015"
		}
	}
	root := func(key, usual string) string {
		if slices.Contains(trusted.Names(), path.Join(m.folder, usual)) && values == nil {
			return path.Join(m.folder, usual)
		}
		return path.Join(m.folder, cmp.Or(value(key), "src/"+usual))
	}
	m.library, m.libraryName = root("lib.path", "lib.rs"), strings.ReplaceAll(cmp.Or(value("lib.name"), m.name), "-", "_")
	m.binary, m.binaryName = root("bin.path", "main.rs"), cmp.Or(value("bin.name"), m.name)
	m.features = values["features.default"]
	return m
}

// guessName takes the first crate that the tests use and Rust does not bring.
func guessName(suite problems.Code) string {
	known := []string{"std", "core", "alloc", "self", "super", "crate", "common"}
	for _, file := range suite {
		for _, match := range usedCrate.FindAllSubmatch(file.Data, -1) {
			if name := string(match[1]); path.Ext(file.Name) == ".rs" && !slices.Contains(known, name) {
				return name
			}
		}
	}
	return "solution"
}

var dependencyKey = regexp.MustCompile(`dependencies\.([\w-]+)`)

// dependenciesAmong lists the crates that any of the manifests asks for, as code names them.
func dependenciesAmong(files problems.Code) (names []string) {
	for _, file := range manifestsAmong(files) {
		for key := range readTOML(file.Data) {
			if match := dependencyKey.FindStringSubmatch(key); match != nil {
				names = append(names, strings.ReplaceAll(match[1], "-", "_"))
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
