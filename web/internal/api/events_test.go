package api_test

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"gavel/web/internal/webtest"
)

func TestEventsResume(t *testing.T) {
	ada := start(t).user("ada", "student")
	path := "/submissions/" + ada.post("/submissions", nimAnswer).want(201).text("id")
	stream := ada.get(path + "/events").want(200)
	event := regexp.MustCompile(`^id: (\d+)\nevent: verdict\ndata: (.*\n)\n$`).FindStringSubmatch(string(stream.body))
	if event == nil || event[2] != string(ada.get(path).body) {
		t.Fatalf("the stream is not one final event with the submission: %s", stream.body)
	}
	ada.with("Last-Event-ID", "0").get(path+"/events").want(200, "event: verdict")
	ada.with("Last-Event-ID", event[1]).get(path + "/events").want(204)
	ada.with("Last-Event-ID", "last").get(path+"/events").want(422, "Last-Event-ID")
}

// stream opens a submission's events, and returns a function that reads the next block. It is empty at the end.
func (c client) stream(path string) (next func() string) {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodGet, c.url+"/api/v1"+path+"/events", nil)
	if err != nil {
		c.t.Fatal(err)
	}
	request.Header = c.header
	reply, err := http.DefaultClient.Do(request) // The test's context closes the body.
	if err != nil || reply.StatusCode != http.StatusOK {
		c.t.Fatal(reply, err)
	}
	lines := bufio.NewScanner(reply.Body)
	return func() (block string) {
		for lines.Scan() && lines.Text() != "" {
			block += lines.Text() + "\n"
		}
		return block
	}
}

func TestEventsAreLiveAndResumeOnAnotherServer(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	admin.site.StartWorker(t, "python").Stop()
	path := "/submissions/" + ada.post("/submissions", code(t, "right.py")).want(201).text("id")
	ada.get(path+"?wait=0.01").want(200, `"status":"queued"`, `"queue_position":1`, `"verdict":null`)
	first := ada.stream(path)()
	queued := regexp.MustCompile(`^id: (\d+)\nevent: queued\ndata: .*"queue_position":1`).FindStringSubmatch(first)
	if queued == nil {
		t.Fatalf("the first event is %q", first)
	}

	// On this server nothing can be written unless the stream extends its own deadline.
	second := httptest.NewUnstartedServer(webtest.StartOn(t, admin.site.Store).Server)
	second.Config.WriteTimeout = time.Nanosecond
	second.Start()
	t.Cleanup(second.Close)
	resumed := ada.with("Last-Event-ID", queued[1])
	resumed.url = second.URL
	next := resumed.stream(path)
	if position := next(); !strings.HasPrefix(position, "event: queued\n") {
		t.Errorf("want the place in the queue without an ID, got %q", position)
	}
	held := make(chan response, 1)
	go func() { held <- ada.get(path + "?wait=60") }()

	admin.site.StartWorker(t, "python")
	var rest, verdict string
	for block := next(); block != ""; block = next() {
		rest, verdict = rest+block, block
	}
	if !strings.Contains(rest, "event: running") || strings.Contains(rest, "id: "+queued[1]+"\n") {
		t.Errorf("the resumed stream is %s", rest)
	}
	if done := (<-held).want(200, `"verdict":"accepted"`); !strings.HasSuffix(verdict, "event: verdict\ndata: "+string(done.body)) {
		t.Errorf("the last event is %s", verdict)
	}
}

func TestAStreamWithNothingToSayKeepsAlive(t *testing.T) {
	ada := start(t).user("ada", "student")
	path := "/submissions/" + ada.post("/submissions", nimAnswer).want(201).text("id")
	ada.sql(`UPDATE judgings SET status = 'running', verdict = NULL`)
	next := ada.with("Last-Event-ID", "1000000").stream(path)
	if block := next(); block != ": keep-alive\n" {
		t.Errorf("got %q", block)
	}
	ada.sql(`UPDATE judgings SET status = 'done', verdict = 'accepted'`)
	if block := next(); !strings.HasPrefix(block, "event: verdict") || next() != "" {
		t.Errorf("got %q", block)
	}
}
