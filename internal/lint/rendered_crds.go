package lint

import (
	"bytes"
	"context"
	"slices"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/schemas"
)

// mostBuiltForCRD bounds the deployments that are built for each file that mentions a CRD. A base may have hundreds.
const mostBuiltForCRD = 4

// renderedCRDs finds the CRDs that are whole only once a chart or a kustomization of the project is built.
type renderedCRDs struct {
	ctx  context.Context
	site *site
	plan *discover.Plan

	matches  memo.Map[[2]string, *catalog.Match]
	catalogs memo.Map[*discover.Deployment, builtCRDs]
}

type builtCRDs struct {
	*catalog.Catalog
	// output is held so that the deployment need not be built again when it is judged.
	output *deploy.Output
}

// lookup builds only what reads a file that mentions both a CRD and the kind, and stops at the first that has it.
func (c *renderedCRDs) lookup(apiVersion, kind string) *catalog.Match {
	return c.matches.Get([2]string{apiVersion, kind}, func([2]string) *catalog.Match {
		index := c.site.project.Index()
		for _, path := range index.Mentioning(kind) {
			if _, mentionsCRD := slices.BinarySearch(index.Mentioning(deploy.CRDKind), path); !mentionsCRD || !c.mayDefine(path, schemas.Group(apiVersion)) {
				continue
			}
			readers := c.plan.Role(c.ctx, path).Deployments
			for _, d := range readers[:min(len(readers), mostBuiltForCRD)] {
				if match := c.catalogs.Get(d, c.build).Lookup(apiVersion, kind); match != nil {
					return match
				}
			}
		}
		return nil
	})
}

// mayDefine tells a file that gives a CRD's names from one that only refers to CRDs. A template may fill in the group.
func (c *renderedCRDs) mayDefine(path, group string) bool {
	data, _ := project.ReadFile(c.plan.Project().FS, path) // What builds the file reports that it cannot be read.
	text := manifest.Text(data)
	has := func(part string) bool { return bytes.Contains(text, []byte(part)) }
	return has("plural") && (has(group) || has("{{"))
}

func (c *renderedCRDs) build(d *discover.Deployment) builtCRDs {
	var roots []*manifest.Node
	output := d.Build(c.ctx)
	for _, built := range output.Documents {
		roots = append(roots, built.Root)
	}
	return builtCRDs{catalog.Of(roots, c.site.placeOfCRD), output}
}
