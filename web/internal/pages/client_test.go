package pages_test

import (
	"archive/zip"
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/problems/builtin"
	"gavel/problems/signatures"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// client uses the pages over plain HTTP. It keeps cookies and follows redirects.
type client struct {
	t    *testing.T
	site *webtest.Site
	http *http.Client
}

func visitor(t *testing.T, site *webtest.Site) client {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	return client{t, site, &http.Client{Jar: jar}}
}

func signedIn(t *testing.T, site *webtest.Site, username string, role access.Role) client {
	t.Helper()
	site.AddUser(t, username, role)
	c := visitor(t, site)
	c.signIn(username, webtest.Password).is(200).at("/problems")
	return c
}

func (c client) signIn(username, password string) page {
	c.t.Helper()
	return c.post("/sign-in", "username", username, "password", password)
}

func (c client) answerNim(n, answer string) page {
	c.t.Helper()
	return c.post("/problems/nim-game/answer", "input.n", n, "answer", answer)
}

func (c client) get(path string) page {
	c.t.Helper()
	return c.read(c.http.Get(c.site.URL + path))
}

// post sends a form of names and values in turn.
func (c client) post(path string, fields ...string) page {
	c.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return c.read(c.http.PostForm(c.site.URL+path, form))
}

type sentFile struct{ field, name, content string }

// send is post for a multipart form, whose files go last.
func (c client) send(path string, fields []string, files ...sentFile) page {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		must(c.t, form.WriteField(fields[i], fields[i+1]))
	}
	for _, file := range files {
		part, err := form.CreateFormFile(file.field, file.name)
		must(c.t, err)
		_, err = io.WriteString(part, file.content)
		must(c.t, err)
	}
	must(c.t, form.Close())
	return c.read(c.http.Post(c.site.URL+path, form.FormDataContentType(), &body))
}

func zipOf(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, err := archive.Create(name)
		must(t, err)
		_, err = io.WriteString(file, text)
		must(t, err)
	}
	must(t, archive.Close())
	return data.Bytes()
}

func (c client) read(response *http.Response, err error) page {
	c.t.Helper()
	must(c.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(c.t, err)
	return page{c.t, response, response.Request.URL.Path, string(body)}
}

type page struct {
	t *testing.T
	*http.Response
	path, html string
}

func (p page) fail(format string, args ...any) {
	p.t.Helper()
	_, content, _ := strings.Cut(p.html, "<main")
	p.t.Fatalf("%s: "+format+"\n%.3000s", append(append([]any{p.path}, args...), content)...)
}

func (p page) is(status int) page {
	p.t.Helper()
	if p.StatusCode != status {
		p.fail("status %d, want %d", p.StatusCode, status)
	}
	return p
}

func (p page) at(path string) page {
	p.t.Helper()
	if p.path != path {
		p.fail("want to be at %s", path)
	}
	return p
}

func (p page) has(texts ...string) page {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.html, text) {
			p.fail("lacks %q", text)
		}
	}
	return p
}

func (p page) lacks(texts ...string) page {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.html, text) {
			p.fail("holds %q", text)
		}
	}
	return p
}

// all returns the first group of every match, unescaped.
func (p page) all(pattern string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(p.html, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (p page) find(pattern string) string {
	p.t.Helper()
	found := p.all(pattern)
	if len(found) == 0 {
		p.fail("nothing matches %s", pattern)
	}
	return found[0]
}

// solve answers a question as a page shows it.
func solve(t *testing.T, slug, question string) string {
	t.Helper()
	definition, _ := builtin.Find(slug)
	input, err := definition.Problem.Signature.ParseInput(question)
	must(t, err)
	answers, err := (*judge.Machine)(nil).Load(definition.Problem).Solve(t.Context(), []signatures.Input{input})
	must(t, err)
	return signatures.Format(answers[0])
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
