package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"gavel/web"
)

const maxPasswordLineBytes = 64 << 10

// passwordFlags choose between a password and a link. A password is never an argument, which other users could read.
type passwordFlags struct {
	PasswordStdin bool         `help:"Print no link, but read the password from the terminal or standard input."`
	Address       addressFlags `embed:"" group:"The server's address, for the link:"`
}

// resolve returns either the password or the address that a link begins with.
func (f passwordFlags) resolve() (password, site string, err error) {
	if f.PasswordStdin {
		password, err = readPassword()
		return password, "", err
	}
	if err := (web.Config{PublicURL: f.Address.PublicURL}).Validate(); err != nil {
		return "", "", err
	}
	site, err = f.Address.siteURL(f.Address.Listen)
	return "", site, err
}

// readPassword asks twice at a terminal, without echo. Otherwise it takes the first line of standard input.
func readPassword() (string, error) {
	read := firstLineOfInput
	if term.IsTerminal(int(os.Stdin.Fd())) {
		read = askTwice
	}
	password, err := read()
	if err == nil && password == "" {
		return "", errors.New("no password was given")
	}
	return password, err
}

func firstLineOfInput() (string, error) {
	line, err := bufio.NewReader(io.LimitReader(os.Stdin, maxPasswordLineBytes)).ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", fmt.Errorf("read the password: %w", err)
	}
	return strings.TrimRight(strings.TrimPrefix(line, "\uFEFF"), "\r\n"), nil
}

func askTwice() (string, error) {
	var answers [2]string
	for i, prompt := range []string{"Password: ", "Again: "} {
		fmt.Fprint(os.Stderr, prompt)
		typed, err := term.ReadPassword(int(os.Stdin.Fd()))
		fmt.Fprintln(os.Stderr)
		if err != nil {
			return "", fmt.Errorf("read the password: %w", err)
		}
		answers[i] = string(typed)
	}
	if answers[0] != answers[1] {
		return "", errors.New("the two passwords differ")
	}
	return answers[0], nil
}
