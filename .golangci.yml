version: "2"

run:
  # Several clones may be linted at once on one machine.
  allow-parallel-runners: true

linters:
  default: standard
  disable:
    - govet # make lint runs go vet itself
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - gosec
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        echo-stays-in-web:
          files: ["$all", "!**/web/**/*.go", "!**/web/*.go"]
          deny:
            - pkg: github.com/labstack/echo
              desc: only web knows the HTTP framework
    errcheck:
      # Closing a reader or a connection has no error worth handling. Files that were written check theirs.
      exclude-functions:
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (net.Listener).Close
        - (*os.File).Close
        - (*github.com/jackc/pgx/v5.Conn).Close
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^testing\.(T|TB|common)\.Skip(f|Now)?$
          msg: tests set up what they need and never skip
    gocognit:
      min-complexity: 30
    gosec:
      excludes:
        - G104 # errcheck's job
        - G115 # flags every integer conversion, bounded or not
        - G204 # running programs is what a judge does; arguments are arrays, never shell text
        - G304 # operators name files and folders
        - G404 # test inputs are seeded on purpose; secrets use crypto/rand
    nolintlint:
      require-explanation: true
      require-specific: true
    usetesting:
      # Clean-up functions run after t.Context has ended.
      context-background: false
  exclusions:
    generated: lax
    presets: [comments]
    rules:
      - path: _test\.go$
        linters: [bodyclose, gocognit, gosec, noctx, unparam]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
