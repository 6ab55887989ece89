package roster

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"gavel/web/internal/app/fault"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) string { return string(must(os.ReadFile("testdata/" + name + ".csv"))) }

func describe(p Person) string {
	return strings.Join([]string{p.Name(), p.Username(), p.Email, p.StudentID, p.CanvasID}, "|")
}

func TestExportsAreReadAsTheyAre(t *testing.T) {
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(sample("blackboard"), ",", "\t")))
	semicolons := strings.NewReplacer(", ", ", ", ",", ";", ".50", ",50", "Manual Posting", "Muted").Replace(sample("canvas"))
	translated := strings.NewReplacer("Points Possible", "Mögliche Punkte", "Student, Test", "Teststudent").Replace(sample("canvas"))
	const inCanvas, inMoodle = "Zoë Müller|zmuller||0012345|101", "Zoë Müller|zmuller@example.edu|zmuller@example.edu||"
	for _, c := range []struct{ format, file, first string }{
		{"Canvas", sample("canvas"), inCanvas},
		{"Canvas", "\ufeff" + semicolons, inCanvas},
		{"Canvas", translated, inCanvas},
		{"Moodle", "\ufeff" + sample("moodle"), inMoodle},
		{"Moodle", strings.ReplaceAll(sample("moodle"), ",", ":"), inMoodle},
		{"Blackboard", utf16, "Zoë Müller|zmuller||0012345|"},
		{"Brightspace", sample("brightspace"), "Zoë Müller|zmuller|zmuller@example.edu|0012345|"},
	} {
		file, err := Read([]byte(c.file), Options{})
		var names []string
		for _, entry := range file.Entries {
			names = append(names, entry.Name())
		}
		if err != nil || file.Format != c.format || !slices.Equal(names, []string{"Zoë Müller", "Sean O'Neil Jr.", "Ada Student"}) || describe(file.Entries[0].Person) != c.first {
			t.Errorf("%q:\n%+v, %v", c.file, file, err)
		}
	}
}

