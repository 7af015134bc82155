package release

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Kubernetes is the module that holds kube-apiserver.
const Kubernetes = "k8s.io/kubernetes"

// Source returns the folder of one of the release's modules, and downloads it if need be.
func (r Release) Source(ctx context.Context, module string) (string, error) {
	version := r.Library()
	if module == Kubernetes {
		version = "v" + string(r)
	}
	// Outside any module, the download leaves our go.sum alone.
	out, err := Go(ctx, os.TempDir(), "mod", "download", "-json", module+"@"+version)
	if err != nil {
		return "", err
	}
	var downloaded struct{ Dir string }
	err = json.Unmarshal(out, &downloaded)
	return downloaded.Dir, err
}

// Go runs the go command in a folder and returns its output.
func Go(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(os.Environ(), "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return out, nil
}
