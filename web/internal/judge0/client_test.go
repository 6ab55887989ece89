package judge0_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

type object = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type client struct {
	*testing.T
	site  *webtest.Site
	token string
}

// startIdle gives a student of a site whose Python worker is announced, but takes nothing.
func startIdle(t *testing.T, configure ...func(*web.Config)) client {
	site := webtest.Start(t, configure...)
	status := worker.Status{ID: uuid.New(), Slots: 2, Sandbox: "any", Languages: []worker.Language{
		{ID: "python", Version: "Python 3.11.7", Ready: true}, {ID: "cpp", Version: "GCC 12.2.0", Ready: true},
	}}
	must(site.Queue().Heartbeat(t.Context(), status, nil, time.Hour))
	return client{T: t, site: site, token: site.AddUser(t, "ada", access.Student).Token}
}

type answer struct {
	*testing.T
	*http.Response
	text string
}

// send takes a body of text as it is, and any other as JSON. Headers come as name, value.
func (c client) send(route string, body any, headers ...string) answer {
	method, path, _ := strings.Cut(route, " ")
	text, isText := body.(string)
	if !isText {
		text = string(must(json.Marshal(body)))
	}
	request := must(http.NewRequest(method, c.site.URL+"/judge0"+path, strings.NewReader(text)))
	request.Header.Set("X-Auth-Token", c.token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	return answer{T: c.T, Response: response, text: string(must(io.ReadAll(response.Body)))}
}

func (c client) get(path string) answer { return c.send("GET "+path, "") }

func (a answer) value() (value any) {
	_ = json.Unmarshal([]byte(a.text), &value) // nil for an empty body
	return value
}

func (a answer) token() string {
	a.Helper()
	return fmt.Sprint(a.has(201, "{}").value().(object)["token"])
}

// has demands the status and this JSON, in whose objects further keys may stand.
func (a answer) has(status int, want string) answer {
	a.Helper()
	if want != "" && !json.Valid([]byte(want)) {
		a.Fatalf("not JSON: %s", want)
	}
	if a.StatusCode != status || !contains(a.value(), answer{text: want}.value()) {
		a.Fatalf("%s %s\n got %d %.1500s\nwant %d %s", a.Request.Method, a.Request.URL, a.StatusCode, a.text, status, want)
	}
	return a
}

func contains(got, want any) bool {
	switch want := want.(type) {
	case object:
		got, ok := got.(object)
		for key, value := range want {
			_, present := got[key]
			ok = ok && present && contains(got[key], value)
		}
		return ok
	case []any:
		got, ok := got.([]any)
		ok = ok && len(got) == len(want)
		for i := range want {
			ok = ok && contains(got[i], want[i])
		}
		return ok
	}
	return reflect.DeepEqual(got, want)
}

func python(source string, pairs ...any) object {
	fields := object{"language_id": 71, "source_code": source}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i].(string)] = pairs[i+1]
	}
	return fields
}

func program(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func zipOf(files map[string]string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, text := range files {
		must(io.WriteString(must(w.Create(name)), text))
	}
	must(0, w.Close())
	return archive.Bytes()
}
