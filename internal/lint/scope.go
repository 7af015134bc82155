package lint

import (
	"bytes"
	"slices"

	"github.com/kubevet/kubevet/internal/cluster/admission"
	"github.com/kubevet/kubevet/internal/cluster/update"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
)

// surroundings is what an object is applied with.
type surroundings struct {
	// scope is the object's deployment, or nil for a Go value.
	scope deploy.Scope
	// pairing finds what the object replaces.
	pairing update.Pairing
	// crds is the zero value for a Go value.
	crds crdLookup
	// admission is the zero value for a Go value.
	admission admission.Deployment
}

// plainScope is the deployment of a plain manifest: its own file or stream, and the other files of its folder.
type plainScope struct {
	*site
	stream deploy.Stream
	// path is "" and folder is nil for a stream that is no file.
	path   string
	folder *fileScope
}

func (s plainScope) OfKind(kind string) []*deploy.Object {
	var objects []*deploy.Object
	for _, remembered := range s.stream.Mentioning(kind) {
		objects = append(objects, s.objectsIn(remembered.Parse(), kind)...)
	}
	if s.folder == nil {
		return objects
	}
	for _, o := range s.folder.OfKind(kind) {
		if o.Node.Source.File != s.path {
			objects = append(objects, o)
		}
	}
	return objects
}

func (s *site) objectsIn(d *manifest.Document, kind string) []*deploy.Object {
	return slices.DeleteFunc(s.reader.Built(deploy.Built{Document: d}).Objects, func(o *deploy.Object) bool { return o.Kind != kind })
}

// fileScope is the objects of some files, as they are written.
type fileScope struct {
	site    *site
	files   project.FS
	index   *project.Index
	byKind  memo.Map[string, []*deploy.Object]
	objects admission.Objects
}

func (s *site) newFileScope(p *project.Project, folder string) *fileScope {
	scope := &fileScope{site: s, files: p.FS, index: p.FolderIndex(folder)}
	scope.objects = admission.NewIndex(scope)
	return scope
}

func (s *fileScope) OfKind(kind string) []*deploy.Object {
	return s.byKind.Get(kind, func(kind string) (objects []*deploy.Object) {
		for _, path := range s.index.Mentioning(kind) {
			if s.site.config.Ignores(path) {
				continue
			}
			data, _ := project.ReadFile(s.files, path) // Linting the file is what reports that it cannot be read.
			for piece := range manifest.Split(data) {
				if piece.File = path; slices.Contains(manifest.KindsIn(piece.Text), kind) {
					piece.Text = bytes.Clone(piece.Text) // The rest of the file need not stay in memory.
					objects = append(objects, s.site.objectsIn(piece.Parse(), kind)...)
				}
			}
		}
		return objects
	})
}

// builtScope is the objects of one build.
type builtScope map[string][]*deploy.Object

func (s builtScope) OfKind(kind string) []*deploy.Object { return s[kind] }
