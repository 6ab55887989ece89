// Package rejudging holds the pages for rejudges and the audit log.
package rejudging

import "gavel/web/internal/pages/site"

// Mount adds the routes.
func Mount(site.Router) {}
