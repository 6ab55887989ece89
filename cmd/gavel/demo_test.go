package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
)

// demo runs gavel demo until its course is complete. Its data goes into the folder scratch.
func (o operator) demo(scratch string, args ...string) *server {
	o.t.Helper()
	// It must not touch the database of a real site.
	o = o.with("TMPDIR="+scratch, "DATABASE_URL=postgres:///real?host="+o.home)
	s, stdout := o.start(append([]string{"demo", "--port=0"}, args...))
	for lines := bufio.NewScanner(stdout); !strings.Contains(s.banner, "\nThe sample course") && lines.Scan(); {
		s.banner += lines.Text() + "\n"
	}
	if !strings.Contains(s.banner, "The sample course is complete") {
		_ = s.cmd.Cancel()
		o.t.Fatalf("gavel demo: %v\n%s%s", s.cmd.Wait(), s.banner, s.log)
	}
	s.url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(s.banner)
	return s
}

// signIn uses a printed password, and returns a function that reads pages as that user.
func (s *server) signIn(username string) func(path string) string {
	password := regexp.MustCompile(`(?m)^ +` + username + ` +(\S+)$`).FindStringSubmatch(s.banner)[1]
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar}
	read := func(response *http.Response, err error) string {
		s.t.Helper()
		must(s.t, err)
		defer response.Body.Close()
		page, err := io.ReadAll(response.Body)
		must(s.t, err)
		if response.StatusCode != http.StatusOK || !strings.Contains(string(page), "are made up") {
			s.t.Fatalf("%s: %s, want a page marked as made up:\n%s", response.Request.URL, response.Status, page)
		}
		return string(page)
	}
	read(client.PostForm(s.url+"/sign-in", url.Values{"username": {username}, "password": {password}}))
	return func(path string) string { return read(client.Get(s.url + path)) }
}

func TestDemo(t *testing.T) {
	t.Parallel()
	scratch := newOperator(t).home
	s := newOperator(t).demo(scratch)
	instructor, student := s.signIn("instructor"), s.signIn("student01")
	wantText(t, instructor("/courses/sample-101/gradebook"), "Sample Student 20", "week-1", "week-2", "week-3", "exam")
	for verdict, label := range map[string]string{"accepted": "Accepted", "wrong_answer": "Wrong answer", "runtime_error": "Runtime error"} {
		wantText(t, instructor("/submissions?problem=longest-climb&verdict="+verdict), ">student", label)
	}
	wantText(t, instructor("/courses/sample-101/assignments/week-3/problems/longest-climb/rejudges"), "level ground")
	for _, problem := range []string{"count-vowels", "ticket-price", "shopping-basket", "loans-per-reader"} {
		wantText(t, instructor("/submissions?problem="+problem+"&verdict=accepted"), ">student02", ">student03")
		wantText(t, instructor("/submissions?problem="+problem+"&verdict=wrong_answer"), ">student01", ">student02")
	}
	wantText(t, student("/"), "Take-home exam")
	wantText(t, student("/courses/sample-101/gradebook"), "late")

	s.pressCtrlC()
	s.wantExit(0)
	if left, err := os.ReadDir(scratch); err != nil || len(left) > 0 {
		t.Errorf("the demo left %v behind (%v)", left, err)
	}
}

func TestDemoWithoutJudging(t *testing.T) {
	t.Parallel()
	s := newOperator(t).demo(newOperator(t).home, "--workers=0")
	wantText(t, s.banner, "answer sheets only")
	wantText(t, s.signIn("instructor")("/submissions"), ">student", "New 21 Game")
}
