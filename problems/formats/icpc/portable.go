package icpc

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems/formats/icpc/internal/statement"
)

// portability is what an export changed so that problemtools and other judges take it. Reading undoes it.
type portability struct {
	// StandIns are files that only other judges need, each with its digest. One that has been edited counts as the author's.
	StandIns map[string]string `json:"stand_ins,omitempty"`
	// Moved gives the path under which Gavel reads a file.
	Moved map[string]string `json:"moved,omitempty"`
	// Adjusted holds values in problem.yaml, by key.
	Adjusted map[string]adjustment `json:"adjusted,omitempty"`
}

// ownFolder holds what other judges would stumble over.
const ownFolder = "gavel"

// digest does not change when git gives a file other line ends.
func digest(data io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, cleaned(data))
	return "sha256-" + hex.EncodeToString(hash.Sum(nil)[:8]), err
}

// undoPortability makes the tree what it would be if only Gavel had to read it.
func (r *reader) undoPortability() {
	x, files := r.extras.Portability, r.tree.files
	for _, name := range slices.Sorted(maps.Keys(x.StandIns)) {
		if !r.tree.has(name) {
			continue
		}
		var found string
		r.stream(name, func(data io.Reader) (err error) {
			found, err = digest(data)
			return err
		})
		if delete(r.used, name); found == x.StandIns[name] {
			delete(files, name)
		} else if path.Base(name) == legacyGroupFile {
			r.fault(name, "was made for other judges, and Gavel would not follow its edit: undo that, and edit %s or %s", newerGroupFile, gavelFile)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(x.Moved)) {
		if home := x.Moved[name]; !isSafe(home) || home == "." {
			r.fault(gavelFile, "moved names %s, which cannot be a file in a package", home)
		} else if files[name] != nil && files[home] == nil {
			files[home] = files[name]
			delete(files, name)
		}
	}
	r.tree.paths = slices.Sorted(maps.Keys(files))
}

// makePortable changes a package that is laid out for Gavel into one that problemtools verifies.
func (w *writer) makePortable() {
	if _, ok := w.format.(gavelOnly); ok {
		w.addYAML(problemFile, w.problemYAML())
		return
	}
	w.extras.Portability = portability{StandIns: map[string]string{}, Moved: map[string]string{}, Adjusted: map[string]adjustment{}}
	w.portStatement()
	w.portValidators()
	w.portSolutions()
	if w.version == draft {
		w.portTests()
	}
	for _, name := range w.paths("attachments") { // which may not be in folders
		w.move(name, "attachments/"+strings.ReplaceAll(name[len("attachments/"):], "/", "-"))
	}
	for _, name := range w.paths("") {
		w.move(name, name)
	}
	w.portProblem()
}

func (w *writer) paths(folder string) []string {
	return under(slices.Sorted(maps.Keys(w.contents)), folder)
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9_./-]`)

// portablePath has only the characters that the format allows in names.
func portablePath(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if parts[i] = notInName.ReplaceAllString(part, "_"); strings.HasPrefix(part, "-") {
			parts[i] = "_" + parts[i][1:]
		}
	}
	return strings.Join(parts, "/")
}

// free gives a portable path that no file has or will be read under.
func (w *writer) free(name string) string {
	name = portablePath(name)
	for w.contents[name] != nil || w.vacated[name] {
		name = path.Join(parent(name), "_"+path.Base(name))
	}
	return name
}

// move gives a file another path, which it returns.
func (w *writer) move(from, to string) string {
	if w.contents[from] == nil || portablePath(to) == from {
		return from
	}
	to, moved := w.free(to), w.extras.Portability.Moved
	if home, again := moved[from]; again {
		moved[to] = home
	} else {
		moved[to], w.vacated[from] = from, true
	}
	w.add(to, w.contents[from])
	delete(w.contents, from)
	delete(moved, from)
	return to
}

// standIn adds a file for other judges.
func (w *writer) standIn(name string, open content) {
	w.add(name, open)
	file, err := open()
	if err == nil {
		w.extras.Portability.StandIns[name], err = digest(file)
		err = errors.Join(err, file.Close())
	}
	w.err = errors.Join(w.err, err)
}

func (w *writer) standInText(name, text string) { w.standIn(name, contentOf([]byte(text))) }

func contentOf(data []byte) content {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

func (w *writer) portStatement() {
	var images []string
	for _, image := range w.Problem.Images {
		if slices.Contains([]string{".png", ".jpg", ".jpeg"}, path.Ext(image.Name)) && portablePath(image.Name) == image.Name {
			images = append(images, image.Name)
		}
	}
	if portable := statement.Portable(w.Problem.Statement, images); portable != w.Problem.Statement {
		w.move(statementPath, ownFolder+"/"+statementPath)
		w.standInText(statementPath, portable)
	}
}
