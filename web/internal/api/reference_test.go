package api_test

import (
	"regexp"
	"testing"

	"gavel/web/internal/api/spec"
)

func TestDocumentAndReferenceNeedNoToken(t *testing.T) {
	visitor := start(t).with("Authorization", "")
	doc, err := visitor.fetch("GET", "/openapi.json", nil)
	if err != nil {
		t.Fatal(err)
	}
	doc.want(200, string(spec.JSON))

	page, err := visitor.fetch("GET", "/docs", nil)
	if err != nil {
		t.Fatal(err)
	}
	page.want(200).without("<script", "<style", " style=")
	for _, op := range operations(t) {
		page.want(200, `id="`+op.ID+`"`, "<code>"+op.Path+"</code>")
	}
	for _, link := range regexp.MustCompile(`href="#([^"]*)"`).FindAllSubmatch(page.body, -1) {
		page.want(200, `id="`+string(link[1])+`"`)
	}
}
