// Calls the solution on each n from stdin, and writes three lines for each to the file named by
// the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
// times for writing that answer. That leaves stdout to the solution's debug prints.
package main

// Under other names, since the solution may use the plain ones for its own globals.
import (
	queensFmt "fmt"
	queensOs "os"
	queensRuntime "runtime"
	queensStrings "strings"
	queensTime "time"
)

// Go's own syntax for a value differs from JSON only in its brackets and type names.
var queensToJSON = queensStrings.NewReplacer(
	"[][]string(nil)", "[]", "[]string(nil)", "[]", "[][]string", "", "[]string", "",
	"{", "[", "}", "]",
)

// queens_driver_clock.go replaces this, on the systems where the harness uses it.
var queensCPUTime = func() int64 { return queensTime.Now().UnixNano() }

// Does a job, and returns its wall and CPU time.
func queensTimed(job func()) (int64, int64) {
	cpuAtStart := queensCPUTime()
	start := queensTime.Now()
	job()
	return queensTime.Since(start).Nanoseconds(), queensCPUTime() - cpuAtStart
}

// Reports a panic as Go does, but with only the solution's frames.
func queensReportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	queensFmt.Fprintln(queensOs.Stderr, "panic:", cause)
	callers := make([]uintptr, 100)
	frames := queensRuntime.CallersFrames(callers[:queensRuntime.Callers(0, callers)])
	for frame, hasMore := frames.Next(); hasMore; frame, hasMore = frames.Next() {
		isOurs := queensStrings.Contains(frame.File, "queens_driver")
		if !isOurs && queensStrings.HasPrefix(frame.Function, "main.") {
			queensFmt.Fprintf(queensOs.Stderr, "%s(...)\n\t%s:%d\n", frame.Function, frame.File, frame.Line)
		}
	}
	queensOs.Exit(2)
}

func main() {
	defer queensReportPanic()
	answers, failure := queensOs.Create(queensOs.Args[1])
	for failure == nil {
		var n int
		if _, failure = queensFmt.Scan(&n); failure == nil {
			var answer QUEENS_ANSWER
			wall, cpu := queensTimed(func() { answer = QUEENS_CALL })
			queensFmt.Fprintln(answers, wall, cpu)
			wall, cpu = queensTimed(func() {
				queensFmt.Fprintln(answers, queensToJSON.Replace(queensFmt.Sprintf("%#v", answer)))
			})
			queensFmt.Fprintln(answers, wall, cpu)
		}
	}
}
