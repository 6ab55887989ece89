package api

import (
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/spec"
	"gavel/web/internal/app/fault"
)

// checkParameters holds a request's path, query and headers to the document, in words meant for people.
// It refuses unknown query parameters: a misspelt dry_run must not store anything.
func checkParameters(op spec.Operation) echo.MiddlewareFunc {
	// Any route may be asked to wait; one whose work is never slow has nothing to wait for.
	known := []string{"wait"}
	for _, p := range op.Parameters {
		if p.In == "query" && p.Name != "wait" {
			known = append(known, p.Name)
		}
	}
	slices.Sort(known)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := checkRequest(c, op, known); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func checkRequest(c echo.Context, op spec.Operation, known []string) error {
	query, err := url.ParseQuery(c.Request().URL.RawQuery)
	if err != nil {
		return fault.New(fault.Invalid, "the query string is malformed: %v", err)
	}
	var found faults
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !slices.Contains(known, name) && len(found) < maxFaults {
			found.add(name, "unknown query parameter %.100q (known: %s)", name, strings.Join(known, ", "))
		}
	}
	for _, p := range op.Parameters {
		switch p.In {
		case "path":
			if _, err := uuid.Parse(c.Param(p.Name)); err != nil && p.Schema.Format == "uuid" {
				return fault.New(fault.NotFound, "nothing has the %s %.100q, which is not a UUID", p.Name, c.Param(p.Name))
			}
		case "query":
			checkValues(&found, p, query[p.Name])
		case "header":
			checkValues(&found, p, c.Request().Header.Values(p.Name))
		}
	}
	return found.err()
}

func checkValues(found *faults, p spec.Parameter, values []string) {
	if len(values) > 1 {
		found.add(p.Name, "%s is given twice", p.Name)
	} else if len(values) == 1 {
		if want := mismatch(p.Schema, values[0]); want != "" {
			found.add(p.Name, "%s must be %s, not %.60q", p.Name, want, values[0])
		}
	}
}

// mismatch says what text should have been, or nothing if it fits the schema.
func mismatch(schema *spec.Schema, text string) string {
	switch schema.Type {
	case "boolean":
		if _, err := strconv.ParseBool(text); err != nil {
			return "true or false"
		}
	case "integer":
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return "a whole number"
		}
		return outOfRange(schema, float64(n))
	case "number":
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return "a number"
		}
		return outOfRange(schema, n)
	case "string":
		if text != "" && len(schema.Enum) > 0 && !slices.Contains(schema.Enum, text) {
			return "one of " + strings.Join(schema.Enum, ", ")
		}
	}
	return ""
}

func outOfRange(schema *spec.Schema, n float64) string {
	switch {
	case schema.Minimum != nil && n < *schema.Minimum:
		return "at least " + strconv.FormatFloat(*schema.Minimum, 'f', -1, 64)
	case schema.Maximum != nil && n > *schema.Maximum:
		return "at most " + strconv.FormatFloat(*schema.Maximum, 'f', -1, 64)
	}
	return ""
}
