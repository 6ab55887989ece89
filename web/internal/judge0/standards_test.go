package judge0_test

import (
	"fmt"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func TestEachIDCompilesAsJudge0Does(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "c", "cpp", "rust")
	c := client{T: t, site: site, token: site.AddUser(t, "ada", access.Instructor).Token}
	const (
		unmarked = "#ifdef ONLINE_JUDGE\n#error Judge0 does not define it\n#endif\n"
		inC      = unmarked + "#include <stdio.h>\nint main() { printf(\"%ld\", __STDC_VERSION__); }"
		inCPP    = unmarked + "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }"
		// Later standards have taken these names.
		oldCPP = "#include <bits/stdc++.h>\nusing namespace std;\nint size = 1, data[2], byte, requires;\n" +
			"int main() { vector<int> v; v.reserve(1); v[0] = size + data[0] + byte + requires; cout << v[0]; }"
	)
	for _, row := range []struct {
		id                    int
		options, source, want string
	}{
		{48, "", inC, "201112"},
		{50, "", inC, "201710"},
		{52, "", inCPP, "201402"},
		{54, "", oldCPP, "1"},
		{54, "-std=c++17", inCPP, "201703"},
		{105, "", inCPP, "201703"},
		{73, "", `fn main() { let async = 2015; print!("{}", async) }`, "2015"},
		{73, "", `fn main() { print!("{}", u16::try_from(2021).unwrap()) }`, "2021"},
	} {
		c.send("POST /submissions?wait=true", python(row.source, "language_id", row.id, "compiler_options", row.options)).
			has(201, fmt.Sprintf(`{"stdout": %q}`, row.want))
	}
}
