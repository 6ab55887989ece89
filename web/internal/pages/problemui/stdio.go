package problemui

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"gavel/problems/filestore"
	"gavel/web/internal/app/catalog"
)

// Routes below a problem's address.
const (
	ImageRoute      = "/image"
	AttachmentRoute = "/attachment"
	PDFRoute        = "/statement.pdf"
)

// assetURL names the version, so that an assignment shows the files of the one that it pins.
func assetURL(version catalog.Version, route, name string) *url.URL {
	query := url.Values{"version": {strconv.Itoa(version.Number)}}
	if name != "" {
		query.Set("name", name)
	}
	return &url.URL{Path: Path(version.Slug) + route, RawQuery: query.Encode()}
}

func imageURLs(version catalog.Version) map[string]url.URL {
	urls := map[string]url.URL{}
	for _, image := range version.Images {
		urls[image.Name] = *assetURL(version, ImageRoute, image.Name)
	}
	return urls
}

// commandLine quotes the arguments that a reader could take for several or none.
func commandLine(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		if words[i] = arg; arg == "" || strings.ContainsAny(arg, " \t\n\"'") {
			words[i] = strconv.Quote(arg)
		}
	}
	return strings.Join(words, " ")
}

func startOf(file filestore.File) string {
	if int64(len(file.Head)) < file.Size {
		return file.Head + "…"
	}
	return file.Head
}

// turn is what one side of a dialogue says before the other speaks.
type turn struct {
	isJudge bool
	lines   []string
}

func turnsOf(dialogue string) (turns []turn) {
	for line := range strings.Lines(dialogue) {
		if line[0] != '<' && line[0] != '>' {
			continue
		}
		if isJudge := line[0] == '<'; len(turns) == 0 || turns[len(turns)-1].isJudge != isJudge {
			turns = append(turns, turn{isJudge: isJudge})
		}
		last := &turns[len(turns)-1]
		last.lines = append(last.lines, strings.TrimRight(line[1:], "\r\n"))
	}
	return turns
}

var licences = map[string]string{
	"public domain": "Public domain", "cc0": "CC0", "cc by": "CC BY", "cc by-sa": "CC BY-SA",
	"educational": "Free for educational use", "permission": "Used with permission",
}

func licenceName(licence string) string {
	if licence == "unknown" {
		return ""
	}
	return cmp.Or(licences[licence], licence)
}
