// Package teaching holds the pages for counterexamples.
package teaching

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
