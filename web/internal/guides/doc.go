// Package guides holds only the test that runs the examples in docs. To cover a guide, add it to the list in guides_test.go.
//
// Each guide gets a fresh site with a Python worker, and one bash. Every code block must be one of these:
//
//	```sh            is run, and fails if a command or a request does
//	```sh refused    is run, and must fail
//	```json          is what the sh block before it prints, value by value; an object may leave fields out
//	```text          is what the sh block before it prints
//	```KIND NAME     is saved as the file NAME, which a later sh block must name
//
// In an answer, … stands for any text, "…" for any value but null, and a list's last "…" for any more items.
// TOKEN=… and GAVEL_TOKEN hold an administrator's token, and GAVEL_URL the site's address. Whatever host curl is given,
// it reaches the site. Port 9000 becomes a free one.
package guides
