// Package transfer moves large files over HTTP, for both faces. The server's
// time-outs are for whole requests; here they are renewed while bytes keep coming.
package transfer

import (
	"cmp"
	"io"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"gavel/web/internal/app/catalog"
)

const (
	stallTimeout = time.Minute
	longest      = time.Hour        // of one transfer, however steadily it trickles
	afterUpload  = 15 * time.Minute // to unpack, store and check what was received
)

// inlineTypes are all that a browser is asked to show. Anything else is only to be saved.
var inlineTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp",
	".svg": "image/svg+xml", ".pdf": "application/pdf",
}

// Send answers with a download, and closes it.
func Send(w http.ResponseWriter, download catalog.Download) error {
	defer download.Close()
	var kind string
	if download.Inline {
		kind = inlineTypes[strings.ToLower(path.Ext(download.Name))]
	}
	describe(w.Header(), download.Name, kind)
	w.Header().Set("Content-Length", strconv.FormatInt(download.Size, 10))
	_, err := io.Copy(newSender(w, func() {}), download)
	return err
}

// Zip returns the body of an answer that is a zip with this file name. Until its first byte, an error can still be answered instead.
func Zip(w http.ResponseWriter, name string) io.Writer {
	return newSender(w, func() {
		describe(w.Header(), name, "")
		w.Header().Set("Content-Type", "application/zip")
	})
}

func describe(header http.Header, name, inlineType string) {
	disposition := "attachment"
	if inlineType != "" {
		disposition = "inline"
	}
	header.Set("Content-Type", cmp.Or(inlineType, "application/octet-stream"))
	header.Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": name}))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "private, no-cache")
	// An SVG that is opened by itself runs no script and has no origin. Browsers show no PDF in such a sandbox.
	if inlineType != inlineTypes[".pdf"] {
		header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
	}
}

type sender struct {
	w     http.ResponseWriter
	begin func()
	end   time.Time
}

func newSender(w http.ResponseWriter, begin func()) *sender {
	return &sender{w: w, begin: begin, end: time.Now().Add(longest)}
}

func (s *sender) Write(data []byte) (int, error) {
	s.begin()
	s.begin = func() {}
	_ = http.NewResponseController(s.w).SetWriteDeadline(nextDeadline(s.end)) // fails only where there is none
	return s.w.Write(data)
}

// Receive returns a request's body, which fails with an *http.MaxBytesError beyond the limit.
func Receive(w http.ResponseWriter, r *http.Request, limit int64) io.Reader {
	return receiver{body: http.MaxBytesReader(w, r.Body, limit), connection: http.NewResponseController(w), end: time.Now().Add(longest)}
}

type receiver struct {
	body       io.Reader
	connection *http.ResponseController
	end        time.Time
}

func (r receiver) Read(into []byte) (int, error) {
	_ = r.connection.SetReadDeadline(nextDeadline(r.end)) // these fail only where there are no deadlines
	n, err := r.body.Read(into)
	// A read deadline that passes later on would cancel the request's context.
	_ = r.connection.SetReadDeadline(time.Now().Add(afterUpload))
	_ = r.connection.SetWriteDeadline(time.Now().Add(afterUpload))
	return n, err
}

func nextDeadline(end time.Time) time.Time {
	return time.Now().Add(min(stallTimeout, time.Until(end)))
}
