package static

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func TestScriptsKeepTheirNamesAndMayBeMissing(t *testing.T) {
	found, err := read(fstest.MapFS{"bundle/.gitignore": {}, "bundle/editor.AB12.js": {}})
	if err != nil || len(found.assets) != 1 || found.urls["editor.js"] != "/assets/editor.AB12.js" || found.urls["live.js"] != "" {
		t.Errorf("got %v, %v", found.urls, err)
	}
}

func TestCompressedOnlyForThoseWhoAsk(t *testing.T) {
	for accepted, want := range map[string]bool{"gzip, deflate, br": true, "br, GZIP;q=0.5": true, "": false, "br": false, "gzip;q=0": false} {
		request, response := httptest.NewRequest(http.MethodGet, URL("gavel.css"), nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		Serve(response, request)
		var body io.Reader = response.Body
		compressed := response.Header().Get("Content-Encoding") == "gzip"
		if compressed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatal(err)
			}
		}
		if text, err := io.ReadAll(body); err != nil || compressed != want || !strings.Contains(string(text), "--paper:") {
			t.Errorf("Accept-Encoding %q: compressed is %v, error %v", accepted, compressed, err)
		}
	}
}
