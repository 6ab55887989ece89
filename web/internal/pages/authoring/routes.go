// Package authoring holds the pages for writing and publishing problems.
package authoring

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
