// Command gavel runs and administers Gavel, an online judge.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"gavel/web"
)

type commands struct {
	Serve      serveCommand      `cmd:"" help:"Serve the pages and the API, and judge code."`
	Demo       demoCommand       `cmd:"" help:"Try Gavel on a throwaway site with a made-up course."`
	Worker     workerCommand     `cmd:"" help:"Judge code for a server, on this machine or another."`
	Solve      solveCommand      `cmd:"" help:"Print a built-in problem's expected output. Needs no database."`
	Check      checkCommand      `cmd:"" help:"Judge a program on a built-in problem, a package or an assignment. Needs no database."`
	Submit     submitCommand     `cmd:"" help:"Send a file or a folder to a server and follow it to the verdict."`
	Starter    starterCommand    `cmd:"" help:"Download a problem's starter files from a server."`
	Problem    problemCommand    `cmd:"" help:"Work with problem packages."`
	Doctor     doctorCommand     `cmd:"" help:"Show what works on this machine, and how to mend the rest."`
	User       userCommand       `cmd:"" help:"Manage accounts, whether or not the server is running."`
	Backup     backupCommand     `cmd:"" help:"Write all data to a file, whether or not the server is running."`
	Restore    restoreCommand    `cmd:"" help:"Load a backup."`
	WorkerRole workerRoleCommand `cmd:"" help:"Create a database role for workers that reads no secrets, and print its URL."`
	Health     healthCommand     `cmd:"" help:"Exit with 0 if the server on this machine is ready."`
	Version    versionCommand    `cmd:"" help:"Print the version."`
}

func main() {
	unsetEmptyVariables()
	parser := kong.Must(&commands{},
		kong.Name("gavel"),
		kong.Description("Gavel is an online judge. Start it with: gavel serve"),
		kong.DefaultEnvars("GAVEL"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{
			"cores":                  strconv.Itoa(runtime.GOMAXPROCS(0)),
			"data_dir":               defaultDataDir(),
			"problems":               problemSlugs(),
			"submissions_per_minute": strconv.Itoa(web.DefaultSubmissionsPerMinute),
		},
	)
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "gavel: %v\nAdd --help to see the usage.\n", err)
		os.Exit(2)
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "gavel: %v\n", err)
		os.Exit(1)
	}
}

// unsetEmptyVariables makes an empty setting mean "not set". Otherwise an empty GAVEL_DATABASE_URL would hide
// DATABASE_URL, and Gavel would start on the wrong database.
func unsetEmptyVariables() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GAVEL_") && value == "" {
			_ = os.Unsetenv(name) // It cannot fail for a name that is set.
		}
	}
}

// untilInterrupted ends at the first SIGINT or SIGTERM. A second one ends the process at once.
func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// runUntilInterrupted runs a command that an interrupt ends in good order, even while it starts.
func runUntilInterrupted(run func(context.Context) error) error {
	ctx, stop := untilInterrupted()
	defer stop()
	err := run(ctx)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
