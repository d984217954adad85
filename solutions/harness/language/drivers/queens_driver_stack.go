// Lets a rerun overflow its stack early. Go's own limit is far above any site's limit on memory.
package main

import (
	queensDebug "runtime/debug"
	queensSyscall "syscall"
)

func init() {
	if _, isSet := queensSyscall.Getenv("QUEENS_SMALL_STACK"); isSet {
		queensDebug.SetMaxStack(8 << 20)
	}
}
