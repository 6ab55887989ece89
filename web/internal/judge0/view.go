package judge0

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/web/internal/app/executions"
)

var (
	defaultFields = []string{"stdout", "time", "memory", "stderr", "token", "compile_output", "message", "status"}
	allFields     = slices.Sorted(maps.Keys(attributes(&executions.Execution{}, nil)))
)

// view is how a client wants submissions shown.
type view struct {
	fields  []string
	encoded bool
	names   languageNames
}

func (s server) readView(c echo.Context, client executions.Client) (v view, err error) {
	v = view{encoded: isOn(c, "base64_encoded"), fields: splitList(c.QueryParam("fields"))}
	switch {
	case len(v.fields) == 0:
		v.fields = defaultFields
	case slices.Contains(v.fields, "*"):
		v.fields = allFields
	}
	unknown := slices.DeleteFunc(slices.Clone(v.fields), func(field string) bool { return slices.Contains(allFields, field) })
	if len(unknown) > 0 {
		return v, badRequestError(fmt.Sprintf("invalid fields: [%s]", strings.Join(unknown, ", ")))
	}
	v.fields = slices.Compact(slices.Sorted(slices.Values(v.fields)))
	if slices.Contains(v.fields, "language") {
		v.names, err = s.languageNames(c, client)
	}
	return v, err
}

func isOn(c echo.Context, flag string) bool { return c.QueryParam(flag) == "true" }

func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

// show reports false if a field is not UTF-8 and the client wants it plain.
func (v view) show(e *executions.Execution) (shown object, ok bool) {
	all, shown := attributes(e, v.names), object{}
	for _, field := range v.fields {
		switch data, isText := all[field].([]byte); {
		case !isText:
			shown[field] = all[field]
		case data == nil:
			shown[field] = nil
		case v.encoded:
			shown[field] = encodeBase64(data)
		case !utf8.Valid(data):
			return nil, false
		default:
			shown[field] = string(data)
		}
	}
	return shown, true
}

// showAll keeps nil for a submission that was not found.
func (v view) showAll(found []*executions.Execution) ([]object, error) {
	all := make([]object, len(found))
	for i, e := range found {
		if e == nil {
			continue
		}
		var ok bool
		if all[i], ok = v.show(e); !ok {
			return nil, notUTF8("one or more submissions")
		}
	}
	return all, nil
}

func notUTF8(subject string) badRequestError {
	return badRequestError("some attributes for " + subject + " cannot be converted to UTF-8, use base64_encoded=true query parameter")
}

func (s server) callbackBody(ctx context.Context, subject uuid.UUID) ([]byte, error) {
	e, err := s.app.Executions.ForCallback(ctx, subject)
	if err != nil {
		return nil, err
	}
	shown, _ := view{fields: defaultFields, encoded: true}.show(e)
	return json.Marshal(shown)
}

// attributes holds every field. Those that base64_encoded applies to are []byte.
func attributes(e *executions.Execution, names languageNames) object {
	request, result := e.Request, e.Result
	status, message := statusOf(e)
	ran := e.FinishedAt != nil && result.Verdict != judge.CompileError && result.Verdict != judge.JudgeError
	return object{
		"token": e.Token, "status": status.object(), "status_id": int(status),
		"language": object{"id": request.LanguageNumber, "name": names[request.Language]}, "language_id": request.LanguageNumber,
		"created_at": timestamp(&e.CreatedAt), "finished_at": timestamp(e.FinishedAt),

		"source_code": request.Source, "stdin": request.Stdin, "expected_output": request.Expected,
		"additional_files":       when(len(request.Archive) > 0, archive(request.Archive)),
		"compiler_options":       when(request.CompilerOptions != "", request.CompilerOptions),
		"command_line_arguments": when(request.Arguments != "", request.Arguments),
		"callback_url":           when(request.CallbackURL != "", request.CallbackURL),
		"cpu_time_limit":         decimal(request.CPUSeconds), "cpu_extra_time": decimal(request.ExtraSeconds),
		"wall_time_limit": decimal(request.WallSeconds), "memory_limit": request.MemoryKB, "stack_limit": request.StackKB,
		"max_file_size": request.FileKB, "max_processes_and_or_threads": request.Processes, "number_of_runs": request.Runs,
		"redirect_stderr_to_stdout": request.MergeStderr, "enable_network": false,
		"enable_per_process_and_thread_time_limit":   request.PerProcessTime,
		"enable_per_process_and_thread_memory_limit": request.PerProcessMemory,

		"stdout": result.Stdout, "stderr": result.Stderr, "compile_output": result.CompileOutput,
		"message": when(message != "", []byte(message)),
		"time":    when(ran, seconds(result.CPU)), "wall_time": when(ran, seconds(result.Wall)), "memory": when(ran, result.MemoryKB),
		"exit_code": when(ran, result.ExitCode), "exit_signal": when(result.Signal != 0, result.Signal),
	}
}

// archive is base64 whatever the view, which encoding/json makes of it only if it is shown.
type archive []byte

func when(present bool, value any) any {
	if present {
		return value
	}
	return nil
}

func timestamp(t *time.Time) any {
	if t == nil {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}

func seconds(d time.Duration) string {
	return decimal(float64(d.Round(time.Millisecond).Milliseconds()) / 1000)
}

// decimal writes a number as Rails writes a decimal column: as text, with a fraction.
func decimal(value float64) string {
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
