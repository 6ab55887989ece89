package cpp

import (
	"regexp"
	"strings"
)

// leftOutNames are the public names of what support/abridged.h leaves out, a line for each part.
var leftOutNames = strings.Fields(`
	any any_cast make_any bad_any_cast
	\w*atomic\w* _Atomic ATOMIC_\w+ memory_order\w*
	barrier latch \w+_semaphore
	(assoc_|sph_)?(laguerre|legendre)[fl]? beta[fl]? (comp_)?ellint_\w+ (cyl|sph)_(bessel|neumann)\w* (expint|hermite|riemann_zeta)[fl]? airy_\w+ (conf_)?hyperg[fl]?
	condition_variable\w* cv_status notify_all_at_thread_exit
	filesystem
	(shared_)?future\w* promise async launch packaged_task
	pmr
	\w*mutex \w+_lock(_t)? lock lock_guard call_once once_flag
	w?regex\w* basic_regex w?[cs](sub_)?match w?[cs]regex_\w+ sub_match match_results
	(no)?stop(state\w*|_token|_source|_callback)
	\w*syncbuf \w*osyncstream (no)?emit_on_flush flush_emit
	j?thread this_thread
	valarray g?slice(_array)? (mask|indirect)_array
	to_wstring wstring wchar_t wcsto\w+ v\w*wscanf`)

// missesLibrary matches code that may need the whole library, as the system has it. That includes code
// with a specialisation, which must come before the template is instantiated.
var missesLibrary = regexp.MustCompile(`\b(` + strings.Join(leftOutNames, "|") + `)\b|\btemplate\s*<\s*>|\bsto\w+\s*\(\s*L\b`)
