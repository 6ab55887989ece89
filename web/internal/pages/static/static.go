// Package static serves the stylesheet, icons and scripts under names that change with their content, so that
// browsers may keep them for ever.
package static

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"gavel/web/assets"
)

// Prefix is the path under which Serve answers.
const Prefix = "/assets/"

type asset struct {
	content    []byte
	compressed func() []byte
}

type index struct {
	urls   map[string]string // by name
	assets map[string]asset  // by URL
}

var embedded = sync.OnceValue(func() index {
	found, err := read(assets.Files)
	if err != nil {
		panic(fmt.Sprintf("read the embedded assets: %v", err))
	}
	return found
})

// URL is the address of "gavel.css", which is our stylesheets joined, or of an icon or a bundled file by its name.
// It is empty for the latter if the binary was built without the bundle.
func URL(name string) string { return embedded().urls[name] }

var acceptsGzip = regexp.MustCompile(`(?i)\bgzip\s*($|,|;\s*q=(1|0\.0*[1-9]))`)

// Serve writes the asset that the request names, and reports whether there is one.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	found, ok := embedded().assets[r.URL.Path]
	if !ok {
		return false
	}
	header, body := w.Header(), found.content
	if acceptsGzip.MatchString(r.Header.Get("Accept-Encoding")) {
		body = found.compressed()
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(r.URL.Path)), http.DetectContentType(found.content)))
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("Vary", "Accept-Encoding")
	_, _ = w.Write(body) // fails only when the browser has gone
	return true
}

func read(files fs.FS) (index, error) {
	contents, bundled := map[string][]byte{}, map[string]bool{}
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		name := entry.Name()
		bundled[name] = path.Dir(file) == "bundle"
		if path.Ext(name) == ".css" && !bundled[name] {
			name = "gavel.css"
		}
		content, err := fs.ReadFile(files, file)
		contents[name] = append(contents[name], content...)
		return err
	})
	found := index{map[string]string{}, map[string]asset{}}
	for file, content := range contents {
		stem, _, _ := strings.Cut(file, ".")
		extension := path.Ext(file)
		url := Prefix + file // the bundle's files refer to each other by names that hold a hash already
		if !bundled[file] {
			sum := sha256.Sum256(content)
			url = fmt.Sprintf("%s%s.%x%s", Prefix, stem, sum[:6], extension)
		}
		found.urls[stem+extension] = url
		found.assets[url] = asset{content, sync.OnceValue(func() []byte { return compress(content) })}
	}
	return found, err
}

func compress(content []byte) []byte {
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(content) // a buffer takes everything
	_ = writer.Close()
	return compressed.Bytes()
}
