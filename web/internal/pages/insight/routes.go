// Package insight holds the pages for what a class gets wrong, and hunts for holes in tests.
package insight

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
