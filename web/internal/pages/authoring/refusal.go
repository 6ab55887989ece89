package authoring

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// refuseForm shows the form again with each fault at its field.
func refuseForm(c echo.Context, view formView, err error) error {
	return refuseFormWith(c, view, err, "Mend this, and save again:")
}

func refuseFormWith(c echo.Context, view formView, err error, advice string) error {
	return site.Refuse(c, err, func(c echo.Context, form ui.Form) error {
		view.form = ui.Form{Message: form.Message, Errors: map[string]string{}}
		for _, detail := range fault.From(err).Details {
			detail = place(detail)
			view.form.Message = advice
			view.form.Errors[detail.Field] = strings.TrimSpace(view.form.Errors[detail.Field] + " " + detail.Message)
			view.faults = append(view.faults, detail)
		}
		return renderForm(c, view)
	})
}

// shared matches the details of a field that holds several values of the JSON.
var shared = regexp.MustCompile(`^(signature\.(?:relations|aliases))\[|^(comparison)\.any`)

// place finds a detail's field in the form, and drops the path with which the API's message starts.
func place(detail fault.Detail) fault.Detail {
	message, _ := strings.CutPrefix(detail.Message, detail.Field)
	if rest, ok := strings.CutPrefix(message, " "); ok {
		message = "this " + rest
	}
	message = strings.TrimPrefix(message, ": ")
	if strings.HasPrefix(message, `"" must start`) {
		message = "this is missing"
	}
	if m := shared.FindStringSubmatch(detail.Field); m != nil {
		detail.Field = m[1] + m[2]
	}
	return fault.Detail{Field: detail.Field, Message: site.Sentence(message)}
}

var (
	rowIndex   = regexp.MustCompile(`\[\d+\]`)
	fieldWords = strings.NewReplacer(
		inputValidator, "input validator", outputValidator, "output validator", flagsField, "flags",
		params, "parameter", "signature.name", "function name", "signature.", "", solutions+"[", "solution[",
		"limits.time_ms", "time per test", "limits.memory_mb", "memory", "source", "code", "min_item_length", "shortest item", "max_item_length", "longest item",
		".", ", ",
	)
)

// describeField turns "signature.params[0].min_length" into "Parameter 1, min length".
func describeField(field string) string {
	return ui.Capitalize(rowIndex.ReplaceAllStringFunc(fieldWords.Replace(field), func(index string) string {
		i, _ := strconv.Atoi(strings.Trim(index, "[]")) // it is digits
		return " " + strconv.Itoa(i+1)
	}))
}
