package accounts

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gavel/store"
	"gavel/store/storetest"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const password = "correct horse"

func serviceWith(t *testing.T, users ...NewUser) *Service {
	t.Helper()
	t.Parallel()
	s := New(storetest.New(t), true)
	for _, user := range users {
		if _, err := s.CreateUser(t.Context(), access.Operator, user); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func wantCode(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if err == nil || fault.From(err).Code != code {
		t.Fatalf("got %v, want a refusal with status %d", err, code.Status())
	}
}

// succeeded runs try in parallel, and counts the calls that returned nil.
func succeeded(calls int, try func(i int) error) int32 {
	var count atomic.Int32
	var group sync.WaitGroup
	for i := range calls {
		group.Go(func() {
			if try(i) == nil {
				count.Add(1)
			}
		})
	}
	group.Wait()
	return count.Load()
}

func TestPasswordsAreSaltedArgon2idAndIgnoreComposition(t *testing.T) {
	first, _ := hashPassword(t.Context(), "caf\u00e9 au lait")
	second, _ := hashPassword(t.Context(), "caf\u00e9 au lait")
	if !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") || first == second {
		t.Fatalf("hashes %q and %q", first, second)
	}
	for typed, want := range map[string]bool{"cafe\u0301 au lait": true, "cafe au lait": false, "": false} {
		if got, err := passwordMatches(t.Context(), first, typed); got != want || err != nil {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
}

func TestGuessingIsThrottledWithoutLockingTheOwnerOut(t *testing.T) {
	s := serviceWith(t, NewUser{Username: "ada", Password: password})
	for i := range 10 {
		_, err := s.SignIn(t.Context(), fmt.Sprintf("2001:db8::%d", i), "Ada", "guess")
		wantCode(t, err, fault.Unauthenticated)
	}
	_, err := s.SignIn(t.Context(), "2001:db8::ff", "ada", password)
	wantCode(t, err, fault.TooFrequent)
	for range 11 {
		if _, err := s.SignIn(t.Context(), "192.0.2.1", " ada ", password); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnAccountWithoutPasswordCannotSignIn(t *testing.T) {
	s := serviceWith(t, NewUser{Username: "ada"})
	for _, username := range []string{"ada", "nobody", "a\x00\xfe"} {
		_, err := s.SignIn(t.Context(), "", username, "")
		wantCode(t, err, fault.Unauthenticated)
	}
}

func TestTheSetupLinkMakesExactlyOneAdministrator(t *testing.T) {
	s := serviceWith(t)
	path, err := s.SetupPath(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	made := succeeded(4, func(i int) error {
		_, err := s.SetUp(t.Context(), strings.TrimPrefix(path, "/setup/"), NewUser{Username: fmt.Sprint("root", i), Password: password})
		return err
	})
	if again, err := s.SetupPath(t.Context()); made != 1 || again != "" || err != nil {
		t.Errorf("%d administrators, then the link %q, %v", made, again, err)
	}
}

func TestAResetLinkWorksOnceAndEndsOldSessions(t *testing.T) {
	s := serviceWith(t, NewUser{Username: "ada", Password: password})
	old, _ := s.SignIn(t.Context(), "", "ada", password)
	if actor, _ := s.SessionActor(t.Context(), old.Secret); actor.Username != "ada" {
		t.Fatalf("the session belongs to %+v", actor)
	}
	link, _ := s.ResetPassword(t.Context(), access.Operator, "ada")
	secret := strings.TrimPrefix(link.Path, "/welcome/")
	_, err := s.UseLink(t.Context(), secret, "short")
	wantCode(t, err, fault.Invalid)
	if used := succeeded(4, func(int) error { _, err := s.UseLink(t.Context(), secret, "a new password"); return err }); used != 1 {
		t.Errorf("the link worked %d times", used)
	}
	if actor, _ := s.SessionActor(t.Context(), old.Secret); actor.SignedIn() {
		t.Error("the old session lives on")
	}
	_, err = s.SignIn(t.Context(), "", "ada", password)
	wantCode(t, err, fault.Unauthenticated)
}

func TestTwoAdministratorsCannotBothStepDown(t *testing.T) {
	s := serviceWith(t, NewUser{Username: "admin0", Role: access.Admin}, NewUser{Username: "admin1", Role: access.Admin})
	demoted := succeeded(2, func(i int) error {
		_, err := s.UpdateUser(t.Context(), access.Operator, fmt.Sprint("admin", i), UserChange{Role: new(access.Student)})
		return err
	})
	if demoted != 1 {
		t.Errorf("%d stepped down", demoted)
	}
}

func TestSigningUpNeverGivesARole(t *testing.T) {
	s := serviceWith(t)
	session, err := s.SignUp(t.Context(), "", NewUser{Username: "eve", Role: access.Admin, Password: password})
	if actor, _ := s.SessionActor(t.Context(), session.Secret); err != nil || actor.Role != access.Student {
		t.Errorf("got %+v, %v", actor, err)
	}
	_, err = s.SignUp(t.Context(), "", NewUser{Username: "EVE", Password: password})
	wantCode(t, err, fault.Conflict)
}

func TestATokenCannotMakeOneThatOutlivesIt(t *testing.T) {
	s := serviceWith(t, NewUser{Username: "ada"})
	parent, _ := s.CreateToken(t.Context(), access.Operator, "ada", NewToken{Name: "parent", ExpiresAt: new(time.Now().Add(time.Hour))})
	actor, _ := s.TokenActor(t.Context(), parent.Secret)
	child, err := s.CreateToken(t.Context(), actor, "ada", NewToken{Name: "child"})
	if err != nil || child.ExpiresAt == nil || !child.ExpiresAt.Equal(*parent.ExpiresAt) {
		t.Errorf("the child expires at %v, the parent at %v (error %v)", child.ExpiresAt, parent.ExpiresAt, err)
	}
}

func TestWhatShutsSomeoneOutDoesSoForGood(t *testing.T) {
	ctx := t.Context()
	s := serviceWith(t)
	setDisabled := func(username string, disabled bool) error {
		_, err := s.UpdateUser(ctx, access.Operator, username, UserChange{Disabled: &disabled})
		return err
	}
	for username, shutOut := range map[string]func(string) error{
		"set":      func(name string) error { return s.SetPassword(ctx, access.Operator, name, "another password") },
		"reset":    func(name string) error { _, err := s.ResetPassword(ctx, access.Operator, name); return err },
		"disabled": func(name string) error { return errors.Join(setDisabled(name, true), setDisabled(name, false)) },
	} {
		_, userErr := s.CreateUser(ctx, access.Operator, NewUser{Username: username, Password: password})
		session, sessionErr := s.SignIn(ctx, "", username, password)
		token, tokenErr := s.CreateToken(ctx, access.Operator, username, NewToken{Name: "script"})
		actor, _ := s.SessionActor(ctx, session.Secret)
		linkErr := s.store.CreateLink(ctx, store.CreateLinkParams{SecretHash: hashSecret(username), UserID: &actor.ID, ExpiresAt: time.Now().Add(time.Hour)})
		if err := errors.Join(userErr, sessionErr, tokenErr, linkErr, shutOut(username)); err != nil {
			t.Fatal(err)
		}
		if actor, _ := s.SessionActor(ctx, session.Secret); actor.SignedIn() {
			t.Errorf("%s: the session lives on", username)
		}
		_, err := s.TokenActor(ctx, token.Secret)
		wantCode(t, err, fault.Unauthenticated)
		_, err = s.OpenLink(ctx, username)
		wantCode(t, err, fault.NotFound)
		if _, err := s.SignIn(ctx, "", username, password); (err == nil) != (username == "disabled") {
			t.Errorf("%s: signing in with the old password: %v", username, err)
		}
	}
}
