package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/cmd/internal/apiclient"
	"gavel/cmd/internal/remote"
	"gavel/cmd/internal/report"
	"gavel/judge"
	"gavel/problems/formats/assignment"
	"gavel/problems/formats/icpc"
)

type problemPushCommand struct {
	Path     string       `arg:"" help:"A package or an assignment: a folder or a zip."`
	Slug     string       `env:"-" placeholder:"SLUG" help:"The problem's slug. By default the name of the folder or the zip."`
	Course   string       `placeholder:"SLUG" help:"Make a new problem private to this course."`
	Encoding string       `env:"-" placeholder:"NAME" help:"The encoding of the package's texts that are not UTF-8, such as windows-1252."`
	Only     onlyCodeFlag `embed:""`
	Remote   remoteFlags  `embed:""`
}

func (problemPushCommand) Help() string {
	return "GAVEL_TOKEN holds an instructor's token with the scopes read and teach. Pushing again makes a new version, " +
		"or none if nothing changed. To replace a problem that was last changed on the site, give --slug. The exit status is 0 only if the package is published, " +
		"or is an autograder that waits as a draft."
}

func (c problemPushCommand) Run() error {
	server, err := c.Remote.connect()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	check, err := c.push(ctx, server)
	if err != nil {
		return errors.New(report.Safe(err.Error())) // it may quote the server
	}
	fmt.Print(describeImport(check))
	page := server.URL + "/problems/" + check.Slug
	switch {
	case !check.Published && !slices.ContainsFunc(check.Checks, func(c apiclient.PublicationCheck) bool { return c.Level == string(judge.Failed) }):
		fmt.Println(report.Safe(fmt.Sprintf("Version %d is a draft. Publish it at %s/publish", check.Version, page)))
	case !check.Published:
		return errors.New(report.Safe(fmt.Sprintf("version %d was stored, but not published: %s", check.Version, page)))
	case orZero(check.Unchanged):
		fmt.Println(report.Safe(fmt.Sprintf("Nothing changed. Version %d is published: %s", check.Version, page)))
	default:
		fmt.Println(report.Safe(fmt.Sprintf("Published version %d: %s", check.Version, page)))
	}
	return nil
}

func (c problemPushCommand) push(ctx context.Context, server *remote.Server) (check apiclient.Publication, err error) {
	zip, err := os.CreateTemp("", "gavel-push-")
	if err != nil {
		return check, err
	}
	defer func() { _ = os.Remove(zip.Name()) }() // a leftover is no reason to fail
	defer zip.Close()
	if err := icpc.ZipFolder(zip, c.Path); err != nil {
		return check, err
	}
	size, err := zip.Seek(0, io.SeekCurrent)
	if err != nil {
		return check, err
	}
	progress := report.NewProgress(os.Stderr)
	defer progress.Clear()
	server.Retrying = func(cause error) { progress.Stage("Trying again: %v", cause) }
	progress.Stage("Uploading %.1f MB", float64(size)/(1<<20))
	if check, err = server.Push(ctx, c.target(ctx), io.NewSectionReader(zip, 0, size)); err != nil {
		return check, err
	}
	check, err = server.FollowCheck(ctx, check, func(now apiclient.Publication) {
		if now.QueuePosition != nil {
			progress.Stage("Queued at position %d", *now.QueuePosition)
		} else {
			progress.Stage("Checking, step %d", orZero(now.Done)+1)
		}
	})
	if err != nil && ctx.Err() != nil {
		err = errInterrupted
	}
	if err != nil {
		return check, fmt.Errorf("%w\nThe import stands, and is published if it passes its check", err)
	}
	return check, nil
}

// target takes the slug from the package's name, unless one is given.
func (c problemPushCommand) target(ctx context.Context) remote.PushTarget {
	target := remote.PushTarget{Slug: c.Slug, Course: c.Course, Encoding: c.Encoding, Code: c.Only.Code}
	if c.Slug != "" {
		return target
	}
	// An export is named without the hyphens of its slug.
	name := slugOfPath(c.Path)
	if stated := icpc.StatedSlug(ctx, c.Path); icpc.ShortName(stated) == name || stated == name {
		target.Slug = stated
	} else {
		target.Slug, target.OnlyImported = name, true
	}
	return target
}

var (
	archiveEnding = regexp.MustCompile(`\.(zip|kpp)$`)
	notInSlug     = regexp.MustCompile(`[^a-z0-9]+`)
)

func slugOfPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name := archiveEnding.ReplaceAllString(strings.ToLower(filepath.Base(path)), "")
	return strings.Trim(notInSlug.ReplaceAllString(name, "-"), "-")
}

func describeImport(check apiclient.Publication) string {
	var text strings.Builder
	for _, file := range orZero(check.Files) {
		text.WriteString(report.Taken(icpc.Taken{Path: file.Path, Role: assignment.Role(file.Role), Name: orZero(file.Name), Reason: orZero(file.Reason)}))
	}
	for _, skipped := range check.Skipped {
		fmt.Fprintf(&text, "skipped  %s: %s\n", skipped.Path, skipped.Reason)
	}
	for _, c := range check.Checks {
		fmt.Fprintf(&text, "%-8s %s: %s\n", c.Level, c.Name, c.Message)
	}
	return report.Safe(text.String())
}
