package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"gavel/store/postgres"
)

// recordedSite is the site.json that testdata/releases/record.sh writes.
type recordedSite struct {
	Tokens  map[string]string
	Webhook struct{ ID, Secret string }
	Queued  []string
	Answers []struct {
		User, Path string
		Body       any
	}
}

func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	t.Parallel()
	recordings, err := filepath.Glob("testdata/releases/*/site.json")
	if err != nil || len(recordings) == 0 {
		t.Fatalf("no release is recorded: %v", err)
	}
	for _, recording := range recordings {
		release := filepath.Dir(recording)
		for name, install := range map[string]func(operator, string){"data folder": rebuildDataFolder, "backup": restoreBackup} {
			t.Run(filepath.Base(release)+"/"+name, func(t *testing.T) {
				t.Parallel()
				var was recordedSite
				must(t, json.Unmarshal(contentOf(t, recording), &was))
				o := newOperator(t).with("GAVEL_ADMIN_TOKEN=" + adminToken)
				install(o, release)
				if key, err := os.ReadFile(filepath.Join(release, "secret.key")); err == nil {
					o = o.with("GAVEL_SECRET_KEY=" + string(key))
				}
				was.wantSameAnswers(o)
				was.wantWorkToGoOn(o)
			})
		}
	}
}

func contentOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func unzipped(t *testing.T, packed []byte) string {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	must(t, err)
	text, err := io.ReadAll(reader)
	must(t, err)
	return string(text)
}

func runSQL(t *testing.T, url, script string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), script)
	must(t, err)
}

// rebuildDataFolder loads the release's schema, queue and rows as they were. Its files would open only in one version of Postgres.
func rebuildDataFolder(o operator, release string) {
	runPrivateSQL(o, unzipped(o.t, contentOf(o.t, filepath.Join(release, "database.sql.gz"))))
}

func runPrivateSQL(o operator, script string) {
	private, err := postgres.Start(o.t.Context(), o.dataDir())
	must(o.t, err)
	defer func() { must(o.t, private.Stop()) }()
	runSQL(o.t, private.URL(), script)
}

func restoreBackup(o operator, release string) {
	o.typing(string(contentOf(o.t, filepath.Join(release, "backup")))).run(0, "restore", "-")
}

func (was recordedSite) get(site *server, user, path string, into any) {
	site.t.Helper()
	must(site.t, json.Unmarshal(was.call(site, user, http.MethodGet, path), into))
}

func (was recordedSite) call(site *server, user, method, path string) []byte {
	site.t.Helper()
	request, err := http.NewRequestWithContext(site.t.Context(), method, site.url+"/api/v1"+path, nil)
	must(site.t, err)
	request.Header.Set("Authorization", "Bearer "+was.Tokens[user])
	request.Close = true
	response, err := new(http.Transport).RoundTrip(request)
	must(site.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 != 2 {
		site.t.Fatalf("%s %s as %s: %s %s (%v)", method, path, user, response.Status, body, err)
	}
	return body
}

func (was recordedSite) wantSameAnswers(o operator) {
	site := o.serve("--workers=0")
	// Staff added these accounts, so they see their addresses and practice only once the owners accept.
	for _, student := range []string{"ada", "jiri", "edsger"} {
		was.call(site, student, http.MethodPut, "/courses/cs101/acceptance")
	}
	for _, answer := range was.Answers {
		var now any
		was.get(site, answer.User, answer.Path, &now)
		wantAtLeast(o.t, answer.Path+" as "+answer.User+": ", now, answer.Body)
	}
	site.request(http.StatusSeeOther, "POST", "/sign-in", "username=ada&password=the+password+of+ada")
	site.pressCtrlC()
	site.wantExit(0)
}

// wantAtLeast compares JSON values. An object may have gained fields, and a member the address that was left empty.
func wantAtLeast(t *testing.T, where string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			wantAtLeast(t, where+"."+name, fields[name], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Errorf("%s has %d items, and had %d", where, len(items), len(want))
			return
		}
		for i := range want {
			wantAtLeast(t, fmt.Sprintf("%s[%d]", where, i), items[i], want[i])
		}
	default:
		if got != want && (want != "" || !strings.HasSuffix(where, ".email")) {
			t.Errorf("%s is %v, and was %v", where, got, want)
		}
	}
}

// wantWorkToGoOn has the queued work judged and graded, and the events that waited signed with the webhook's old secret.
func (was recordedSite) wantWorkToGoOn(o operator) {
	t := o.t
	verifier, err := standardwebhooks.NewWebhook(was.Webhook.Secret)
	must(t, err)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); verifier.Verify(body, r.Header) != nil {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	defer receiver.Close()
	// No request resumes the webhook, so the server must find its unsent events by itself.
	runPrivateSQL(o, "UPDATE webhooks SET paused = false, url = '"+receiver.URL+"'")
	site := o.serve("--workers=1", "--languages=python", "--webhook-allow=127.0.0.1")

	for _, id := range was.Queued {
		var submission struct{ Verdict string }
		if was.get(site, "edsger", "/submissions/"+id+"?wait=60", &submission); submission.Verdict != "accepted" {
			t.Errorf("the queued submission %s has the verdict %q", id, submission.Verdict)
		}
	}
	var grades struct{ Total float64 }
	if was.get(site, "edsger", "/courses/cs101/gradebook/edsger", &grades); grades.Total != 34.5 {
		t.Errorf("the queued work and the override give %v points, want 34.5", grades.Total)
	}

	events := len(was.Queued)
	for _, answer := range was.Answers {
		if strings.HasSuffix(answer.Path, "/deliveries") {
			events += len(answer.Body.(map[string]any)["items"].([]any))
		}
	}
	var log struct{ Items []struct{ State string } }
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		was.get(site, "grace", "/webhooks/"+was.Webhook.ID+"/deliveries", &log)
		states := fmt.Sprint(log.Items)
		if len(log.Items) == events && strings.Count(states, "delivered") == events {
			break
		}
		if time.Since(start) > time.Minute {
			t.Fatalf("the webhook's events are %s", states)
		}
	}
}
