package discover

import (
	"context"
	"slices"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/gitops"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// Build gives the deployment's objects. It may be called from any goroutine, and its result must not be changed.
func (d *Deployment) Build(ctx context.Context) *deploy.Output {
	switch {
	case d.leftOut != "":
		return &deploy.Output{Failed: true, Findings: []diag.Finding{excluded(d.declaredAt())}}
	case d.isShared:
		return d.finished.get(ctx, func() *deploy.Output { return d.finish(d.render(ctx)) })
	}
	return d.inUse.Get(func() (*deploy.Output, bool) {
		output := d.finish(d.postBuild(d.buildSources(ctx)))
		return output, ctx.Err() == nil
	})
}

func excluded(at diag.Place) diag.Finding {
	return diag.Unchecked(deploy.ReasonExcluded, at, "the config leaves this deployment out, so its objects are not checked",
		"take its folder out of deployments.exclude in .kubevet.yaml")
}

// Expect says that the deployment is about to be built, so that helm can render a chart's releases in one run.
func (d *Deployment) Expect() {
	tools := d.graph.toolsFor(d.IsFedBy)
	for _, source := range d.Sources {
		if source.Release != nil && d.leftOut == "" && !tools.hasBuilt(source, d.owner()) {
			tools.helm.Expect(*source.Release)
		}
	}
}

// buildSources gives what the tools make of the deployment's sources.
func (d *Deployment) buildSources(ctx context.Context) *deploy.Output {
	tools, joined := d.graph.toolsFor(d.IsFedBy), &deploy.Output{Failed: true}
	for _, source := range d.Sources {
		var output *deploy.Output
		if d.isShared {
			output = tools.buildOnce(ctx, source, d.owner())
		} else {
			output = tools.build(ctx, source)
		}
		joined.Documents, joined.Findings = append(joined.Documents, output.Documents...), append(joined.Findings, output.Findings...)
		joined.Failed = joined.Failed && output.Failed
	}
	return joined
}

// owner tells apart the objects that give the same settings to the same source.
func (d *Deployment) owner() string {
	if d.parent == nil {
		return d.file
	}
	return d.parent.owner() + "\x00" + d.objectNamespace + "/" + gitops.NameOf(d.object)
}

// render is the objects of a shared deployment, as they go to the cluster.
func (d *Deployment) render(ctx context.Context) *deploy.Output {
	return d.rendered.get(ctx, func() *deploy.Output { return d.postBuild(d.buildSources(ctx)) })
}

// postBuild does what Flux or Argo CD does to a build's objects.
func (d *Deployment) postBuild(output *deploy.Output) *deploy.Output {
	if d.variables != nil {
		output = d.substitute(output)
	}
	output.Documents = d.Apply(output.Documents)
	return output
}

// finish adds what only the whole project can say of a deployment's objects.
func (d *Deployment) finish(rendered *deploy.Output) *deploy.Output {
	output := &deploy.Output{Documents: slices.Clone(rendered.Documents), Findings: slices.Clone(rendered.Findings), Failed: rendered.Failed}
	for i, f := range output.Findings {
		if n := manifest.NodeAt(f.At); n != nil && d.parent != nil && n.Source == d.parent.document.Document {
			output.Findings[i] = d.parent.document.Grade(f) // The chart that declares this deployment may leave a setting to its user.
		}
	}
	for _, f := range d.followedIn(rendered) {
		built := &output.Documents[f.index]
		built.Findings = slices.Concat(built.Findings, d.graph.findingsOn(f))
	}
	d.allowForCompletions(output)
	for i, built := range output.Documents {
		output.Documents[i].Uncertain = built.Uncertain || d.IsPostRendered
		if isFedBy := built.IsFedBy; isFedBy != nil {
			output.Documents[i].IsFedBy = func(path string) bool { return d.isConfiguredBy(path) || isFedBy(path) }
		}
	}
	return output
}

// followedIn gives what came of following the deployment's objects. The search skips a deployment whose files cannot
// lead to another, such as one whose releases are all of remote charts.
func (d *Deployment) followedIn(rendered *deploy.Output) []followed {
	if d.followed != nil || d.kind == sampleRelease {
		return d.followed
	}
	all := d.follow(rendered, func(*followed) gitops.Finder { return noConfigMap })
	for i := range all {
		switch f := &all[i]; {
		case d.leftOut != "":
			f.Target.Sources, f.Findings = nil, []diag.Finding{excluded(f.object.Get("kind"))}
		case len(f.Target.Sources) > 0:
			f.leave("this was found only once it was built, so what it deploys is not checked", "put it in a file that ends in .yaml")
		}
	}
	return all
}

// findingsOn gives the findings on what an object deploys and waits for.
func (g *graph) findingsOn(f followed) []diag.Finding {
	if len(f.Target.Sources) == 0 {
		return f.Findings
	}
	return slices.Concat(f.Findings, g.dependencies.Check(f.object, f.Namespace))
}
