package api_test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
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

func TestReadersWaitForAPendingVerdict(t *testing.T) {
	ada := start(t).user("ada", "student")
	path := "/submissions/" + ada.post("/submissions", nimAnswer).want(201).text("id")
	ada.sql(`UPDATE judgings SET status = 'queued', verdict = NULL`)
	ada.get(path+"?wait=0.01").want(200, `"status":"queued"`, `"verdict":null`)

	held := make(chan response, 1)
	go func() { held <- ada.get(path + "?wait=30") }()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, ada.url+"/api/v1"+path+"/events", nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header = ada.header
	stream, err := http.DefaultClient.Do(request) // returns once the server has seen that it is pending
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()

	ada.sql(`UPDATE judgings SET status = 'done', verdict = 'accepted'`)
	if events, err := io.ReadAll(stream.Body); err != nil || !strings.Contains(string(events), `"verdict":"accepted"`) {
		t.Errorf("got %s, %v", events, err)
	}
	(<-held).want(200, `"verdict":"accepted"`)
}