func TestOneStudent(t *testing.T) {
	const canvasHeader = "Student,ID,SIS User ID,SIS Login ID,Section\n"
	for file, want := range map[string]string{
		canvasHeader + `"=""=Doe, Jo""",1,,jo,A`:                     "Jo =Doe|jo|||1",
		canvasHeader + `"Student, Test",1,007,ts,A`:                  "Test Student|ts||007|1",
		"Section 2\n\nE-Mail;Full name\nJo <JO@x.edu>;Jo  Doe, Jr.":  "Jo Doe Jr.|jo@x.edu|JO@x.edu||",
		"name,login\n\"Jo Doe (she, her)\",jo":                       "Jo Doe (she, her)|jo|||",
		"name,login\n\"Doe (Li), Jo (she, her)\",jo":                 "Jo (she, her) Doe (Li)|jo|||",
		"name,login\n\"=SUM(1,2)\",jo":                               "=SUM(1,2)|jo|||",
		"Vorname,Name,Matrikelnummer\nZoe\u0308,Li,'007":             "Zoë Li|007||007|",
		"Name,Preferred name,Student #\n\"Doe, Jo\",,\"1,234\"":      "Jo Doe|1234||1234|",
		"Name,Preferred name,Login\nRobert Doe,Bob,rd":               "Robert Doe|rd|||",
		"id,name,email\n7,Jo,o’j@x.edu\nTotal,,":                     "Jo|oj@x.edu|o'j@x.edu|7|",
		"email\njo@x.edu\nemail\njo@x.edu":                           "|jo@x.edu|jo@x.edu||",
		"name,login,role\nJo,jo,Student\nProf,prof,Teacher":          "Jo|jo|||",
		"ID,Student ID,Name,Email\n1,007,Jo,N/A":                     "Jo|007||007|",
		"name,email\nJo,jo@x.edu,a note beyond the header's columns": "Jo|jo@x.edu|jo@x.edu||",
	} {
		got, err := Read([]byte(file), Options{})
		if err != nil || len(got.Entries) != 1 || describe(got.Entries[0].Person) != want {
			t.Errorf("%q: %+v, %v; want %s", file, got.Entries, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                                    "empty",
		"Jo,jo@x.edu":                         "no header row",
		"name\nJo":                            "no column tells students apart",
		"name,email":                          "no student",
		"name,email,e-mail\nJo,a@x.y,b@x.y":   `line 1: columns 2 ("email") and 3 ("e-mail")`,
		"name,login\nDoe, Jo,jo":              "line 2: the row has 3 cells",
		"name,email\nJo,jo at x":              "line 2: the email",
		"name,login\nJo,jo doe":               "line 2: the login",
		"name,email\nJo,":                     `line 2: "Jo" has no login`,
		"name,id\nJo,1.23E+08":                "line 2: a spreadsheet has rounded",
		"name,email\nJo,a@x.edu\nAl,A@x.edu":  "line 3: the email \"a@x.edu\" is also on line 2",
		"name,email\nJo\x00,a@x.edu\nAl,b@xy": "control byte",
	} {
		if _, err := Read([]byte(file), Options{}); err == nil || fault.From(err).Code != fault.Invalid || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %s", file, err, want)
		}
	}
	nameless := []byte("name,email\n")
	for i := range 300 {
		nameless = fmt.Appendf(nameless, ",s%d@x.edu\n", i)
	}
	_, err := Read(nameless, Options{})
	if details := fault.From(err).Details; len(details) != 300 || details[299].Line != 301 {
		t.Errorf("%d faults: %v", len(details), err)
	}
}

func TestWorkbookWithTwoLists(t *testing.T) {
	book := excelize.NewFile()
	must(book.NewSheet("Dropped"))
	padded := must(book.NewStyle(&excelize.Style{CustomNumFmt: new("00000")}))
	for i, sheet := range book.GetSheetList() {
		must(0, book.SetSheetRow(sheet, "A1", &[]any{"Name", "Student ID"}))
		must(0, book.SetSheetRow(sheet, "A2", &[]any{"Zoë", 7 + i}))
		must(0, book.SetCellStyle(sheet, "B2", "B2", padded))
	}
	data := must(book.WriteToBuffer()).Bytes()
	if _, err := Read(data, Options{}); err == nil || !strings.Contains(err.Error(), `"Sheet1", "Dropped"`) {
		t.Errorf("no sheet chosen: %v", err)
	}
	if got := must(Read(data, Options{Sheet: "dropped"})).Entries[0]; got.StudentID != "00008" {
		t.Errorf("read %+v", got)
	}
}

func TestUnknownColumnsAreNamedAndCanBeChosen(t *testing.T) {
	for _, c := range []struct {
		file         string
		choices      []Choice
		want, unread string
	}{
		{"Name,Email,Tutor group\nJo,jo@x.edu,T3", nil, "Jo|jo@x.edu|jo@x.edu|||", "3 Tutor group;"},
		{"Name,Email,Tutor group\nJo,jo@x.edu,T3", []Choice{{"tutor GROUP", "section"}}, "Jo|jo@x.edu|jo@x.edu|||T3", ""},
		{"Name,Email,Section,Section\nJo,jo@x.edu,A,B", nil, "Jo|jo@x.edu|jo@x.edu|||A", "4 Section;"},
		{"Name,,Email\nJo,,jo@x.edu,007", nil, "Jo|jo@x.edu|jo@x.edu|||", "4 ;"},
		{"Name,Login\nJo,jo,007", []Choice{{"3", "student_id"}}, "Jo|jo||007||", ""},
		{"ID,Name,Login\n1,Jo,jo", []Choice{{"ID", "ignore"}}, "Jo|jo||||", "1 ID;"},
		{"name,email,e-mail\nJo,a@x.edu,b@x.edu", []Choice{{"3", "email"}}, "Jo|b@x.edu|b@x.edu|||", "2 email;"},
		{"Jméno;Příjmení;UČO\nJiří;Dvořák;42", []Choice{{"3", "student_id"}}, "Jiří Dvořák|42||42||", ""},
		{"Křestní;Rod;UČO\nJiří;Dvořák;42", []Choice{{"1", "given name"}, {"2", "family_name"}, {"učo", "student ID"}}, "Jiří Dvořák|42||42||", ""},
	} {
		got, err := Read([]byte(c.file), Options{Columns: c.choices})
		if err != nil {
			t.Errorf("%q: %v", c.file, err)
			continue
		}
		var unread strings.Builder
		for _, column := range ColumnsRead(got.Columns, false) {
			fmt.Fprintf(&unread, "%d %s;", column.Number, column.Header)
		}
		if person := got.Entries[0].Person; describe(person)+"|"+person.Section != c.want || unread.String() != c.unread {
			t.Errorf("%q: read %+v, and not %q", c.file, person, &unread)
		}
	}
	for want, choices := range map[string][]Choice{
		"no column tells students apart": nil,
		`no column "9"`:                  {{"9", "login"}},
		`cannot be read as "shoe"`:       {{"1", "shoe"}},
		"both chosen as the login":       {{"1", "login"}, {"2", "login"}},
	} {
		file, err := Read([]byte("Jméno,UČO\nJo,42"), Options{Columns: choices})
		if err == nil || !strings.Contains(err.Error(), want) || fault.From(err).Details[0].Field != "columns" || len(file.Columns) != 2 {
			t.Errorf("%v: columns %v, %v; want %s", choices, file.Columns, err, want)
		}
	}
}
