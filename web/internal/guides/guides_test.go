package guides

import (
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gavel/web"
	"gavel/web/internal/api/spec"
	"gavel/web/internal/webtest"
)

var guides = []string{"api.md", "webhooks.md", "judge0.md"}

func read(guide string) string { return string(must(os.ReadFile("../../../docs/" + guide))) }

func TestEveryExampleRuns(t *testing.T) {
	for _, guide := range guides {
		t.Run(guide, func(t *testing.T) {
			t.Parallel()
			site := webtest.Start(t, func(config *web.Config) { config.WebhookAllow = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
			site.StartWorker(t, "python")
			if err := check(t, site, read(guide)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEveryRouteThatTheProseNamesExists(t *testing.T) {
	operations := must(spec.Load()).Operations()
	named := regexp.MustCompile("`(GET|POST|PUT|PATCH|DELETE) (/[^`?]*)").FindAllStringSubmatch(read("api.md")+read("webhooks.md"), -1)
	if len(named) == 0 {
		t.Error("the guides name no route")
	}
	for _, route := range named {
		if !slices.ContainsFunc(operations, func(op spec.Operation) bool { return op.Method == route[1] && op.Path == route[2] }) {
			t.Errorf("there is no %s %s", route[1], route[2])
		}
	}
}

func TestAFaultyGuideIsCaught(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	const echo = "~~~sh\necho '{\"a\": [1, 2], \"b\": null}'\n~~~\n"
	for guide, cause := range map[string]string{
		echo + "~~~bash\ntrue\n~~~":                            "never run",
		echo + "\n    curl /indented\n":                        "never run",
		echo + "- item\n\n  ~~~http\n  GET /\n  ~~~":           "never run",
		echo + "~~~json\n{}\n~~~\n~~~json\n{}\n~~~":            "never run",
		echo + "~~~python left.py\npass\n~~~":                  "left.py",
		echo + "~~~json\n{\"a\": [1, 3]}\n~~~":                 "a[1] is 2, not 3",
		echo + "~~~json\n{\"a\": [1]}\n~~~":                    "2 items",
		echo + "~~~json\n{\"b\": \"…\"}\n~~~":                  "b is <nil>",
		echo + "~~~json\n{\"c\": null}\n~~~":                   "has no c",
		echo + "~~~text\n{…]\n~~~":                             "the text is",
		"~~~sh\nX=$(curl -s site/api/v1/me | jq .)\ntrue\n~~~": "this failed",
		"~~~sh refused\ncurl -s site/api/v1/openapi.json\n~~~": "not refused",
		"~~~sh\nexit\n~~~\n" + echo:                            "never ran",
		"No examples.":                                         "no examples",
	} {
		if err := check(t, site, guide); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %.300v, want %q", guide, err, cause)
		}
	}
}
