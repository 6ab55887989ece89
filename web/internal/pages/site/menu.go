package site

import (
	"slices"
	"strings"

	"gavel/web/internal/app/access"
	"gavel/web/internal/pages/ui"
)

type menuEntry struct {
	label, path string
	role        access.Role
}

var (
	mainMenu = []menuEntry{
		{"Courses", "/courses", access.Student},
		{"Problems", "/problems", access.Student},
		{"Submissions", "/submissions", access.Student},
	}
	// These share one entry of the main menu, so that it fits a phone's line, and are tabs above each other's pages.
	manageMenu = []menuEntry{
		{"Users", "/users", access.Admin},
		{"Workers", "/workers", access.Admin},
		{"Audit", "/audit", access.Instructor},
		{"Webhooks", "/webhooks", access.Instructor},
	}
)

func menusFor(actor access.Actor, path string) (menu, tabs []ui.Link) {
	menu, manage := linksFor(mainMenu, actor, path), linksFor(manageMenu, actor, path)
	if len(manage) == 0 {
		return menu, nil
	}
	if slices.ContainsFunc(manage, func(link ui.Link) bool { return link.Current }) {
		tabs = manage
	}
	return append(menu, ui.Link{Label: "Manage", URL: manage[0].URL, Current: tabs != nil}), tabs
}

func linksFor(entries []menuEntry, actor access.Actor, path string) (links []ui.Link) {
	for _, entry := range entries {
		if actor.Is(entry.role) {
			links = append(links, ui.Link{Label: entry.label, URL: entry.path, Current: strings.HasPrefix(path, entry.path)})
		}
	}
	return links
}
