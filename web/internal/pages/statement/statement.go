// Package statement shows a problem as a solver reads it.
package statement

import (
	"cmp"
	"net/url"

	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/problemui"
)

func imageURLs(version catalog.Version) map[string]url.URL {
	urls := map[string]url.URL{}
	for _, image := range version.Images {
		urls[image.Name] = *problemui.AssetURL(version, problemui.ImageRoute, image.Name)
	}
	return urls
}

var licences = map[string]string{
	"public domain": "Public domain", "cc0": "CC0", "cc by": "CC BY", "cc by-sa": "CC BY-SA",
	"educational": "Free for educational use", "permission": "Used with permission",
}

func licenceName(licence string) string {
	if licence == "unknown" {
		return ""
	}
	return cmp.Or(licences[licence], licence)
}
