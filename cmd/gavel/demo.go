package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"gavel/web"
)

// demoCommand has no flag for an address or a database, so that no variable meant for a real site can reach it.
type demoCommand struct {
	Port    uint16       `default:"8080" placeholder:"N" help:"Port on 127.0.0.1 (${default}). If it is taken, a free one is used."`
	Judging judgingFlags `embed:""`
	Log     logFlags     `embed:""`
}

func (demoCommand) Help() string {
	return "It keeps its data in a temporary folder, which it removes when it stops, and answers only this machine."
}

func (c demoCommand) Run() error { return runUntilInterrupted(c.serve) }

func (c demoCommand) serve(ctx context.Context) (err error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // a closed terminal leaves nothing behind either
	defer stop()
	if err := c.Judging.validate(); err != nil {
		return err
	}
	listener, err := c.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()

	dir, err := os.MkdirTemp("", "gavel-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	db, err := databaseFlags{DataDir: dir}.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()

	// Preparing other languages would take the cores from the sample course.
	if len(c.Judging.Languages) == 0 {
		c.Judging.Languages = []string{"python", "sql"}
	}
	logger := c.Log.logger()
	judging, err := c.Judging.open(ctx, logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, judging.close()) }()
	if judging.config.NoSandbox != nil {
		fmt.Println(judging.describe())
	}
	return db.whileUp(ctx, func(ctx context.Context) error {
		return judging.during(ctx, db, func() error { return web.ServeDemo(ctx, db.store, listener, os.Stdout, logger) })
	})
}

func (c demoCommand) listen(ctx context.Context) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:"+strconv.Itoa(int(c.Port)))
	if errors.Is(err, syscall.EADDRINUSE) {
		return new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	}
	return listener, err
}
