package spreadsheet

import "testing"

func TestFormulasStayText(t *testing.T) {
	got := string(CSV([][]string{{"=1+1", " +x", "-x", "@x", "\tx", "＝x"}, {"Zoë", "", "007", "a=b", `Doe, "J"`}}))
	want := "'=1+1,' +x,'-x,'@x,'\tx,'＝x\r\nZoë,,007,a=b,\"Doe, \"\"J\"\"\"\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
