package icpc

import (
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/filestore"
)

// stream hands a file to use, unless reading has stopped.
func (r *reader) stream(name string, use func(io.Reader) error) {
	r.used[name] = true
	if !r.isStopped() {
		r.stop(r.tree.stream(name, use))
	}
}

func (r *reader) bytes(name string) (data []byte) {
	r.stream(name, func(file io.Reader) (err error) {
		data, err = io.ReadAll(file)
		return err
	})
	return data
}

// hold counts bytes that stay in memory, and reports whether there is room for them.
func (r *reader) hold(size int64) bool {
	if r.held += size; r.held > maxHeldBytes {
		r.stop(tooLarge("the package's programs, statement and settings have more than %d MiB in all", maxHeldBytes>>20))
	}
	return r.stopped == nil
}

// text reads what a person wrote, however their editor saved it. A missing file is empty.
func (r *reader) text(name string) string {
	e := r.tree.files[name]
	if e == nil {
		return ""
	}
	most := int64(maxSettingsBytes)
	if name == gavelFile {
		most = maxExtrasBytes
	}
	if e.size > most {
		r.stop(tooLarge("%s: may have at most %d MiB", name, most>>20))
	}
	if !r.hold(e.size) {
		return ""
	}
	return r.decode(name, r.bytes(name))
}

func (r *reader) put(name string) (file filestore.File) {
	r.stream(name, func(data io.Reader) (err error) {
		file, err = r.files.Put(r.ctx, data)
		return err
	})
	return file
}

// assets stores all the files in a folder.
func (r *reader) assets(folder string) (assets []problems.Asset) {
	for _, name := range r.tree.under(folder) {
		assets = append(assets, problems.Asset{Name: name[len(folder)+1:], File: r.put(name)})
	}
	return assets
}

func (r *reader) readAttachments() {
	r.Problem.Attachments = r.assets("attachments")
}

// unusedFolders says why a folder that the format knows is left out.
var unusedFolders = map[string]string{
	"generators":          "the tests are in data already; name a generator in gavel.yaml to get counterexamples",
	"solution":            "written solutions are not shown",
	"graders":             "no test group uses a custom grader",
	"input_visualizer":    "visualizers are not run",
	"output_visualizer":   "visualizers are not run",
	"data/invalid_input":  "tests of the validators are not run",
	"data/invalid_output": "tests of the validators are not run",
	"data/valid_output":   "tests of the validators are not run",
}

// listUnused lists every file that nothing has read, so that none is dropped in silence.
func (r *reader) listUnused() {
	for name, link := range r.tree.strays {
		r.skip(name, "the link to %s is not followed, since it leads to no file in the package", link.target)
	}
	for _, folder := range slices.Sorted(maps.Keys(unusedFolders)) {
		inside := r.tree.under(folder)
		if len(inside) > 0 && !slices.ContainsFunc(inside, func(name string) bool { return r.used[name] }) {
			r.skip(folder, "%s", unusedFolders[folder])
		}
	}
	for _, name := range r.tree.paths {
		if !r.used[name] {
			r.skip(name, "%s", whyUnused(name))
		}
	}
}

func whyUnused(name string) string {
	switch ending := path.Ext(name); {
	case isStatementPath(name):
		return "the chosen statement does not show it"
	case !strings.HasPrefix(name, "data/"):
	case ending == ".in" || ending == ".ans":
		return "only data/sample and data/secret hold tests"
	case ending == ".statement" || ending == ".download" || ending == ".out":
		return "a sample is shown as it is judged"
	case ending == ".desc" || isImage(name):
		return "notes for judges are not kept"
	}
	return "Gavel has no use for this file"
}
