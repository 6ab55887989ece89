package judge0

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/executions"
)

const (
	maxBodyBytes  = 16 << 20 // the largest additional_files in base64, and a program
	maxFormFields = 1000
	// Of commas, colons and opening brackets outside strings. A full batch has under 1,000.
	maxJSONMarks = 20_000
)

// readParams gathers parameters as Rails does: from a JSON, form or multipart body, and from the query, which wins.
func readParams(c echo.Context) (object, error) {
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, c.Request().Body, maxBodyBytes))
	if err != nil {
		return nil, err
	}
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	kind, options, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
	params := object{}
	switch trimmed := bytes.TrimSpace(body); {
	case len(trimmed) == 0:
	case kind == echo.MIMEMultipartForm:
		err = addParts(params, multipart.NewReader(bytes.NewReader(body), options["boundary"]))
	case kind == echo.MIMEApplicationJSON || trimmed[0] == '{': // curl calls whatever it sends a form
		params, err = readJSON(body)
	default:
		err = addForm(params, string(body))
	}
	if err == nil {
		err = addForm(params, c.Request().URL.RawQuery)
	}
	if err != nil {
		return nil, badRequestError("the request cannot be read: " + err.Error())
	}
	return params, nil
}

func readJSON(body []byte) (params object, err error) {
	// Decoded, many small values take tens of times the memory of their text.
	marks, quoted := 0, false
	for i := 0; i < len(body); i++ {
		switch b := body[i]; {
		case b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case !quoted && strings.IndexByte(",:[{", b) >= 0:
			marks++
		}
	}
	if marks > maxJSONMarks {
		return nil, errors.New("it has too many values")
	}
	err = json.Unmarshal(body, &params)
	if _, other := errors.AsType[*json.UnmarshalTypeError](err); other || err == nil && params == nil {
		return nil, errors.New("its JSON must be an object, with numbers of a sensible size")
	}
	return params, err
}

var errTooManyFields = errors.New("it has too many fields")

// addForm keeps the order of the fields, on which a batch depends.
func addForm(params object, form string) error {
	if strings.Count(form, "&") >= maxFormFields {
		return errTooManyFields
	}
	for pair := range strings.SplitSeq(form, "&") {
		name, value, _ := strings.Cut(pair, "=")
		name, nameErr := url.QueryUnescape(name)
		value, valueErr := url.QueryUnescape(value)
		if nameErr != nil || valueErr != nil {
			return errors.New("a % in a form must be sent as %25")
		}
		addField(params, name, value)
	}
	return nil
}

func addParts(params object, parts *multipart.Reader) error {
	for range maxFormFields {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped one means that the body was cut short
			return nil
		}
		if err != nil {
			return err
		}
		value, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		addField(params, part.FormName(), string(value))
	}
	return errTooManyFields
}

var batchField = regexp.MustCompile(`^submissions\[(\d*)\]\[(\w+)\]$`)

// addField puts submissions[N][name] into item N. Without N, a name that repeats begins the next item.
func addField(params object, name, value string) {
	match := batchField.FindStringSubmatch(name)
	if match == nil {
		params[name] = value
		return
	}
	items, _ := params["submissions"].([]any)
	index, err := strconv.Atoi(match[1])
	if err != nil {
		index = max(len(items)-1, 0)
		if len(items) > 0 && asObject(items[index])[match[2]] != nil {
			index++
		}
	}
	index = min(index, executions.MaxBatch) // One too many is enough for a refusal.
	for len(items) <= index {
		items = append(items, object{})
	}
	asObject(items[index])[match[2]] = value
	params["submissions"] = items
}

// asObject takes anything else for an empty object.
func asObject(value any) object {
	if fields, ok := value.(object); ok {
		return fields
	}
	return object{}
}
