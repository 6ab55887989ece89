package api_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
)

func TestManagingWebhooks(t *testing.T) {
	admin := start(t)
	teacher, ada := admin.user("teacher", "instructor"), admin.user("ada", "student")
	for body, cause := range map[string]string{
		`{}`:                                "url is missing",
		`{"url": "example.org/hook"}`:       "must look like",
		`{"url": "http://127.0.0.1:9/"}`:    "--webhook-allow",
		`{"url": "http://[::ffff:a00:1]/"}`: "--webhook-allow",
	} {
		teacher.post("/webhooks", body).want(422, cause, `"field":"url"`)
	}
	const hook = `{"url": " https://hooks.invalid/gavel "}`
	ada.post("/webhooks", hook).want(403)
	made := teacher.post("/webhooks", hook).want(201, `"secret":"whsec_`, `"url":"https://hooks.invalid/gavel"`, `"owner":"teacher"`)
	path, secret := "/webhooks/"+made.text("id"), made.text("secret")
	teacher.get("/webhooks").want(200, made.text("id")).without(secret)

	// It is paused before it has an event, so nothing is sent.
	teacher.do("PATCH", path, `{}`).want(422, "paused is missing")
	teacher.do("PATCH", path, `{"paused": true}`).want(200, `"paused":true`).without(secret)
	teacher.get(path).want(200, `"paused":true`).without(secret)
	event := teacher.post(path+"/test", "").want(202).text("id")
	submission := ada.post("/submissions", nimAnswer).want(201).text("id")
	// A job makes the verdict's event.
	for start := time.Now(); len(teacher.walk(path+"/deliveries?limit=9", "id", func() {})) < 2 && time.Since(start) < time.Minute; {
		time.Sleep(10 * time.Millisecond)
	}
	teacher.get(path+"/deliveries?state=pending").want(200, event, submission, `"webhook.test"`, `"submission.judged"`, `"attempts":[]`)
	teacher.get(path + "/deliveries?state=failed").want(200).without(event)
	if ids := teacher.walk(path+"/deliveries?limit=1", "id", func() {}); len(ids) != 2 || ids[1] != event {
		t.Errorf("the log holds %v, want the test event last of two", ids)
	}
	teacher.post(path+"/deliveries/"+event+"/redeliver", "").want(202, event)
	teacher.post(path+"/deliveries/"+uuid.NewString()+"/redeliver", "").want(404)

	teacher.post(path+"/rotate-secret", "").want(200, `"secret":"whsec_`, `"overlap_until":"`).without(secret)
	teacher.post(path+"/rotate-secret?overlap_hours=721", "").want(422, "overlap_hours")
	for range 9 {
		teacher.post(path+"/rotate-secret?overlap_hours=1", "").want(200)
	}
	teacher.post(path+"/rotate-secret", "").want(409, "10 earlier secrets")
	teacher.post(path+"/rotate-secret?overlap_hours=0", "").want(200, `"overlap_until":null`)

	teacher.do("DELETE", path, "").want(204)
	teacher.get(path).want(404)
	admin.get("/audit?area=accounts").want(200, "Added a webhook to hooks.invalid", "Changed the secret", "Deleted a webhook").without("/gavel")
	for range 20 {
		teacher.post("/webhooks", hook).want(201)
	}
	teacher.post("/webhooks", hook).want(409, "20 webhooks")
}
