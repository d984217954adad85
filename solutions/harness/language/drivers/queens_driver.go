// Calls the solution on each n from stdin, and writes each answer as a line of JSON to the file
// named by the argument. That leaves stdout to the solution's debug prints.
package main

// Under other names, since the solution may use the plain ones for its own globals.
import (
	queensFmt "fmt"
	queensOs "os"
	queensStrings "strings"
)

// Go's own syntax for a value differs from JSON only in its brackets and type names.
var queensToJSON = queensStrings.NewReplacer(
	"[][]string(nil)", "[]", "[]string(nil)", "[]", "[][]string", "", "[]string", "",
	"{", "[", "}", "]",
)

func main() {
	answers, failure := queensOs.Create(queensOs.Args[1])
	for failure == nil {
		var n int
		if _, failure = queensFmt.Scan(&n); failure == nil {
			var answer QUEENS_ANSWER = QUEENS_CALL
			queensFmt.Fprintln(answers, queensToJSON.Replace(queensFmt.Sprintf("%#v", answer)))
		}
	}
}
