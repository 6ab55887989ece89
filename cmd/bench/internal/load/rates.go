package load

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"gavel/cmd/bench/internal/load/pgbench"
	"gavel/cmd/internal/rig"
)

const (
	connections = 16
	rateTarget  = 0.5
)

// Rates compares requests with pgbench running their statements.
type Rates struct {
	Subject `embed:""`

	Seconds int  `default:"2" help:"Length of each side's round (${default})."`
	Rounds  int  `default:"3" help:"Rounds, of which the median counts (${default})."`
	Scripts bool `help:"Print the scripts that pgbench is given."`
}

// call is a request of the API.
type call struct {
	name, method, path string
	body               any
}

// Run prints the figures.
func (r Rates) Run(ctx context.Context) error {
	return r.onSite(ctx, r.measure, noWorker)
}

func (r Rates) measure(ctx context.Context, s *site) error {
	fmt.Printf("Requests a second against pgbench on the same statements: %d connections, prepared, fsync on\n", connections)
	student, calls, err := s.prepareCalls(ctx)
	if err != nil {
		return err
	}
	figures := newTable("Request", "Statements", "Gavel", "pgbench", "Ratio", "Target", "", "CPU a request")
	for _, c := range calls {
		script, err := s.capture(ctx, student, c)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		if r.Scripts {
			fmt.Printf("-- %s\n%s\n", c.name, script.Text)
		}
		if _, err := flood(ctx, student, c, time.Second); err != nil { // opens the connections and makes their plans
			return err
		}
		var gavel, floor []float64
		var serverCPU, postgresCPU []time.Duration
		for range r.Rounds {
			var answered int
			used, err := s.usageDuring(func() (err error) {
				answered, err = flood(ctx, student, c, time.Duration(r.Seconds)*time.Second)
				return err
			})
			passes, floorErr := script.Run(ctx, s.db, connections, r.Seconds)
			if err := errors.Join(err, floorErr); err != nil {
				return err
			}
			gavel, floor = append(gavel, float64(answered)/float64(r.Seconds)), append(floor, passes)
			each := time.Duration(max(answered, 1))
			serverCPU, postgresCPU = append(serverCPU, used.server/each), append(postgresCPU, used.postgres/each)
		}
		ratio := median(gavel) / median(floor)
		figures.add("%s\t%d\t%.0f\t%.0f\t%.2f\t%.2f or more\t%s\tserver %.2f ms, Postgres %.2f ms", c.name, script.Statements,
			median(gavel), median(floor), ratio, rateTarget, outcome(ratio >= rateTarget), ms(median(serverCPU)), ms(median(postgresCPU)))
	}
	return figures.print()
}

// prepareCalls stores the verdicts that are to be fetched.
func (s *site) prepareCalls(ctx context.Context) (student rig.Client, calls []call, err error) {
	worker, err := s.Work(ctx, "--languages="+rightPython.language)
	if err != nil {
		return student, nil, err
	}
	student, err = s.admin.AddUser(ctx, studentName(0), "student", "")
	if err := errors.Join(err, s.admin.AwaitLanguages(ctx, rightPython.language)); err != nil {
		return student, nil, err
	}
	answer, answerErr := accepted(ctx, student, answerTo(7))
	code, codeErr := accepted(ctx, student, rightPython.practice())
	return student, []call{
		{"Grade and store an answer", http.MethodPost, "/submissions", answerTo(7)},
		{"Fetch an answer's verdict", http.MethodGet, "/submissions/" + answer.ID, nil},
		{fmt.Sprintf("Fetch a program's verdict, %d tests", code.Passed), http.MethodGet, "/submissions/" + code.ID, nil},
	}, errors.Join(answerErr, codeErr, worker.Stop())
}

// capture makes the call on a second server, whose statements Postgres logs, until two in a row ran the same ones.
// That leaves out the filling of caches, and whatever the server does in the background.
func (s *site) capture(ctx context.Context, client rig.Client, c call) (script *pgbench.Script, err error) {
	logged, err := s.Serve(ctx, noWorker, "--database-url="+s.DatabaseURL+"&log_statement=all")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, logged.Stop()) }()
	log, err := os.Open(filepath.Join(s.dataDir, "postgres.log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()

	const tries = 20
	client.URL = logged.URL
	var previous []pgbench.Statement
	for range tries {
		_, seekErr := log.Seek(0, io.SeekEnd)
		callErr := client.Call(ctx, c.method, c.path, c.body, nil)
		text, readErr := io.ReadAll(log)
		if err := errors.Join(seekErr, callErr, readErr); err != nil {
			return nil, err
		}
		statements := pgbench.ReadLog(string(text))
		if script, err = pgbench.NewScript(ctx, s.db, previous, statements); !errors.Is(err, pgbench.ErrUnlike) {
			break
		}
		previous = statements
	}
	return script, err
}

// flood repeats a call on every connection, and counts the successes within the time.
// It writes bytes made beforehand, since it shares the cores with what it measures.
func flood(ctx context.Context, client rig.Client, c call, length time.Duration) (int, error) {
	request, err := client.Request(ctx, c.method, c.path, c.body)
	if err != nil {
		return 0, err
	}
	var wire bytes.Buffer
	if err := request.Write(&wire); err != nil {
		return 0, err
	}
	var answered atomic.Int64
	var callers errgroup.Group
	end := time.Now().Add(length)
	for range connections {
		callers.Go(func() error {
			conn, err := new(net.Dialer).DialContext(ctx, "tcp", request.Host)
			if err != nil {
				return err
			}
			defer func() { _ = conn.Close() }()
			for reader := bufio.NewReaderSize(conn, 64<<10); ; answered.Add(1) {
				if err := exchange(conn, reader, wire.Bytes()); err != nil || time.Now().After(end) {
					return err
				}
			}
		})
	}
	err = callers.Wait()
	return int(answered.Load()), err
}

func exchange(conn net.Conn, reader *bufio.Reader, request []byte) error {
	if _, err := conn.Write(request); err != nil {
		return err
	}
	response, err := http.ReadResponse(reader, nil)
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, response.Body)
	if response.StatusCode >= http.StatusMultipleChoices {
		err = fmt.Errorf("the server answered %s", response.Status)
	}
	return errors.Join(err, response.Body.Close())
}
