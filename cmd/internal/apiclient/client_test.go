package apiclient_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"gavel/cmd/internal/apiclient"
	"gavel/store/storetest"
	"gavel/web"
)

func TestClientSubmitsAndReadsRefusals(t *testing.T) {
	const token = "the-generated-clients-admin-token"
	site, err := web.New(t.Context(), storetest.New(t), web.Config{AdminToken: token})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(site)
	defer server.Close()
	client, err := apiclient.NewClientWithResponses(server.URL+"/api/v1",
		apiclient.WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
			r.Header.Set("Authorization", "Bearer "+token)
			return nil
		}))
	if err != nil {
		t.Fatal(err)
	}

	answer := apiclient.NewSubmission{Problem: new("nim-game"), Input: new(apiclient.Input(`{"n":4}`)), Answer: new(apiclient.Value("false"))}
	made, err := client.CreateSubmissionWithResponse(t.Context(), &apiclient.CreateSubmissionParams{Wait: new(5.0)}, answer)
	if err != nil || made.JSON201 == nil || *made.JSON201.Verdict != apiclient.VerdictAccepted {
		t.Fatalf("submit: %+v, %v", made, err)
	}
	list, err := client.ListSubmissionsWithResponse(t.Context(), &apiclient.ListSubmissionsParams{Problem: new("nim-game")})
	if err != nil {
		t.Fatal(err)
	}
	if list.JSON200 == nil || len(list.JSON200.Items) != 1 || list.JSON200.Items[0].ID != made.JSON201.ID {
		t.Errorf("list: %s", list.Body)
	}
	missing, err := client.GetProblemWithResponse(t.Context(), "chess")
	if err != nil || missing.ApplicationProblemJSON404 == nil || missing.ApplicationProblemJSON404.Status != http.StatusNotFound {
		t.Errorf("unknown problem: %+v, %v", missing, err)
	}
}
