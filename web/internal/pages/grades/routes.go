// Package grades holds the pages for grades: the gradebook, and what a student has due.
package grades

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
