// Package course holds the pages for courses, their people and rosters.
package course

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
