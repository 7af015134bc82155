package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubevet/kubevet/internal/testtool"
)

// gitRepository is a new repository, and the settings that keep git and pre-commit away from the user's own.
type gitRepository struct {
	t      *testing.T
	folder string
	env    []string
}

func newGitRepository(t *testing.T) gitRepository {
	t.Helper()
	testtool.Need(t, "git")
	r := gitRepository{t, t.TempDir(), []string{
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
		"PRE_COMMIT_HOME=" + t.TempDir(),
		// pre-commit moves GOPATH, and the modules would be downloaded again.
		"GOMODCACHE=" + strings.TrimSpace(succeed(t, command(t, "", "go", "env", "GOMODCACHE"))),
	}}
	succeed(t, r.command("git", "init", "--quiet"))
	return r
}

func (r gitRepository) command(program string, args ...string) *exec.Cmd {
	cmd := command(r.t, r.folder, program, args...)
	cmd.Env = append(cmd.Env, r.env...)
	return cmd
}

func (r gitRepository) commit(files map[string]string) outcome {
	for name, text := range files {
		writeFile(r.t, r.folder, name, text)
	}
	succeed(r.t, r.command("git", "add", "--all"))
	return run(r.t, r.command("git", "commit", "--quiet", "--message", "Change"))
}

// snapshot commits this project's files, as they are now, to a new repository.
func snapshot(t *testing.T) gitRepository {
	t.Helper()
	r := newGitRepository(t)
	root, err := filepath.Abs(repositoryRoot)
	check(t, err)
	succeed(t, r.command("git", "--work-tree", root, "add", "--all"))
	succeed(t, r.command("git", "commit", "--quiet", "--message", "Snapshot"))
	succeed(t, r.command("git", "checkout", "--quiet", "--", "."))
	return r
}

func TestIntegrationPreCommit(t *testing.T) {
	testtool.Need(t, "pre-commit")
	source := snapshot(t)
	revision := strings.TrimSpace(succeed(t, source.command("git", "rev-parse", "HEAD")))
	for _, hook := range []string{"kubevet", "kubevet-system"} {
		t.Run(hook, func(t *testing.T) {
			user := newGitRepository(t)
			// The pattern takes in names with no extension, to reach those that are subcommands.
			config := fmt.Sprintf("repos:\n- repo: %q\n  rev: %q\n  hooks:\n  - id: %s\n  - {id: %[3]s, files: '^[a-z]+$'}\n",
				"file://"+filepath.ToSlash(source.folder), revision, hook)
			writeFile(t, user.folder, ".pre-commit-config.yaml", config)
			succeed(t, user.command("pre-commit", "install", "--install-hooks"))

			passed := user.commit(map[string]string{"good.yaml": goodManifest, "widget.yaml": uncheckedManifest})
			if passed.status != 0 {
				t.Fatalf("a good commit was stopped:\n%s", passed.stderr)
			}
			mustContain(t, passed.stderr, "Passed", "warning[schema/not-found]", "not checked[")

			for _, name := range []string{"bad.yaml", "-o.yaml", "--disable=x.yaml", "-strict.yaml", "rules", "explain", "lint"} {
				stopped := user.commit(map[string]string{name: badManifest})
				if stopped.status == 0 {
					t.Errorf("a bad %s was committed:\n%s", name, stopped.stderr)
				}
				mustContain(t, stopped.stderr, "- exit code: 1\n", "--> "+name+":4:9")
				check(t, os.Remove(filepath.Join(user.folder, name)))
			}
		})
	}
}
