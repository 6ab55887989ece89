package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const oldestVersion = 14

// packagedDirs are where packages put the server's programs when they keep them off PATH.
var packagedDirs = []string{
	"/usr/lib/postgresql/*/bin",                          // Debian, Ubuntu
	"/usr/pgsql-*/bin",                                   // Fedora and RHEL, from the Postgres project
	"/usr/lib*/pgsql/postgresql-*/bin",                   // Fedora's and RHEL's previous version
	"/usr/lib*/postgresql*/bin",                          // openSUSE, Gentoo
	"/usr/libexec/postgresql*",                           // Alpine
	"/opt/pgsql-*/bin",                                   // Arch's previous version
	"/usr/local/pgsql/bin",                               // built from source
	"/opt/homebrew/opt/postgresql*/bin",                  // Homebrew on Apple silicon
	"/usr/local/opt/postgresql*/bin",                     // Homebrew on Intel
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",     // Homebrew on Linux
	"/opt/local/lib/postgresql*/bin",                     // MacPorts
	"/Applications/Postgres.app/Contents/Versions/*/bin", // Postgres.app
}

// Only the version that wrote the data can read it, so every way forward starts with that.
const otherVersionSteps = `it was written by Postgres %[1]d, which is not installed (versions found: %[2]v). Nothing was changed.
Install Postgres %[1]d, which can stand beside other versions, and Gavel opens the data again. One of these does that:
    apt install postgresql-%[1]d    (from apt.postgresql.org, if your release has dropped it)
    brew install postgresql@%[1]d
    micromamba create -p /opt/pgsql-%[1]d -c conda-forge postgresql=%[1]d
Then, to move the data to the newer version, run these with Gavel stopped and DIR as this data folder:
    gavel backup --data-dir DIR DIR/upgrade.backup
    mv DIR/postgres DIR/postgres-%[1]d
    gavel restore --data-dir DIR DIR/upgrade.backup
The last takes the first Postgres on PATH, or else the newest installed. Once all is well, delete postgres-%[1]d and upgrade.backup`

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// installation is a folder that holds postgres and initdb.
type installation struct {
	dir     string
	version int // major
}

func (i installation) program(name string) string { return filepath.Join(i.dir, name) }

// findInstallations lists those on PATH, in its order, then the packaged ones, newest first.
func findInstallations(ctx context.Context) []installation {
	var dirs []string
	for _, pattern := range packagedDirs {
		matches, _ := filepath.Glob(pattern) // The patterns are well formed.
		dirs = append(dirs, matches...)
	}
	packaged := inspect(ctx, dirs)
	slices.SortStableFunc(packaged, func(a, b installation) int { return b.version - a.version })
	return append(inspect(ctx, filepath.SplitList(os.Getenv("PATH"))), packaged...)
}

func inspect(ctx context.Context, dirs []string) []installation {
	var found []installation
	for _, dir := range dirs {
		candidate := installation{dir: dir}
		if _, err := os.Stat(candidate.program("initdb")); err != nil || !filepath.IsAbs(dir) {
			continue
		}
		output, err := exec.CommandContext(ctx, candidate.program("postgres"), "--version").Output()
		if match := versionPattern.FindSubmatch(output); err == nil && match != nil {
			candidate.version, _ = strconv.Atoi(string(match[1])) // Digits only.
			found = append(found, candidate)
		}
	}
	return found
}

// chooseInstallation picks the one that can open data of the given major version, where 0 stands for no data yet.
func chooseInstallation(found []installation, dataVersion int) (installation, error) {
	var versions []int
	for _, candidate := range found {
		if candidate.version == dataVersion || dataVersion == 0 && candidate.version >= oldestVersion {
			return candidate, nil
		}
		versions = append(versions, candidate.version)
	}
	slices.Sort(versions)
	versions = slices.Compact(versions)

	const remedy = "install the server (apt install postgresql, dnf install postgresql-server, brew install postgresql@17), " +
		"put its bin folder on PATH, or set DATABASE_URL to use a server elsewhere"
	switch {
	case dataVersion != 0:
		return installation{}, fmt.Errorf(otherVersionSteps, dataVersion, versions)
	case len(found) == 0:
		return installation{}, errors.New("no Postgres server is installed: " + remedy)
	default:
		return installation{}, fmt.Errorf("no Postgres %d or later is installed (versions found: %v): %s", oldestVersion, versions, remedy)
	}
}
