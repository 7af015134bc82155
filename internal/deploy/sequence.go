package deploy

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/project"
)

// These bound what a Sequence remembers, however long its stream is.
const (
	maxPending    = 100
	maxRemembered = 200_000
)

// Sequence gives the findings that depend on the other documents of a file or a build. The zero value is ready.
type Sequence struct {
	hasManifest, hasToolConfig, hasContent bool
	// pending holds the foreign documents that count only if a manifest follows them.
	pending []diag.Finding
	// failure is what looks like a renderer's error message, if the text starts with one.
	failure diag.Place

	seed maphash.Seed
	// lines holds the line of each object's name, by a hash of its identity.
	lines map[uint64]int32
}

// Next takes the next document, and returns the findings on its text and on those before it that now count.
func (s *Sequence) Next(c *Content) []diag.Finding {
	isFirst := !s.hasContent
	s.hasContent = s.hasContent || len(bytes.TrimSpace(c.Document.Text)) > 0
	s.hasToolConfig = s.hasToolConfig || c.Nature == ToolConfig
	switch {
	case c.Nature == Foreign && s.hasToolConfig: // The file is that tool's, and not kubectl's.
		return nil
	case c.Nature == Foreign && !s.hasManifest:
		if isFirst && errorMessage().Match(c.Document.Text[:min(len(c.Document.Text), classify.MaxGuessed)]) {
			s.failure = FirstLine(c.Document)
		}
		if len(s.pending) < maxPending {
			s.pending = append(s.pending, c.Findings...)
		}
		return nil
	case c.Nature != Manifest && c.Nature != Template:
		return c.Findings
	}
	findings := slices.Concat(s.pending, c.Findings)
	s.hasManifest, s.pending = true, nil
	return findings
}

// errorMessage is how Helm, kustomize and most other programs start to say that they failed.
var errorMessage = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\A(?:(?:(?:#|WARNING|Warning|Pulled|Digest).*\n)*(?:Error|ERROR|panic|fatal|[\w./-]+: (?:line \d+: )?[\w-]+: (?:command )?not found)\b|error: .* .* )`)
})

// End returns the finding on an input that should have held objects and did not. A stream always should. A file should
// if it is blank or holds an error message, which is what a renderer that failed leaves behind.
func (s *Sequence) End(path string) []diag.Finding {
	switch {
	case s.hasManifest, slices.Contains(project.ConfigNames[:], filepath.Base(path)):
		return nil
	case s.failure != nil:
		return []diag.Finding{NoObjects(s.failure, "this holds what looks like an error message, and no object")}
	case path == "" || !s.hasContent:
		return []diag.Finding{NoObjects(diag.At(path, 1, 1), "there is no object in this input")}
	}
	return nil
}

// NoObjects is the finding on an input with nothing to check. It is an error under --strict.
func NoObjects(at diag.Place, message string) diag.Finding {
	return diag.Finding{
		Rule: ruleNoObjects, Severity: diag.Warning, At: at, Message: message,
		Help: "if a command wrote it, check that the command did not fail",
	}
}

// IsUnproven tells a finding that says that something was not checked, which is an error under --strict.
// What a Flux or Argo CD object deploys from elsewhere is no part of the project, and the object itself is checked.
// What the config leaves out is the user's own choice.
func IsUnproven(f diag.Finding) bool {
	isElsewhere := f.Rule == "unchecked/remote-chart" || f.Rule == "unchecked/other-repository"
	return f.Rule == ruleNoObjects || strings.HasPrefix(f.Rule, "unchecked/") && !isElsewhere && f.Unchecked != ReasonExcluded
}

// Repeated returns a warning if an earlier document of the file defines the same object.
func (s *Sequence) Repeated(o *Object) []diag.Finding {
	name := o.Node.Get("metadata", "name")
	if name.Str() == "" || o.Kind == "" || o.Partial {
		return nil
	}
	if s.lines == nil {
		s.seed, s.lines = maphash.MakeSeed(), map[uint64]int32{}
	}
	identity := maphash.Comparable(s.seed, o.identity())
	line, repeated := s.lines[identity]
	if !repeated {
		if len(s.lines) < maxRemembered {
			s.lines[identity] = name.Line
		}
		return nil
	}
	return []diag.Finding{{
		Rule: ruleDuplicate, Severity: diag.Warning, At: name, Path: "metadata.name",
		Message: fmt.Sprintf("%s %q is already defined on line %d", o.Kind, name.Text, line),
		Help:    "kubectl apply keeps only the last, and kubectl create refuses it; rename or remove one",
	}}
}
