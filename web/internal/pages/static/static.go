// Package static serves the stylesheet and icons under names that change with their content, so that browsers may
// keep them for ever.
package static

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"

	"gavel/web/assets"
)

// Prefix is the path under which Serve answers.
const Prefix = "/assets/"

var urls, contents = fingerprint()

// URL is the address of "gavel.css", which is every stylesheet joined, or of an icon by its file name.
func URL(name string) string { return urls[name] }

// Serve writes the asset at an address that URL gave, and reports whether there is one.
func Serve(w http.ResponseWriter, url string) bool {
	content, ok := contents[url]
	if !ok {
		return false
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(url)))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = w.Write(content) // fails only when the browser has gone
	return true
}

func fingerprint() (urls map[string]string, contents map[string][]byte) {
	files := map[string][]byte{}
	err := fs.WalkDir(assets.Files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := entry.Name()
		if path.Ext(name) == ".css" {
			name = "gavel.css"
		}
		content, err := assets.Files.ReadFile(file)
		files[name] = append(files[name], content...)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("read the embedded assets: %v", err))
	}
	urls, contents = map[string]string{}, map[string][]byte{}
	for name, content := range files {
		sum, extension := sha256.Sum256(content), path.Ext(name)
		urls[name] = fmt.Sprintf("%s%s.%x%s", Prefix, strings.TrimSuffix(name, extension), sum[:6], extension)
		contents[urls[name]] = content
	}
	return urls, contents
}
