// Package assignment holds the pages for assignments and extensions.
package assignment

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
