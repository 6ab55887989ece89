// Package postgres supervises a private Postgres server, run from the machine's own installation.
//
// The server listens on a Unix socket in a private folder and on no TCP port. It stops when the process that
// started it ends, however that happens. Its data is never deleted.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// stopTimeout bounds an orderly shutdown. After it Postgres quits at once and replays its log at the next start.
const stopTimeout = time.Minute

// Server is a running private Postgres.
type Server struct {
	folder   *folder
	watchdog *watchdog
	url      string

	process *os.Process
	exited  chan struct{}
	exitErr error // set before exited is closed

	stopOnce sync.Once
	stopErr  error
}

// Start runs Postgres on the data in dir, which is created and initialised if need be, and returns once it accepts
// connections. It fails with [ErrInUse] if another process runs one there. The context bounds only the start.
func Start(ctx context.Context, dir string) (*Server, error) {
	return start(ctx, dir, false)
}

// StartTemporary runs an empty Postgres for tests and benchmarks. It is fast rather than durable, and its files are
// removed when it is stopped or the calling process ends.
func StartTemporary(ctx context.Context) (*Server, error) {
	dir, err := os.MkdirTemp("", "gavel-postgres-")
	if err != nil {
		return nil, fmt.Errorf("make a folder for Postgres: %w", err)
	}
	server, err := start(ctx, dir, true)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return server, nil
}

func start(ctx context.Context, dir string, temporary bool) (*Server, error) {
	folder, err := openFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	s := &Server{folder: folder, exited: make(chan struct{})}
	if err := s.boot(ctx, temporary); err != nil {
		_ = s.Stop() // The reason it did not start is the error worth reading.
		return nil, err
	}
	return s, nil
}

func (s *Server) boot(ctx context.Context, temporary bool) error {
	dataVersion, err := s.folder.dataVersion()
	if err != nil {
		return err
	}
	found := findInstallations(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	installed, err := chooseInstallation(found, dataVersion)
	if err != nil {
		return fmt.Errorf("data folder %s: %w", s.folder.path, err)
	}
	socket, err := newSocketDir(s.folder)
	if err != nil {
		return err
	}
	var disposable []string
	if socket.temporary {
		disposable = append(disposable, socket.path)
	}
	if temporary {
		disposable = append(disposable, s.folder.path)
	}
	if s.watchdog, err = startWatchdog(disposable); err != nil {
		return err
	}
	if dataVersion == 0 {
		if err := s.initialise(ctx, installed, temporary); err != nil {
			return err
		}
	}
	if err := s.launch(installed, socket, temporary); err != nil {
		return err
	}
	s.url = socket.url()
	if err := s.awaitReady(ctx); err != nil {
		return err
	}
	return s.folder.publishURL(s.url)
}

func (s *Server) launch(installed installation, socket socketDir, temporary bool) error {
	settings := []string{
		"listen_addresses=",
		"port=" + socketPort,
		`unix_socket_directories="` + socket.pathForServer + `"`,
		"unix_socket_permissions=0700",
		"logging_collector=off",
	}
	if temporary {
		settings = append(settings, "fsync=off", "synchronous_commit=off", "full_page_writes=off", "max_connections=300")
	} else {
		settings = append(settings, "fsync=on")
	}
	args := []string{"-D", s.folder.pathForServer(dataName)}
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	log, err := s.folder.openLog()
	if err != nil {
		return err
	}
	defer log.Close()

	cmd := s.command(context.Background(), installed.program("postgres"), args...)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start Postgres: %w", err)
	}
	s.process = cmd.Process
	s.watchdog.watch(cmd.Process.Pid)
	go func() {
		s.exitErr = cmd.Wait()
		s.watchdog.forget()
		close(s.exited)
	}()
	return nil
}

// command prepares one of Postgres's programs, cut off from the caller's PG… variables and locale.
func (s *Server) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC", "PATH=" + os.Getenv("PATH")}
	if libraries, ok := os.LookupEnv("LD_LIBRARY_PATH"); ok {
		cmd.Env = append(cmd.Env, "LD_LIBRARY_PATH="+libraries)
	}
	// The first of these is the descriptor that folder.pathForServer names.
	cmd.ExtraFiles = []*os.File{s.folder.cluster, s.folder.serverLock, s.watchdog.presence}
	// A session of its own keeps Ctrl-C from Postgres, so that Gavel can finish its requests first.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: s.folder.account}
	return cmd
}

// URL returns the connection string of the server's database.
func (s *Server) URL() string { return s.url }

// Done is closed when Postgres has ended, asked to or not. [Server.Stop] then tells why.
func (s *Server) Done() <-chan struct{} { return s.exited }

// Stop shuts Postgres down, ending any open connections, and releases the data folder. It may be called again.
func (s *Server) Stop() error {
	s.stopOnce.Do(func() {
		s.folder.withdrawURL()
		if s.process != nil {
			s.stopErr = s.stopProcess()
		}
		if s.watchdog != nil {
			s.watchdog.dismiss()
		}
		s.folder.close()
	})
	return s.stopErr
}

func (s *Server) stopProcess() error {
	// Signal fails only if the process has ended already.
	_ = s.process.Signal(syscall.SIGINT)
	select {
	case <-s.exited:
	case <-time.After(stopTimeout):
		_ = s.process.Signal(syscall.SIGQUIT)
		<-s.exited
	}
	if s.exitErr != nil {
		return fmt.Errorf("the private Postgres failed: %w\n%s", s.exitErr, s.folder.logTail())
	}
	return nil
}
