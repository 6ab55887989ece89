package ui

import (
	"regexp"
	"strconv"
	"strings"
)

// A comma before three digits may separate thousands, so it is no decimal mark.
var decimalComma = regexp.MustCompile(`,(\d{1,2})$`)

// ParseNumber reads a number as people type it, with a decimal point or a decimal comma.
func ParseNumber(typed string) (float64, error) {
	return strconv.ParseFloat(decimalComma.ReplaceAllString(strings.TrimSpace(typed), ".$1"), 64)
}
