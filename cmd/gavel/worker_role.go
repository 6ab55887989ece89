package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"gavel/store"
)

// workerPasswordVariable has no flag, because other users of a machine can read arguments.
const workerPasswordVariable = "GAVEL_WORKER_PASSWORD" //nolint:gosec // It is a name.

type workerRoleCommand struct {
	NewPassword bool          `env:"-" help:"Change the password of a role that exists. Its workers then need the new URL."`
	Database    databaseFlags `embed:""`
}

func (workerRoleCommand) Help() string {
	return "The role can judge, but cannot read accounts, sessions, tokens, one-time links or webhooks. " +
		"Its password is random, or " + workerPasswordVariable + " if that is set."
}

func (c workerRoleCommand) Run() (err error) {
	ctx, stop := untilInterrupted()
	defer stop()
	db, err := c.Database.join(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	role, err := db.store.WorkerRole(ctx)
	if err != nil {
		return err
	}
	if role.Exists && !c.NewPassword {
		return fmt.Errorf("the role %s exists, and its password cannot be shown again: add --new-password to change it", role.Name)
	}
	password := cmp.Or(os.Getenv(workerPasswordVariable), rand.Text())
	address, err := urlFor(role, password, db.url)
	if err != nil {
		return err
	}
	if err := db.store.SetWorkerRole(ctx, password); err != nil {
		return err
	}
	fmt.Println(address)
	if c.Database.DatabaseURL == "" {
		fmt.Fprintln(os.Stderr, "The private Postgres trusts whoever reaches its socket, so here the role guards only against mistakes.")
	}
	return nil
}

// urlFor is the owner's URL with the role's credentials in place of the owner's.
func urlFor(role store.WorkerRole, password, owners string) (string, error) {
	address, err := url.Parse(owners)
	if err != nil || !strings.HasPrefix(address.Scheme, "postgres") {
		return "", errors.New("give the database as a URL, such as postgres://gavel@db.example.edu/gavel")
	}
	query := address.Query()
	for _, name := range []string{"user", "password", "passfile", "sslcert", "sslkey", "sslpassword", "dbname"} {
		query.Del(name)
	}
	address.User, address.Path = url.UserPassword(role.Name, password), "/"+role.Database
	address.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	return address.String(), nil
}
