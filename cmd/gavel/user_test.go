package main

import (
	"net/url"
	"regexp"
	"testing"

	"gavel/store/storetest"
)

func TestUserCommands(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("DATABASE_URL=" + storetest.URL(t))
	s := o.serve()
	signIn := func(status int, username, password string) {
		t.Helper()
		s.request(status, "POST", "/sign-in", url.Values{"username": {username}, "password": {password}}.Encode())
	}
	link := regexp.MustCompile(`/welcome/\S+`)

	o.typing("\uFEFFanalytical engine\r\n").run(0, "user", "add", "ada", "--role=admin", "--name=Ada Lovelace", "--password-stdin")
	signIn(303, "ada", "analytical engine")

	invitation := o.run(0, "user", "add", "grace", "--listen", s.address())
	wantText(t, invitation, s.url+"/welcome/")
	s.request(200, "GET", link.FindString(invitation), "")

	o.run(0, "user", "role", "grace", "instructor")
	if list := o.run(0, "user", "list"); !regexp.MustCompile(`ada +admin +active +Ada Lovelace.*\ngrace +instructor`).MatchString(list) {
		t.Errorf("user list:\n%s", list)
	}

	s.request(200, "GET", link.FindString(o.run(0, "user", "reset-password", "ada")), "")
	o.typing("difference engine").run(0, "user", "reset-password", "ada", "--password-stdin")
	signIn(303, "ada", "difference engine")

	wantText(t, o.run(1, "user", "add", "ada"), "taken")
	wantText(t, o.run(1, "user", "role", "ada", "student"), "last administrator")
	wantText(t, o.run(1, "user", "role", "alan", "admin"), `"alan"`)
	wantText(t, o.run(2, "user", "role", "ada", "king"), "instructor")
	wantText(t, o.run(1, "user", "add", "alan", "--password-stdin"), "no password")
	wantText(t, o.run(2, "user", "add", "alan", "--password=visible to all"), "unknown flag")
}

func TestUserCommandsCreateNoDataFolder(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	wantText(t, o.run(1, "user", "add", "ada"), "no Gavel data", o.dataDir())
	wantEmptyHome(t, o)
}
