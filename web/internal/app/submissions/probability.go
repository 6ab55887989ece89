package submissions

import (
	"fmt"
	"regexp"
	"strconv"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/fault"
)

// A signature has no type for a probability, so it is known by what the problem asks for.
var (
	namesProbability = regexp.MustCompile(`(?i)probab`)
	asksProbability  = regexp.MustCompile(`(?i)\b(?:returns?|find|compute|calculate|give|what is)[\s*_]+(?:the|a)[\s*_]+(?:\w+ )?(?:probability|chance)\b`)
)

func wantsProbability(problem problems.Problem) bool {
	return problem.Signature.Returns == signatures.Type{Kind: signatures.Float} &&
		(namesProbability.MatchString(problem.Signature.Name) || asksProbability.MatchString(problem.Summary+"\n"+problem.Statement))
}

// refuseImpossible refuses wrong answers that no probability can be, which are slips of notation. The expected answers
// have the last word, so a problem that asks for a percentage loses none.
func (a answered) refuseImpossible(expected []signatures.Value, right []bool) error {
	if !wantsProbability(a.version.Problem) {
		return nil
	}
	var details []fault.Detail
	for i, answer := range a.answers {
		given, _ := answer.(float64)
		if wanted, _ := expected[i].(float64); right[i] || isProbability(given) || wanted < 0 || wanted > 1+1e-9 {
			continue
		}
		field, label := "answer", "answer"
		if a.kind == KindSheet {
			field, label = AnswerField(i), fmt.Sprint("answer ", i+1)
		}
		number := strconv.FormatFloat(given, 'g', -1, 64)
		message := fmt.Sprintf("%s: %s is out of range, since a probability is between 0 and 1", label, number)
		if isProbability(given / 100) {
			message += fmt.Sprintf(". For a percentage, write %s%%", number)
		}
		details = append(details, fault.Detail{Field: field, Message: message})
	}
	return refuseAnswers(details)
}

func isProbability(p float64) bool { return 0 <= p && p <= 1 }
