// Package problemui holds the components that pages about a problem share, whatever its kind.
package problemui

import (
	"net/url"
	"strconv"

	"gavel/web/internal/app/catalog"
)

// Path is the address of a problem's statement.
func Path(slug string) string { return "/problems/" + slug }

// Routes below a problem's address.
const (
	ImageRoute      = "/image"
	AttachmentRoute = "/attachment"
	PDFRoute        = "/statement.pdf"
	StarterRoute    = "/starter.zip"
	SuiteFileRoute  = "/test-file"
)

// AssetURL names the version, so that an assignment shows the files of the one that it pins.
func AssetURL(version catalog.Version, route, name string) *url.URL {
	query := url.Values{"version": {strconv.Itoa(version.Number)}}
	if name != "" {
		query.Set("name", name)
	}
	return &url.URL{Path: Path(version.Slug) + route, RawQuery: query.Encode()}
}

// RunBox describes the text box in which a student gives Run their own input.
type RunBox struct {
	Title, Hint string
	Rows        int
	// Passed ends the headline of a run's result: "2 of 3 passed".
	Passed string
}

// Example is one of a problem's tests, written as a file that imports.
type Example struct{ Title, Text string }
