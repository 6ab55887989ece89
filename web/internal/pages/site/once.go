package site

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/receipts"
	"gavel/web/internal/pages/ui"
)

const (
	sentCookie       = "gavel_sent"
	replyLifetime    = 24 * time.Hour
	downloadLifetime = time.Minute // its form stays on the screen, and a later press asks for a fresh file
	maxKeptReply     = 1 << 20     // only previews are larger, and they change nothing
)

// actOnce answers a form that was sent before, by a double press or a reload, as it was answered then.
// A script decides for itself when to send again.
func actOnce(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		if request.PostForm.Get(ui.NonceField) == "" || WantsFragment(c) || changesSession(c) {
			return next(c)
		}
		key, err := receiptKey(request)
		if err != nil {
			return err
		}
		answer := &reply{Headers: http.Header{}}
		var failure error
		earlier, err := App(c).Receipts.Once(request.Context(), key, func(ctx context.Context) ([]byte, time.Duration) {
			c.SetRequest(request.WithContext(ctx))
			defer c.SetRequest(request)
			failure = answer.record(c, next)
			encoded, _ := json.Marshal(answer) // numbers, strings and bytes always can be
			return encoded, answer.lifetime()
		})
		if earlier != nil {
			err = json.Unmarshal(earlier, answer)
		}
		if err != nil || answer.Status == 0 {
			return cmp.Or(err, failure)
		}
		return cmp.Or(failure, answer.send(c))
	}
}

// receiptKey covers what was typed and chosen too, so that a form that is changed and sent again acts again.
func receiptKey(request *http.Request) (receipts.Key, error) {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, request.URL.RequestURI(), request.PostForm.Encode()) // a hash takes everything
	if form := request.MultipartForm; form != nil {
		for _, name := range slices.Sorted(maps.Keys(form.File)) {
			for _, header := range form.File[name] {
				_, _ = fmt.Fprintf(hash, "%q %q %d\n", name, header.Filename, header.Size)
				file, err := header.Open() // in memory, so there is nothing to close
				if err == nil {
					_, err = io.Copy(hash, file)
				}
				if err != nil {
					return receipts.Key{}, err
				}
			}
		}
	}
	return receipts.Key(hash.Sum(nil)), nil
}

// reply is a handler's answer, held back so that it is complete even if the browser has hung up.
type reply struct {
	Status  int
	Headers http.Header
	Body    []byte
}

func (r *reply) Header() http.Header    { return r.Headers }
func (r *reply) WriteHeader(status int) { r.Status = status }

func (r *reply) Write(data []byte) (int, error) {
	r.Body = append(r.Body, data...)
	return len(data), nil
}

func (r *reply) record(c echo.Context, handler echo.HandlerFunc) error {
	defer c.SetResponse(c.Response())
	c.SetResponse(echo.NewResponse(r, c.Echo()))
	return handler(c)
}

func (r *reply) succeeded() bool { return r.Status != 0 && r.Status < http.StatusBadRequest }

// lifetime is zero for a refusal, since the next try may fare better.
func (r *reply) lifetime() time.Duration {
	switch {
	case !r.succeeded() || len(r.Body) > maxKeptReply:
		return 0
	case r.Headers.Get("Content-Disposition") != "":
		return downloadLifetime
	}
	return replyLifetime
}

func (r *reply) send(c echo.Context) error {
	header := c.Response().Header()
	cookies := slices.Concat(header["Set-Cookie"], r.Headers["Set-Cookie"])
	maps.Copy(header, r.Headers)
	header["Set-Cookie"] = cookies
	if r.succeeded() {
		markSent(c)
	}
	c.Response().WriteHeader(r.Status)
	if len(r.Body) == 0 {
		return nil
	}
	_, err := c.Response().Write(r.Body)
	return err
}

// markSent tells web/assets/js/forms that this form has arrived, so that it can forget what was typed.
func markSent(c echo.Context) {
	if nonce := c.Request().PostForm.Get(ui.NonceField); nonce != "" {
		c.SetCookie(&http.Cookie{ //nolint:gosec // a script must read it, and it opens nothing
			Name: sentCookie, Value: fmt.Sprintf("%.8s", nonce), Path: "/", MaxAge: int(replyLifetime.Seconds()),
			SameSite: http.SameSiteLaxMode,
		})
	}
}
