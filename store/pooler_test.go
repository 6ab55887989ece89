package store_test

import (
	"bytes"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgproto3"

	"gavel/store"
	"gavel/store/storetest"
)

func backupOfNothing(t *testing.T) *bytes.Buffer {
	t.Helper()
	var backup bytes.Buffer
	mustDo(t, storetest.New(t).Backup(t.Context(), &backup))
	return &backup
}

func TestRestoreOverlooksConnectionsThatAPoolerKeeps(t *testing.T) {
	t.Parallel()
	url := storetest.EmptyURL(t)
	_, err := connect(t, url).Exec(t.Context(), "DISCARD ALL") // PgBouncer's last word when a client has left
	mustDo(t, err)
	db, err := store.Open(t.Context(), url)
	mustDo(t, err)
	defer db.Close()
	mustDo(t, db.Restore(t.Context(), backupOfNothing(t), false))
}

// servePooled answers every query with a backend's number, as a pooler in transaction mode answers pg_backend_pid.
func servePooled(conn net.Conn, nextBackend func() int32) {
	defer func() { _ = conn.Close() }()
	client := pgproto3.NewBackend(conn, conn)
	_, err := client.ReceiveStartupMessage()
	client.Send(&pgproto3.AuthenticationOk{})
	for err == nil {
		client.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
		if err = client.Flush(); err == nil {
			_, err = client.Receive()
		}
		client.Send(&pgproto3.RowDescription{Fields: []pgproto3.FieldDescription{{Name: []byte("pid")}}})
		client.Send(&pgproto3.DataRow{Values: [][]byte{fmt.Append(nil, nextBackend())}})
		client.Send(&pgproto3.CommandComplete{CommandTag: []byte("SELECT 1")})
	}
}

func TestRestoreRefusesAPoolerThatSharesSessions(t *testing.T) {
	t.Parallel()
	var turn atomic.Int32
	for name, nextBackend := range map[string]func() int32{
		"the last used": func() int32 { return 7 },
		"in turns":      func() int32 { return 7 + turn.Add(1)%2 },
	} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		mustDo(t, err)
		t.Cleanup(func() { _ = listener.Close() })
		go func() {
			for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
				go servePooled(conn, nextBackend)
			}
		}()
		db, err := store.Open(t.Context(), "postgres://gavel@"+listener.Addr().String()+"/gavel?sslmode=disable")
		mustDo(t, err)
		t.Cleanup(db.Close)
		if err := db.Restore(t.Context(), backupOfNothing(t), true); !strings.Contains(fmt.Sprint(err), "connect directly") {
			t.Errorf("with backends taken %s: %v", name, err)
		}
	}
}
