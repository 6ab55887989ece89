package insights

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/google/uuid"

	"gavel/web/internal/app/catalog"
)

func TestWhatGoesWrongInAHuntIsLogged(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	s := New(nil, nil, nil, nil, slog.New(slog.NewTextHandler(&log, nil)))
	s.logGaps(uuid.Max, catalog.Version{Slug: "sum"}, []outcome{{failure: "the reference crashed"}, {failure: "the reference crashed"}, {failure: stoppedReason}, {}})
	if text := log.String(); strings.Count(text, "\n") != 1 || !strings.Contains(text, "problem=sum") || !strings.Contains(text, "the reference crashed") {
		t.Errorf("the log has %q", text)
	}
}
