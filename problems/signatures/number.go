package signatures

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// The caps on digits keep exact arithmetic on a hostile number cheap.
const maxNumberBytes = 400

var (
	decimalPattern = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$`)
	// 1,000,000 or 1 000 or 1'000 or 1_000, perhaps with decimals after a point.
	groupedPattern = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+|('\d{3})+|(_\d{3})+)(\.\d+)?$`)
	// 1.000.000 or 1.000,5 or 1 000,5: decimals follow a comma.
	commaGroupedPattern = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((\.\d{3}){2,}|(\.\d{3})+,\d+|( \d{3})+,\d+)$`)
	// 1.234 or 1,234: a thousand times more in some countries than in others.
	ambiguousPattern = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}[.,]\d{3}$`)
	// 1.23457E+11 is how a spreadsheet saves a number whose digits it has dropped.
	roundedPattern = regexp.MustCompile(`^-?\d[.,]\d{5}E\+(0[6-9]|1\d)$`)

	numberLookalikes = strings.NewReplacer(
		"−", "-", "–", "-", "—", "-", "‑", "-", "’", "'", "⁄", "/",
		"\u00a0", " ", "\u202f", " ", "\u2009", " ")
	groupMarks = strings.NewReplacer(",", "", " ", "", "'", "", "_", "")
)

var (
	innerCommaPattern  = regexp.MustCompile(`\d,\d`)
	semicolonPattern   = regexp.MustCompile(`\d *; *[-\d]`)
	spacedCommaPattern = regexp.MustCompile(`\d,? +[-\d]`)
	// A comma between digits that cannot be a thousands separator.
	listCommaPattern = regexp.MustCompile(`\d{4},\d|\d,(\d{1,2}(\D|$)|\d{4})`)
)

// checkCommas refuses a list of numbers in which a comma may belong to a
// number, because something else separates the items: 0,5; 0,25 or 1,500, 2,250.
func checkCommas(list string) error {
	switch {
	case !innerCommaPattern.MatchString(list):
		return nil
	case semicolonPattern.MatchString(list):
		return errors.New("mixes commas and semicolons: in a list, write decimals with a point and no thousands separators")
	case spacedCommaPattern.MatchString(list) && !listCommaPattern.MatchString(list):
		return errors.New("may hold thousands separators: leave them out, or put a space after every comma between items")
	}
	return nil
}

// plainDecimal removes thousands separators and turns a decimal comma into a point.
func plainDecimal(text string) string {
	switch {
	case groupedPattern.MatchString(text):
		return groupMarks.Replace(text)
	case commaGroupedPattern.MatchString(text):
		text = strings.ReplaceAll(strings.ReplaceAll(text, ".", ""), " ", "")
	}
	return strings.Replace(text, ",", ".", 1)
}

func isDecimal(text string) bool {
	return len(text) <= maxNumberBytes && decimalPattern.MatchString(text)
}

// typedInteger reads a whole number as a person or a spreadsheet writes it.
func typedInteger(text string, kind Kind) (int64, error) {
	plain := numberLookalikes.Replace(text)
	if n, err := strconv.ParseInt(plain, 10, 32); err == nil {
		return n, nil
	}
	switch {
	case ambiguousPattern.MatchString(plain) && strings.Contains(plain, "."):
		return 0, fmt.Errorf("%s could have decimals or a thousands separator: write a whole number without the point", quote(text))
	case roundedPattern.MatchString(plain):
		return 0, fmt.Errorf("%s looks rounded by a spreadsheet: write all its digits", quote(text))
	}
	return exactInteger(plainDecimal(plain), text, kind)
}

// exactInteger reads a decimal such as 10, 10.0 or 1e7 without rounding.
// Messages quote it as written.
func exactInteger(decimal, written string, kind Kind) (int64, error) {
	low, high := int64(math.MinInt64), int64(math.MaxInt64)
	if kind == Int {
		low, high = math.MinInt32, math.MaxInt32
	}
	if n, err := strconv.ParseInt(decimal, 10, 64); err == nil && low <= n && n <= high {
		return n, nil
	}
	var exact *big.Rat
	if isDecimal(decimal) {
		exact, _ = new(big.Rat).SetString(decimal)
	}
	if exact == nil || !exact.IsInt() {
		return 0, fmt.Errorf("%s is not a whole number", quote(written))
	}
	n := exact.Num()
	if !n.IsInt64() || n.Int64() < low || n.Int64() > high {
		return 0, fmt.Errorf("%s does not fit the type %s, which runs from %d to %d", quote(written), kind, low, high)
	}
	return n.Int64(), nil
}

// typedFloat reads a decimal, a percentage or a fraction.
func typedFloat(text string) (float64, error) {
	plain := numberLookalikes.Replace(text)
	if ambiguousPattern.MatchString(plain) && strings.Contains(plain, ",") {
		return 0, fmt.Errorf("%s could have decimals or a thousands separator: write %s or %s",
			quote(text), strings.Replace(plain, ",", ".", 1), groupMarks.Replace(plain))
	}
	top, bottom, isFraction := strings.Cut(plain, "/")
	if !isFraction {
		bottom = "1"
		if percent, ok := strings.CutSuffix(plain, "%"); ok {
			top, bottom = trim(percent), "100"
			if ambiguousPattern.MatchString(top) { // 73,278% is no thousands
				top = strings.Replace(top, ",", ".", 1)
			}
		}
	}
	top, bottom = plainDecimal(trim(top)), plainDecimal(trim(bottom))
	if !isDecimal(top) || !isDecimal(bottom) {
		return 0, fmt.Errorf("%s is not a finite number: write it like 0.25, 25%% or 1/4", quote(text))
	}
	// Dividing exactly rounds only once, so 73.278% is the same float as 0.73278.
	quotient, _ := new(big.Rat).SetString(top)
	divisor, _ := new(big.Rat).SetString(bottom)
	if divisor.Sign() == 0 {
		return 0, fmt.Errorf("%s divides by zero", quote(text))
	}
	f, _ := quotient.Quo(quotient, divisor).Float64()
	if math.IsInf(f, 0) {
		return 0, fmt.Errorf("%s is too large for a float", quote(text))
	}
	return f, nil
}
