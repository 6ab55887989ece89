// Package assets holds the stylesheets and icons of the pages.
package assets

import "embed"

// Files are the assets as written. The server joins the stylesheets in the order of their names.
//
//go:embed css icons
var Files embed.FS
