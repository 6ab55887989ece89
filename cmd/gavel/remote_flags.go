package main

import (
	"errors"
	"os"
	"strings"
	"time"
	"unicode"

	"gavel/cmd/internal/remote"
)

// remoteFlags lead to a server, for the commands that call one.
type remoteFlags struct {
	URL      string        `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The server's address (${default})."`
	RetryFor time.Duration `default:"1m" placeholder:"TIME" help:"How long to keep trying while the server is out of reach (${default})."`
}

func (f remoteFlags) connect() (*remote.Server, error) {
	token := strings.TrimSpace(os.Getenv("GAVEL_TOKEN"))
	if token == "" || strings.ContainsFunc(token, unicode.IsControl) {
		return nil, errors.New("set GAVEL_TOKEN to a token: create one on your account page")
	}
	server, err := remote.New(f.URL, token)
	if err != nil {
		return nil, err
	}
	server.Patience = f.RetryFor
	return server, nil
}
