package java

import "testing"

func TestWithoutPackage(t *testing.T) {
	for source, want := range map[string]string{
		"package a.b;\nclass S {}":                 "\nclass S {}",
		"/** package x; **/ // y\npackage\n a;int": "/** package x; **/ // y\n\nint",
		"// package a;\nclass S {}":                "// package a;\nclass S {}",
		"/**/ class S { /* */ package a; }":        "/**/ class S { /* */ package a; }",
	} {
		if got := string(withoutPackage([]byte(source))); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}
