package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/problems/formats/charset"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
)

const (
	maxBodyBytes = 1 << 20
	// maxCodeBodyBytes has room for the largest program twice, with each byte as an escape such as \u003c.
	maxCodeBodyBytes = 16 << 20
	maxFaults        = 20
)

// codeRoutes take programs, so a body of theirs that has files may be larger.
var codeRoutes = regexp.MustCompile(`/v1/(submissions|runs|problems|problems/:slug/definition)$`)

var fieldsWithFiles = []string{"files", "starter_files", "unit_tests"}

var errNotUTF8 = fault.New(fault.Invalid, "the body is not valid UTF-8")

// readBytes returns the body. One that announces more than limit is refused unread.
func readBytes(c echo.Context, limit int64) ([]byte, error) {
	request := c.Request()
	if request.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, request.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
		return nil, fault.New(fault.Invalid, "the body arrived only in part: send it again")
	}
	return body, err
}

// readFile returns the body, or the one file in it if it is a form upload.
func readFile(c echo.Context, limit int64) ([]byte, error) {
	body, err := readBytes(c, limit)
	kind, params, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
	if err != nil || kind != echo.MIMEMultipartForm || params["boundary"] == "" {
		return body, err
	}
	form := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	if part, err := form.NextPart(); err == nil {
		file, readErr := io.ReadAll(part)
		if _, end := form.NextPart(); readErr == nil && errors.Is(end, io.EOF) {
			return file, nil
		}
	}
	return nil, fault.New(fault.Invalid, "a form upload must hold one file and nothing else: options go in the query string")
}

// readJSON decodes the body into the struct T, whatever its content type.
func readJSON[T any](c echo.Context) (value T, err error) {
	limit := int64(maxBodyBytes)
	if codeRoutes.MatchString(c.Path()) {
		limit = maxCodeBodyBytes
	}
	body, err := readBytes(c, limit)
	if err != nil {
		return value, err
	}
	// Windows editors and PowerShell save JSON with a byte-order mark, often as UTF-16.
	// A script that pastes a file's bytes into JSON may name their encoding, where the route takes one.
	text, err := charset.Decode(body, "")
	if encoding := c.QueryParam("encoding"); err != nil && encoding != "" {
		text, err = charset.Decode(body, encoding)
	}
	if err != nil {
		return value, refuseUndecoded(c, err)
	}
	if len(body) > maxBodyBytes && !strings.Contains(text, `files"`) {
		return value, &http.MaxBytesError{Limit: maxBodyBytes}
	}
	body = []byte(text)
	if err := checkSyntax(body); err != nil {
		return value, err
	}
	err = decodeFields(body, reflect.ValueOf(&value).Elem())
	return value, err
}

func refuseUndecoded(c echo.Context, err error) error {
	if path := c.Path(); strings.HasSuffix(path, "/submissions") || strings.HasSuffix(path, "/runs") {
		return fault.Field("encoding", "the body is not valid UTF-8, or in the encoding that ?encoding= names: %v", err)
	}
	return errNotUTF8
}

var escapes = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|\\(ud[89a-f])|\\.`)

// hasLoneSurrogate finds the escapes that encoding/json would turn into U+FFFD in silence.
func hasLoneSurrogate(raw []byte) bool {
	return slices.ContainsFunc(escapes.FindAllSubmatch(raw, -1), func(match [][]byte) bool { return match[1] != nil })
}

func checkSyntax(body []byte) error {
	trimmed := bytes.TrimSpace(body)
	if len(trimmed) == 0 {
		return fault.New(fault.Invalid, "the body is empty: send a JSON object")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(body, new(json.RawMessage))); ok {
		before := body[:max(syntax.Offset-1, 0)]
		line := 1 + bytes.Count(before, []byte("\n"))
		column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
		refusal := fault.New(fault.Invalid, "the body is not JSON at line %d, column %d: %s", line, column, syntax)
		refusal.Details = []fault.Detail{{Line: line, Message: refusal.Message}}
		return refusal
	}
	if trimmed[0] != '{' {
		return fault.New(fault.Invalid, "the body must be a JSON object")
	}
	return nil
}

// decodeFields goes field by field, since json.Unmarshal stops at the first
// fault, lets a repeated field win, and names no field for a bad time or ID.
func decodeFields(object []byte, into reflect.Value) error {
	var names []string
	for field := range into.Type().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name)
	}
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	var found faults
	seen := make([]bool, len(names))
	for decoder.More() && len(found) < maxFaults {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		name := fmt.Sprintf("%.100s", key)
		switch i := slices.Index(names, name); {
		case name == "source" && hasLoneSurrogate(raw):
			found.add(name, "source holds half a character, such as \\udcf6, as when a file is read in the wrong encoding: "+
				"send its bytes as source_base64, and name their encoding with ?encoding=")
		case slices.Contains(fieldsWithFiles, name) && hasLoneSurrogate(raw):
			found.add(name, "%s holds half a character, such as \\udcf6, as when a file is read in the wrong encoding: "+
				"send its bytes as content_base64, and name their encoding with ?encoding=", name)
		case i < 0:
			found.add(name, "unknown field %q (known: %s)", name, strings.Join(names, ", "))
		case seen[i]:
			found.add(name, "%s is given twice", name)
		default:
			seen[i] = true
			if err := decodeField(raw, into.Field(i)); err != nil {
				found.add(name, "%s must be %s, not %.60s", name, describeType(into.Field(i).Type()), raw)
			}
		}
	}
	return found.err()
}

// decodeField reads null as an absent field, which is how many clients write one.
func decodeField(raw json.RawMessage, field reflect.Value) error {
	if string(raw) == "null" {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	return decoder.Decode(field.Addr().Interface())
}

func describeType(t reflect.Type) string {
	switch t {
	case reflect.TypeFor[time.Time]():
		return `an RFC 3339 time such as "2030-01-31T23:59:00Z"`
	case reflect.TypeFor[[]oapi.File]():
		return "a list of objects, each with only path and either content or valid content_base64"
	case reflect.TypeFor[uuid.UUID]():
		return "a UUID"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return describeType(t.Elem())
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return cmp.Or(map[reflect.Kind]string{
			reflect.String: "a list of strings", reflect.Uint8: "a string in base64", reflect.Struct: "a list of objects of the documented shape",
		}[t.Elem().Kind()], "a list")
	default:
		return "an object of the documented shape"
	}
}
