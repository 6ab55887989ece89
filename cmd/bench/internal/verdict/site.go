package verdict

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"gavel/cmd/internal/rig"
)

// site is a Gavel server with its default settings.
type site struct{ admin, student rig.Client }

func openSite(ctx context.Context, r *rig.Rig, languages []string) (s site, err error) {
	server, err := r.Serve(ctx, "--languages="+strings.Join(languages, ","))
	if err != nil {
		return s, err
	}
	s.admin = r.Admin(server.URL)
	if s.student, err = s.admin.AddUser(ctx, "student", "student", ""); err != nil {
		return s, err
	}
	return s, s.admin.AwaitLanguages(ctx, languages...)
}

func (s site) publish(ctx context.Context, kind, language, extension string, tests []test) (slug string, err error) {
	zip, err := problemPackage(kind, language, extension, tests)
	if err != nil {
		return "", err
	}
	slug = kind + "-" + language
	return slug, s.check(ctx, slug, "/problems/import?wait=60&slug="+slug, zip)
}

// check makes a request that ends in a problem's being published.
func (s site) check(ctx context.Context, slug, path string, body any) error {
	var check struct {
		Published bool
		Checks    []struct{ Level, Message string }
	}
	err := s.admin.Call(ctx, http.MethodPost, path, body, &check)
	if err == nil && !check.Published {
		err = fmt.Errorf("%s was not published within a minute: %v", slug, check.Checks)
	}
	return err
}

// judge times one request, which is answered once the verdict is stored.
func (s site) judge(ctx context.Context, slug, language, source string, tests int) (time.Duration, error) {
	var submission struct {
		Verdict       string
		Passed        int
		CompileOutput string `json:"compile_output"`
	}
	began := time.Now()
	err := s.student.Call(ctx, http.MethodPost, "/submissions?wait=60",
		map[string]string{"problem": slug, "language": language, "source": source}, &submission)
	if err == nil && (submission.Verdict != "accepted" || submission.Passed != tests) {
		err = fmt.Errorf("a right solution of %s got %+v", slug, submission)
	}
	return time.Since(began), err
}
