package lint

import (
	"path/filepath"
	"runtime"
	"slices"

	"github.com/kubevet/kubevet/internal/cluster/reference"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
)

// These say how much of one file or stream has its references resolved together.
const (
	mostLinkedBytes   = 16 << 20
	mostLinkedObjects = 20_000
)

// linked is an object of a plain manifest whose references wait for the rest of its folder. It keeps the object's
// text and not its tree, and parses that again only for a finding.
type linked struct {
	*reference.Summary
	piece deploy.Piece
	// index is the object's among those of its document.
	index int
	crds  *streamCRDs
}

func (s *site) linkedIn(piece deploy.Piece, crds *streamCRDs, links []*reference.Summary) []*linked {
	if len(piece.Stream.Mentioning(deploy.CRDKind)) == 0 {
		piece.Stream, crds = deploy.Stream{}, nil // The rest of the file need not stay in memory.
	}
	var objects []*linked
	for i, summary := range links {
		if !summary.IsEmpty() {
			l := &linked{summary, piece, i, crds}
			l.Order, l.Locate = piece.File, func() diag.Place { return nameOf(s.reader.Read(l.piece, deploy.Applied).Objects[l.index]) }
			objects = append(objects, l)
		}
	}
	return objects
}

// addLinks keeps a document's objects for the end of the folder, unless the file has grown too long to wait.
func (p *plainFile) addLinks(judged judgedPiece) {
	if p.use.Kind != deploy.Applied {
		return
	}
	if objects := p.site.linkedIn(judged.piece, &p.crds, judged.links); objects != nil {
		p.linked, p.linkedBytes = append(p.linked, objects...), p.linkedBytes+len(judged.piece.Text)
	}
	if p.linkedBytes > mostLinkedBytes || len(p.linked) > mostLinkedObjects {
		part := linkedFolder{site: p.site}
		part.add(p.fileResult)
		p.elsewhere = append(p.elsewhere, p.resolve(&part)...)
		p.elsewhere, p.linked, p.linkedBytes = p.elsewhere[:min(len(p.elsewhere), maxFindings)], nil, 0
	}
}

// linkedFolder is the plain manifests of one folder, or a stream, as far as the run has judged them.
type linkedFolder struct {
	site *site
	// path is "" for a stream that is no file.
	path    string
	objects []*linked
	judged  map[string]bool
	// waiting counts the run's inputs in the folder that have yet to come.
	waiting int
}

func (f *linkedFolder) add(file fileResult) {
	if !file.isLinked {
		return
	}
	if f.judged == nil {
		f.judged = map[string]bool{}
	}
	f.site, f.path, f.judged[file.path] = file.site, folderOf(file.input), true
	f.objects = append(f.objects, file.linked...)
}

func folderOf(in input) string {
	if in.path == "" {
		return ""
	}
	return filepath.Dir(in.path)
}

// linkedFolders lets go of each folder as soon as its last input is done.
type linkedFolders map[string]*linkedFolder

func linkedFoldersOf(inputs []input) linkedFolders {
	folders := linkedFolders{}
	for _, in := range inputs {
		path := folderOf(in)
		if folders[path] == nil {
			folders[path] = &linkedFolder{}
		}
		folders[path].waiting++
	}
	return folders
}

func (r *run) linkFile(folders linkedFolders, file fileResult) {
	path := folderOf(file.input)
	f := folders[path]
	f.add(file)
	if f.waiting--; f.waiting > 0 {
		return
	}
	if delete(folders, path); f.site != nil && r.tree.ServesOneRun() {
		f.site.folders.Forget(path)
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.addError(internalError(file.name, cause, true))
		}
	}()
	r.placed = append(r.placed, r.resolve(f)...)
}

// resolve gives the findings on the references of a folder's judged files.
func (r *run) resolve(f *linkedFolder) []entry {
	var scope reference.Scope
	summaries := make([]*reference.Summary, len(f.objects))
	for i, l := range f.objects {
		summaries[i] = l.Summary
		scope.Add(l.Summary)
	}
	wanted := scope.Unresolved(summaries)
	if wanted.IsEmpty() {
		return nil
	}
	for _, l := range r.othersIn(f, wanted) {
		scope.Add(l.Summary)
	}
	var entries []entry
	for _, l := range f.objects {
		if !scope.HasMistake(l.Summary) {
			continue
		}
		content := f.site.reader.Read(l.piece, deploy.Applied)
		convert := r.converter(f.site, content.Document)
		for _, found := range f.site.wrongReferences(&scope, l.Summary, content.Objects[l.index], l.crds.in(f.site, l.piece.Stream)) {
			entries = append(entries, convert.entry(found))
		}
	}
	return entries
}

// othersIn reads the folder's files that the run has not judged, and parses the documents that may have what is wanted.
func (r *run) othersIn(f *linkedFolder, wanted reference.Wanted) []*linked {
	if f.path == "" {
		return nil
	}
	s := f.site
	others := slices.DeleteFunc(s.project.Beside(f.path), func(path string) bool { return f.judged[path] || r.cache.ignores(s.project, path) })
	read := func(path string) (objects []*linked) {
		data, _ := project.ReadFile(r.files, path) // Linting the file is what reports that it cannot be read.
		if !wanted.MayBeIn(manifest.Text(data)) || s.tests.Beside(path).Kind == deploy.NotApplied {
			return nil
		}
		crds := &streamCRDs{}
		for piece := range deploy.Pieces(path, manifest.Split(data)) {
			if wanted.MayBeIn(piece.Text) && classify.GuessHeader(piece.Text).Kind != deploy.CRDKind {
				links := s.linksIn(s.reader.Read(piece, deploy.Applied), crds.in(s, piece.Stream))
				objects = append(objects, s.linkedIn(piece, crds, links)...)
			}
		}
		return objects
	}
	return slices.Concat(slices.Collect(parallel.Map(slices.Values(others), 64*runtime.GOMAXPROCS(0), read))...)
}
