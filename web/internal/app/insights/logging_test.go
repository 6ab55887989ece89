package insights

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/store/storetest"
	"gavel/web/internal/app/catalog"
)

func TestWhatGoesWrongInAHuntIsLogged(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	db, err := store.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	var log strings.Builder
	s := New(db, db.NewHub(slog.New(slog.DiscardHandler)), nil, nil)
	defer s.hub.Close()
	s.logger = slog.New(slog.NewTextHandler(&log, nil))

	s.logGaps(uuid.Max, catalog.Version{Slug: "sum"}, []outcome{{failure: "the reference crashed"}, {failure: "the reference crashed"}, {failure: stoppedReason}, {}})
	if text := log.String(); strings.Count(text, "\n") != 1 || !strings.Contains(text, "problem=sum") || !strings.Contains(text, "the reference crashed") {
		t.Errorf("the log has %q", text)
	}
	sql, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer sql.Close(t.Context())
	if _, err := sql.Exec(t.Context(), "ALTER TABLE hunts RENAME TO gone"); err != nil {
		t.Fatal(err)
	}
	if s.tendOnce(); !strings.Contains(log.String(), "cannot list the running hunts") {
		t.Errorf("without its table the log has %q", log.String())
	}
}
