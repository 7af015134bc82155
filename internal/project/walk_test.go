package project

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func write(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func expectWalk(t *testing.T, root string, want ...string) {
	t.Helper()
	var got []string
	tree, err := WorkingTree()
	if err != nil {
		t.Fatal(err)
	}
	for name, err := range tree.Walk(root) {
		if name = tree.Name(name); err != nil {
			name += " (error)"
		}
		got = append(got, name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("Walk(%s) = %q, want %q", root, got, want)
	}
}

func TestWalkRespectsGit(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, map[string]string{
		".git/info/exclude": "mine.yaml", ".git/a.yaml": "", ".gitignore": "/out\n*.gen.yaml\n",
		".tekton/a.yml": "", "mine.yaml": "", "notes.txt": "", "out/a.yaml": "", "B.JSON": "",
		"app/.gitignore": "!keep.gen.yaml", "app/keep.gen.yaml": "", "app/x.gen.yaml": "", "app/out/a.yaml": "",
		"module/.git": "gitdir: elsewhere", "module/x.gen.yaml": "",
	})
	expectWalk(t, ".", ".tekton/a.yml", "B.JSON", "app/keep.gen.yaml", "app/out/a.yaml", "module/x.gen.yaml")
	expectWalk(t, "app/", "app/keep.gen.yaml", "app/out/a.yaml")
	expectWalk(t, "out", "out/a.yaml")
	expectWalk(t, "notes.txt", "notes.txt")
	expectWalk(t, "absent", "absent (error)")
}

func TestWalkSurvivesLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, map[string]string{"root/real/a.yaml": "", "outside/b.yaml": "", ".git/HEAD": ""})
	for link, target := range map[string]string{
		"root/real/loop": "..", "root/again": "real", "root/up": "..", "root/self.yaml": "self.yaml",
		"root/file.yaml": "real/a.yaml", "root/out1": "../outside", "root/out2": "../outside", "outside/back": "../root",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	expectWalk(t, "root", "root/file.yaml", "root/out1/b.yaml", "root/real/a.yaml", "root/self.yaml (error)")
}

func TestWalkDoesNotLeaveTheProject(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, map[string]string{"root/.git/HEAD": "", "outside/b.yaml": ""})
	for link, target := range map[string]string{"root/file.yaml": "../outside/b.yaml", "root/folder": "../outside"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	expectWalk(t, "root", "root/file.yaml (error)", "root/folder (error)")
}

func TestWalkFindsWhatGitTracks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, map[string]string{
		".gitignore": "*secret*\nbuild/\n", "a-secret.yaml": "", "b-secret.yaml": "", "build/deep/job.yaml": "", "build/deep/out.yaml": "",
	})
	for _, args := range [][]string{{"init", "-q"}, {"add", "-f", "a-secret.yaml", "build/deep/job.yaml"}} {
		if _, err := Git(t.Context(), ".", args...); err != nil {
			t.Skip(err)
		}
	}
	expectWalk(t, ".", "a-secret.yaml", "build/deep/job.yaml")
	tree, _ := WorkingTree()
	for name, want := range map[string]bool{"a-secret.yaml": false, "b-secret.yaml": true, "build/absent/a.yaml": true, "absent.yaml": false} {
		if got := tree.GitIgnores(tree.Absolute(name)); got != want {
			t.Errorf("GitIgnores(%s) = %t", name, got)
		}
	}
}

func TestAnEditorsTreeSeesAFileBecomeALink(t *testing.T) {
	t.Chdir(t.TempDir())
	tree, _ := WorkingTree()
	path := tree.Absolute("a.yaml")
	if err := errors.Join(os.WriteFile("a.yaml", nil, 0o600), os.WriteFile("b.yaml", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	before, _ := tree.FS.RealPath(path)
	if err := errors.Join(os.Remove("a.yaml"), os.Symlink("b.yaml", "a.yaml")); err != nil {
		t.Skip(err)
	}
	if after, _ := tree.FS.RealPath(path); filepath.Base(before) != "a.yaml" || filepath.Base(after) != "b.yaml" {
		t.Errorf("it led to %s, and then to %s", before, after)
	}
}
