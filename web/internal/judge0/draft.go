package judge0

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gavel/judge/execute"
	"gavel/web/internal/app/executions"
	"gavel/web/internal/app/fault"
)

// draftReader casts parameters as Rails does: numbers and booleans may be text, and null or "" is the default.
type draftReader struct {
	params object
	faults []fault.Detail
}

func readDraft(params object, encoded bool, defaults execute.Limits) executions.Draft {
	r := &draftReader{params: params}
	request := executions.Request{
		Execution: execute.Execution{
			Source: r.bytes("source_code", encoded), Stdin: r.bytes("stdin", encoded), Expected: r.bytes("expected_output", encoded),
			Archive:         r.bytes("additional_files", true),
			CompilerOptions: strings.TrimSpace(r.text("compiler_options")), Arguments: r.text("command_line_arguments"),
			MergeStderr: r.flag("redirect_stderr_to_stdout"),
			Limits: execute.Limits{
				CPUSeconds:   r.number("cpu_time_limit", defaults.CPUSeconds),
				ExtraSeconds: r.number("cpu_extra_time", defaults.ExtraSeconds),
				WallSeconds:  r.number("wall_time_limit", defaults.WallSeconds),
				MemoryKB:     r.integer("memory_limit", defaults.MemoryKB),
				StackKB:      r.integer("stack_limit", defaults.StackKB),
				FileKB:       r.integer("max_file_size", defaults.FileKB),
				Processes:    r.integer("max_processes_and_or_threads", defaults.Processes),
				Runs:         r.integer("number_of_runs", defaults.Runs),
			},
		},
		CallbackURL:      strings.TrimSpace(r.text("callback_url")),
		Network:          r.flag("enable_network"),
		PerProcessTime:   r.flag("enable_per_process_and_thread_time_limit"),
		PerProcessMemory: r.flag("enable_per_process_and_thread_memory_limit"),
	}
	number, found := r.language()
	request.LanguageNumber, request.Language, request.SourceName = number, found.id, found.sourceFile
	request.Standard = standards[number]
	return executions.Draft{Request: request, Faults: r.faults}
}

func (r *draftReader) refuse(field, format string, args ...any) {
	r.faults = append(r.faults, fault.Detail{Field: field, Message: fmt.Sprintf(format, args...)})
}

func (r *draftReader) text(field string) string {
	switch value := r.params[field].(type) {
	case nil:
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	default:
		r.refuse(field, "cannot be a list or an object")
	}
	return ""
}

// bytes is nil only for null.
func (r *draftReader) bytes(field string, encoded bool) []byte {
	switch {
	case r.params[field] == nil:
		return nil
	case encoded:
		return decodeBase64(r.text(field))
	}
	return []byte(r.text(field))
}

func (r *draftReader) number(field string, usual float64) float64 {
	text := strings.TrimSpace(r.text(field))
	if text == "" {
		return usual
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		r.refuse(field, "is not a number")
		return usual
	}
	return value
}

func (r *draftReader) integer(field string, usual int) int {
	return int(max(min(r.number(field, float64(usual)), math.MaxInt32), math.MinInt32))
}

func (r *draftReader) flag(field string) bool {
	return !slices.Contains([]string{"", "0", "f", "false", "off"}, strings.ToLower(r.text(field)))
}

func (r *draftReader) language() (int, language) {
	text := strings.TrimSpace(r.text("language_id"))
	number, _ := strconv.Atoi(text) // No language has the number 0.
	found, known := findLanguage(number)
	switch {
	case text == "":
		r.refuse("language_id", "can't be blank")
	case number > 0 && number <= lastArchivedLanguage:
		r.refuse("language_id", "language with id %d is archived and cannot be used anymore", number)
	case !known:
		r.refuse("language_id", "language with id %.20s doesn't exist", text)
	}
	return number, found
}

// faultsByField is the body of a 422.
func faultsByField(faults []fault.Detail) map[string][]string {
	messages := map[string][]string{}
	for _, f := range faults {
		messages[f.Field] = append(messages[f.Field], f.Message)
	}
	return messages
}
