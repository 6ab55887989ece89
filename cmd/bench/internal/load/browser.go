package load

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/sync/errgroup"

	"gavel/cmd/internal/rig"
)

var submissionLink = regexp.MustCompile(`/submissions/([0-9a-f-]{36})`)

// browser is somebody who has signed in to the pages.
type browser struct {
	site   string
	client *http.Client
}

func signIn(ctx context.Context, site, username string) (*browser, error) {
	jar, err := cookiejar.New(nil)
	if err != nil {
		return nil, err
	}
	b := &browser{site, &http.Client{Transport: rig.HTTP.Transport, Jar: jar}}
	_, err = b.send(ctx, "/sign-in", url.Values{"username": {username}, "password": {password}}, false)
	// A page that asked for the password again would be a success too.
	b.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return b, err
}

// signInClass has all the students sign in at the same moment.
func signInClass(ctx context.Context, site string, students int) ([]*browser, error) {
	class := make([]*browser, students)
	var signing errgroup.Group
	for i := range class {
		signing.Go(func() (err error) {
			class[i], err = signIn(ctx, site, studentName(i))
			return err
		})
	}
	return class, signing.Wait()
}

// get reads a page, or a stream of events to its end.
func (b *browser) get(ctx context.Context, path string) (string, error) {
	return b.send(ctx, path, nil, false)
}

// submit hands a program in as the editor's script does, and returns the submission's ID.
func (b *browser) submit(ctx context.Context, p *program) (string, error) {
	form := url.Values{"language": {p.language}, "source": {p.source()}, "nonce": {rand.Text()}}
	fragment, err := b.send(ctx, assignmentPath+"/problems/"+problem+"/code", form, true)
	if err != nil {
		return "", err
	}
	link := submissionLink.FindStringSubmatch(fragment)
	if link == nil {
		return "", fmt.Errorf("the editor's answer names no submission: %s", fragment)
	}
	return link[1], nil
}

func (b *browser) send(ctx context.Context, path string, form url.Values, asFragment bool) (string, error) {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, b.site+path, strings.NewReader(form.Encode()))
	if err != nil {
		return "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if asFragment {
		request.Header.Set("Gavel-Fragment", "1")
	}
	response, err := b.client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s %s: %s", method, path, response.Status)
	}
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
