package insights

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/store/storetest"
	"gavel/web/internal/app/catalog"
)

func TestWhatGoesWrongInAHuntIsLogged(t *testing.T) {
	t.Parallel()
	db, err := store.Open(t.Context(), storetest.URL(t))
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	s := New(db, db.NewHub(slog.New(slog.DiscardHandler)), nil, nil)
	defer s.hub.Close()
	s.logger = slog.New(slog.NewTextHandler(&log, nil))

	s.logGaps(uuid.Max, catalog.Version{Slug: "sum"}, []outcome{{failure: "the reference crashed"}, {failure: "the reference crashed"}, {failure: stoppedReason}, {}})
	if text := log.String(); strings.Count(text, "\n") != 1 || !strings.Contains(text, "problem=sum") || !strings.Contains(text, "the reference crashed") {
		t.Errorf("the log has %q", text)
	}
	db.Close()
	if s.tendOnce(); !strings.Contains(log.String(), "cannot list the running hunts") {
		t.Errorf("without a database the log has %q", log.String())
	}
}
