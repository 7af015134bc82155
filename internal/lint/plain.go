package lint

import (
	"fmt"
	"slices"

	"github.com/kubevet/kubevet/internal/cluster/admission"
	"github.com/kubevet/kubevet/internal/cluster/update"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/lint/redact"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
)

// plainFile is the judging of a file, or a stream, that is applied as it is written.
type plainFile struct {
	*run
	fileResult
	use  deploy.Use
	view *view
	// folder is nil for a stream that is no file.
	folder      *fileScope
	sequence    deploy.Sequence
	pairing     update.Pairing
	crds        streamCRDs
	index       admission.GrowingIndex
	linkedBytes int
}

// judgedPiece is one document with the findings on its objects.
type judgedPiece struct {
	deploy.Content
	verdict
	piece deploy.Piece
}

func (r *run) lintPlain(in input, s *site, use deploy.Use) fileResult {
	p := plainFile{run: r, fileResult: fileResult{input: in, site: s, collector: newCollector(s.settings, in.name, in.path)}, use: use}
	p.collector.Files, p.collector.Summary.Files = []string{in.name}, 1
	p.isLinked = use.Kind == deploy.Applied
	content, err := r.open(in)
	switch {
	case err != nil && in.named:
		p.errors = []error{in.asGiven(err)}
	case err != nil:
		p.report(nil, (&verdict{}).all([]diag.Finding{deploy.Unreadable(in.path, err)}))
	default:
		defer func() { _ = content.Close() }() // It was only read.
		p.report(nil, (&verdict{}).all(use.Evidence))
		if p.view = r.viewOf(s); in.path != "" {
			p.folder = p.view.beside(s, in.path)
		}
		p.pairing = r.pairingOfFile(s, in.path, use)
		if err := eachPiece(in.path, content, p.judgePiece, p.addPiece); err != nil {
			p.errors = append(p.errors, fmt.Errorf("reading %s: %w", in.name, project.WithoutPath(err)))
		} else if use.Kind == deploy.Applied && p.errors == nil {
			p.report(nil, (&verdict{}).all(p.sequence.End(in.path)))
		}
		if p.collector.Summary.Resources > 0 {
			p.report(nil, (&verdict{}).all(p.pairing.Findings))
		}
		p.isSuspect = p.isSuspect || p.collector.Summary.Resources == 0
	}
	return p.fileResult
}

// judgePiece may run on any goroutine.
func (p *plainFile) judgePiece(piece deploy.Piece) (judged judgedPiece) {
	defer func() {
		if cause := recover(); cause != nil {
			judged = judgedPiece{verdict: verdict{err: internalError(fmt.Sprintf("%s:%d", p.name, piece.FirstLine()), cause, redact.MayBeSecret(piece.Text))}}
		}
	}()
	content, scope := p.site.reader.Read(piece, p.use.Kind), plainScope{p.site, piece.Stream, p.path, p.folder}
	crds := p.view.crdsAround(p.crds.in(p.site, piece.Stream))
	return judgedPiece{content, p.site.judgeContent(content, surroundings{scope: scope, pairing: p.pairing, admission: p.admissionOf(scope), crds: crds}), piece}
}

// addPiece takes the documents in order, and returns false to stop.
func (p *plainFile) addPiece(judged judgedPiece) bool {
	if judged.err != nil && len(p.errors) < maxErrors {
		p.errors = append(p.errors, judged.err)
	}
	if judged.Document == nil {
		return p.ctx.Err() == nil
	}
	p.collector.Summary.Resources += judged.Resources
	p.collector.Summary.Skipped += judged.Skipped
	p.isSuspect = p.isSuspect || judged.isRefused || judged.Nature == deploy.Template || slices.ContainsFunc(judged.Objects, isPartial)
	// A document that was not checked may well have the findings that its comments name.
	wasChecked := judged.Document.Root != nil && judged.Nature != deploy.Template || judged.Nature == deploy.Empty
	p.collector.readComments(p.converter(p.site, judged.Document), wasChecked)
	for _, o := range judged.Objects {
		judged.add(o, p.sequence.Repeated(o))
	}
	p.addLinks(judged)
	p.report(judged.Document, judged.all(p.sequence.Next(&judged.Content)))
	return p.ctx.Err() == nil
}

func isPartial(o *deploy.Object) bool { return o.Partial }

func (p *plainFile) report(judged *manifest.Document, findings []finding) {
	if len(findings) == 0 {
		return
	}
	convert := p.converter(p.site, judged)
	for _, f := range findings {
		f.Severity = p.use.Severity(f.Finding)
		if e := convert.entry(f); e.path == p.path {
			p.collector.add(e)
		} else if len(p.elsewhere) < maxFindings {
			p.elsewhere = append(p.elsewhere, e)
		}
	}
}
