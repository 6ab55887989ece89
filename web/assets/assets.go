// Package assets holds the stylesheets, icons and scripts of the pages.
package assets

import "embed"

// Files are the assets. The server joins the stylesheets in the order of their names. The folder "bundle" holds what
// "npm run build" made of "js", or nothing: every page works without it.
//
//go:embed css icons all:bundle
var Files embed.FS
