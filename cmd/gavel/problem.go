package main

type problemCommand struct {
	Verify problemVerifyCommand `cmd:"" help:"Check a problem package or an assignment, as a folder or a zip. Needs no database."`
	Init   problemInitCommand   `cmd:"" help:"Write a working problem package to start from."`
	Push   problemPushCommand   `cmd:"" help:"Upload a problem package or an assignment to a server."`
}
