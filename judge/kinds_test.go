package judge_test

import _ "gavel/judge/kinds" // registers them for the tests in package judge
