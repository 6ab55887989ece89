package pages_test

import (
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// token is the hidden fields that guard the page's last form, followed by more.
func (p page) token(more ...string) []string {
	nonces, owners := p.all(`name="nonce" value="([^"]*)"`), p.all(`name="form_owner" value="([^"]*)"`)
	return append([]string{"nonce", nonces[len(nonces)-1], "form_owner", owners[len(owners)-1]}, more...)
}

// heldFields are those of the page that holds a form until its owner signs in, followed by more.
func (p page) heldFields(more ...string) []string {
	_, p.html, _ = strings.Cut(p.html, "<main")
	values := p.all(`type="hidden" name="[^"]*" value="([^"]*)"`)
	for i, name := range p.all(`type="hidden" name="([^"]*)"`) {
		more = append(more, name, values[i])
	}
	return more
}

// startCounted starts a site, and gives a way to count the rows of its tables.
func startCounted(t *testing.T) (site *webtest.Site, countRows func(from string) int) {
	t.Helper()
	address := webtest.DatabaseURL(t)
	db, err := store.Open(t.Context(), address)
	must(t, err)
	t.Cleanup(db.Close)
	return webtest.StartOn(t, db), func(from string) (count int) {
		conn, err := pgx.Connect(t.Context(), address)
		must(t, err)
		defer conn.Close(t.Context())
		must(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM "+from).Scan(&count))
		return count
	}
}

var tokenSecret = regexp.MustCompile(`class="[^"]*secret[^"]*"[^>]*>([^<]+)<`)

func TestAFormActsOnceHoweverOftenItIsSent(t *testing.T) {
	t.Parallel()
	site, countRows := startCounted(t)
	ada := signedIn(t, site, "ada", access.Student)
	fields := ada.get("/account").token("name", "laptop", "scopes", "read")
	var secrets [5]string
	var presses sync.WaitGroup
	for i := range 4 {
		presses.Go(func() { secrets[i] = tokenSecret.FindString(ada.post("/account/tokens", fields...).html) })
	}
	presses.Wait()
	secrets[4] = tokenSecret.FindString(ada.post("/account/tokens", fields...).is(200).html)
	for _, secret := range secrets {
		if secret == "" || secret != secrets[0] {
			t.Fatalf("the sendings were shown %q, want one secret", secrets)
		}
	}
	if count := countRows("api_tokens WHERE name LIKE '%top'"); count != 1 {
		t.Fatalf("%d tokens, want 1", count)
	}
	if count := countRows("form_receipts WHERE position('laptop' IN reply) > 0 OR position('Status' IN reply) > 0"); count != 0 {
		t.Error("a receipt holds its reply in the clear")
	}

	fields[5] = "desktop" // going back and changing a field is another sending
	ada.post("/account/tokens", fields...).is(200)
	ada.post("/account/tokens", ada.get("/account").token("name", "desktop", "scopes", "read")...).is(200)
	if count := countRows("api_tokens WHERE name LIKE '%top'"); count != 3 {
		t.Fatalf("%d tokens, want 3", count)
	}
}

func TestARefusedFormIsTriedAfresh(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	admin := signedIn(t, site, "root", access.Admin)
	fields := admin.get("/users").token()
	admin.post("/users/grace/reset-password", fields...).is(404)
	site.AddUser(t, "grace", access.Student)
	admin.post("/users/grace/reset-password", fields...).is(200)
}

// A browser throws away the answer to the first press, and its cookie with it.
func TestTheSecondPressOfSignUpSignsIn(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	first, second := visitor(t, site), visitor(t, site)
	fields := first.get("/sign-up").token("username", "ada", "password", webtest.Password)
	first.post("/sign-up", fields...).is(200)
	second.post("/sign-up", fields...).is(200).has("Sign out")
}

func TestAFormWaitsForItsOwner(t *testing.T) {
	t.Parallel()
	site, countRows := startCounted(t)
	browser := signedIn(t, site, "ada", access.Instructor)
	site.AddUser(t, "eve", access.Instructor)
	site.AddUser(t, "sam", access.Student)
	const title = `Algorithms <b>&"</b>`
	fields := browser.get("/courses").token("slug", "cs1", "title", title, "time_zone", "Europe/Oslo")
	browser.post("/sign-out", fields...)

	held := browser.post("/courses", fields...).is(401).has("Your sign-in has ended").lacks("<b>")
	held = browser.post("/courses", held.heldFields("owner_username", "ada", "owner_password", "not it")...).is(401).lacks("not it")
	held = browser.post("/courses", held.heldFields("owner_username", "eve", "owner_password", webtest.Password)...).
		is(403).has("account eve did not fill").lacks("Sign out")
	for _, other := range []string{"eve", "sam"} {
		browser.signIn(other, webtest.Password)
		held = browser.post("/courses", held.heldFields()...).is(403).has("now signed in as " + other)
	}
	if count := countRows("courses"); count != 0 {
		t.Fatalf("%d courses were made without the form's owner", count)
	}
	browser.post("/courses", held.heldFields("owner_username", "ada", "owner_password", webtest.Password)...).
		is(200).has("Algorithms &lt;b&gt;&amp;&#34;&lt;/b&gt;", "Account of </span>ada")
}

func TestAPasswordIsNeverHandedBack(t *testing.T) {
	t.Parallel()
	ada := signedIn(t, webtest.Start(t), "ada", access.Student)
	fields := ada.get("/account").token("password", "a new secret phrase")
	ada.post("/sign-out")
	ada.post("/account/password", fields...).at("/sign-in").lacks("secret phrase")
}

func TestErrorsCallFieldsByTheirLabels(t *testing.T) {
	t.Parallel()
	ada := signedIn(t, webtest.Start(t), "ada", access.Instructor)
	refused := ada.post("/courses", "slug", "CS 1", "title", "Algorithms", "time_zone", "UTC").is(422).lacks("Slug must")
	if messages := refused.all(`>(“Short name” must be)`); len(messages) != 2 {
		refused.fail("want the label above the form and beside the field, got %q", messages)
	}
}
