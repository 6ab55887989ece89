//go:build linux

package runner

import (
	"bufio"
	"encoding/json"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Variables in the environment.
const (
	planVariable = "GAVEL_PLAN"
	// ordersVariable has a descriptor on which the program before this one left the judge's orders.
	ordersVariable = "GAVEL_ORDERS"
)

// plan is what the build wrote down.
var plan struct {
	Found    json.RawMessage
	Broken   []json.RawMessage
	Programs []struct {
		Path, Folder string
		IDs          []string
	}
}

var (
	answers, events  *os.File
	planPath, key    string
	orders, wanted   []string
	startEnvironment []string
	place            int // of this program in the plan
)

// begin reads the orders, and reports whether the judge started this program. If it has no wanted test, the next takes over.
func begin() bool {
	if planPath = os.Getenv(planVariable); planPath == "" {
		return false
	}
	answers, events = os.NewFile(3, "answers"), os.NewFile(4, "events")
	source := answers
	if number, err := strconv.Atoi(os.Getenv(ordersVariable)); err == nil {
		source = os.NewFile(uintptr(number), "orders")
		defer source.Close()
	}
	must(os.Unsetenv(planVariable))
	must(os.Unsetenv(ordersVariable))
	startEnvironment = os.Environ()
	for lines := bufio.NewScanner(source); lines.Scan() && lines.Text() != ""; {
		orders = append(orders, lines.Text())
	}
	text, err := os.ReadFile(planPath)
	must(err)
	must(json.Unmarshal(text, &plan))
	if key = orders[0]; source == answers {
		send("found", plan.Found)
		for _, file := range plan.Broken {
			send("broken", file)
		}
	}
	for plan.Programs[place].Path != os.Args[0] {
		place++
	}
	if wanted = wantedOf(place); len(wanted) == 0 {
		goOn()
	}
	must(os.Chdir(plan.Programs[place].Folder))
	send("start", wanted[0]) // which needs the package's init and TestMain
	return true
}

func wantedOf(program int) []string {
	return slices.DeleteFunc(plan.Programs[program].IDs, func(id string) bool { return len(orders) > 1 && !slices.Contains(orders[1:], id) })
}

// goOn hands the process to the next package's program, or ends it.
func goOn() {
	if place+1 == len(plan.Programs) {
		leave("done")
	}
	file := scratch()
	_, err := file.WriteAt([]byte(strings.Join(orders, "\n")+"\n\n"), 0)
	must(err)
	number, err := syscall.Dup(int(file.Fd())) // a copy stays open in the next program
	must(err)
	next := plan.Programs[place+1].Path
	must(syscall.Exec(next, []string{next}, append(startEnvironment, planVariable+"="+planPath, ordersVariable+"="+strconv.Itoa(number))))
}

func send(word string, value any) {
	text, err := json.Marshal(value)
	must(err)
	_, err = events.WriteString(key + " " + word + " " + string(text) + "\n")
	must(err)
	_, err = answers.Read(make([]byte, 1))
	must(err)
}

func leave(word string) {
	send(word, nil)
	syscall.Exit(0)
}

// scratch opens a file that has no name.
func scratch() *os.File {
	file, err := os.CreateTemp("/tmp", "")
	must(err)
	must(os.Remove(file.Name()))
	return file
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
