// Kubevet says what the Kubernetes API server would say about a manifest, offline and at the exact line.
package main

import (
	"github.com/kubevet/kubevet/internal/cli"
	_ "github.com/kubevet/kubevet/internal/startup"
)

func main() {
	cli.Main()
}
