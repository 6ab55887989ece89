package store

import (
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"gavel/judge/worker"
)

// MarkOutage adds worker.ErrUnavailable to errors that say nothing about the job, unlike those that would come again.
func MarkOutage(err error) error {
	// The classes of SQLSTATE: connection, read-only standby, rollback, resources, shutdown.
	passing := []string{"08", "25", "40", "53", "57"}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	refusal, refused := errors.AsType[*pgconn.PgError](err)
	if connecting || network || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed) ||
		refused && slices.ContainsFunc(passing, func(class string) bool { return strings.HasPrefix(refusal.Code, class) }) {
		return fmt.Errorf("%w: %w", worker.ErrUnavailable, err)
	}
	return err
}
