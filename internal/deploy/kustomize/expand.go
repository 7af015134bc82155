package kustomize

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
)

// expand reads all that a spec includes. If the spec builds the configs of plug-ins, user is the layer that uses them.
func (b *Builder) expand(ctx context.Context, spec Spec, user *layer) *tree {
	t := &tree{Builder: b, ctx: ctx, spec: spec, uses: map[string][]use{}, size: &size{}}
	if user != nil {
		t.size, t.user = user.size, user
	}
	k := b.edited(spec)
	if k == nil {
		t.report(b.whyUnavailable(b.input(spec.Folder, spec.Folder, nil, Resource)))
		t.isAbandoned = true
		return t
	}
	t.top = t.addLayer(k, nil)
	return t
}

func (t *tree) addLayer(k *Kustomization, parent *layer) *layer {
	l := &layer{Kustomization: k, tree: t, index: len(t.layers), parent: parent}
	l.copiedPaths, l.chain = sync.OnceValue(l.findCopiedPaths), sync.OnceValue(l.findChain)
	t.layers = append(t.layers, l)
	if t.size.layers++; !t.isWithinLimits() {
		return l
	}
	t.uses[k.File] = append(t.uses[k.File], use{l, Definition})
	if k.Root == nil || diag.HasError(k.Faults) {
		l.skip(someObjects|someEdits, l.allowingPlaceholders(k.Faults)...)
	} else if l.report(k.Faults...); k.File != "" && k.isEmpty() {
		l.report(fault(ruleInvalid, diag.At(k.File, 1, 1), "kustomize refuses a kustomization that is empty", "write resources: []"))
	}
	l.gather()
	l.transform()
	return l
}

// allowingPlaceholders excuses a value of the wrong type, as in count: ${REPLICAS}, if something may yet fill it in.
func (t *tree) allowingPlaceholders(faults []diag.Finding) []diag.Finding {
	faults = slices.Clone(faults)
	for i, f := range faults {
		if n := manifest.NodeAt(f.At); !t.spec.IsBuiltAsWritten && f.Rule == ruleInvalid && classify.IsPlaceholder(n.Str()) {
			faults[i] = diag.Placeholder(n, "", "the value")
		}
	}
	return faults
}

// gather adds the steps that bring objects in.
func (l *layer) gather() {
	l.addSchema()
	for in := range parallel.MapMany(l.items("resources", "bases"), l.parsedResource) {
		if !l.isWithinLimits() {
			break
		}
		l.addResource(in)
	}
	for _, chart := range l.charts() {
		l.addChart(chart)
	}
	for _, field := range []string{"configurations", "crds"} {
		l.each(func(entry *manifest.Node) { l.addConfiguration(field, entry) }, field)
	}
	l.keep("generatorOptions")
	for _, field := range []string{"configMapGenerator", "secretGenerator"} {
		l.each(func(entry *manifest.Node) { l.addGenerator(field, entry) }, field)
	}
	l.addPlugins("generators")
	l.each(l.addComponent, "components")
}

// transform adds the steps that change objects. kustomize prints a warning for each deprecated field, so those are
// given to it in their newer forms. buildMetadata is left out, as it would only record the private copy's paths.
func (l *layer) transform() {
	l.each(l.addMergePatch, "patchesStrategicMerge")
	l.each(l.addPatch, "patches")
	l.keep("namespace", "namePrefix", "nameSuffix", "labels")
	if key, pairs := l.Root.Entry("commonLabels"); pairs != nil {
		l.add("labels", Map(Text("pairs"), pairs, Text("includeSelectors"), unquoted("true")), key)
	}
	l.keep("commonAnnotations")
	l.each(l.addJSONPatch, "patchesJson6902")
	l.keep("replicas")
	l.each(func(entry *manifest.Node) { l.add("images", entry, entry) }, "images", "imageTags")
	l.each(l.addReplacements, "replacements")
	l.addPlugins("transformers")
	l.addPlugins("validators")
	l.keep("vars", "sortOptions")
	l.needs.silence = l.needs.silence || len(l.items("vars")) > 0
}

func (l *layer) each(add func(entry *manifest.Node), fields ...string) {
	for _, entry := range l.items(fields...) {
		if l.isWithinLimits() {
			add(entry)
		}
	}
}

// keep passes on fields that name no file.
func (l *layer) keep(fields ...string) {
	for _, field := range fields {
		key, value := l.Root.Entry(field)
		if value != nil && value.Kind != manifest.List {
			l.add(field, value, key)
		}
		for _, item := range value.Items() {
			l.add(field, item, item)
		}
	}
}

// named resolves the path that an entry holds.
func (l *layer) named(entry *manifest.Node, role Role) Input {
	return l.input(l.folder, entry.Str(), entry, role)
}

// open reads an input that has to be a file. If it cannot, it says why and returns nil.
func (l *layer) open(in Input, lost gap) *source {
	l.uses[in.Path] = append(l.uses[in.Path], use{l, in.Role})
	switch {
	case in.name == "":
		l.skip(lost, fault(ruleInvalid, in.At, "this entry names no file", "remove it"))
	case !in.isAvailable():
		l.skip(lost, l.whyUnavailable(in))
	case in.IsFolder:
		l.skip(lost, fault(ruleMissingPath, in.At, fmt.Sprintf("%q is a folder, and kustomize needs a file here", in.name), ""))
	case l.read(in.Path).err != nil:
		l.skip(lost, fault(ruleMissingPath, in.At, fmt.Sprintf("%q cannot be read: %v", in.name, project.WithoutPath(l.read(in.Path).err)), ""))
	default:
		l.checkLoadRestriction(in)
		return l.read(in.Path)
	}
	return nil
}

// checkLoadRestriction warns of a file that kustomize reads only if it is told to.
func (l *layer) checkLoadRestriction(in Input) {
	if !project.Contains(l.folder, in.Path) && l.options.LoadsAnyFile != nil && !l.options.LoadsAnyFile() {
		l.report(warning(ruleOutsideFolder, in.At, fmt.Sprintf("%q is outside this kustomization's folder, which kustomize refuses by default", in.name),
			"move it into a base or a component, or build with --load-restrictor LoadRestrictionsNone"))
	}
}

// parses reports the problems of a source, which may be nil, and tells whether kustomize can be given it.
func (l *layer) parses(s *source, read dialect, lost gap) bool {
	if s == nil {
		return false
	}
	if !s.isBroken() {
		l.report(s.problems(read)...)
		return true
	}
	if template := s.template(); template != nil && !l.spec.IsBuiltAsWritten {
		l.skip(lost, diag.Unchecked(deploy.ReasonTemplate, deploy.FirstLine(template),
			"this is a template, so the build goes on without it", "render it, and run kubevet on the result"))
	} else {
		l.skip(lost, s.problems(read)...)
	}
	return false
}

// parsedResource may run on any goroutine.
func (l *layer) parsedResource(entry *manifest.Node) Input {
	in := l.named(entry, Resource)
	if in.isAvailable() && !in.IsFolder {
		l.read(in.Path).documents()
	}
	return in
}

func (l *layer) addResource(in Input) {
	if in.IsFolder && in.name != "" {
		l.include("resources", in, someObjects)
	} else if s := l.open(in, someObjects); l.parses(s, objectDialect, someObjects) && len(s.roots()) > 0 {
		step := l.add("resources", nil, in.At)
		step.file = step.markedFile(wholeObject, s.documents()...)
		step.value = step.file.path()
	}
}

func (l *layer) addComponent(entry *manifest.Node) {
	in, lost := l.named(entry, Component), someObjects|someEdits
	if in.Missing && l.spec.MissingComponent != nil && slices.Contains(l.spec.Edit.Get("components").Items(), entry) {
		l.skip(lost, l.spec.MissingComponent(entry))
		return
	}
	l.include("components", in, lost)
}

func (l *layer) include(field string, in Input, lost gap) {
	if k := l.enter(in, lost); k != nil {
		child := l.addLayer(k, l)
		l.add(field, Text("../"+child.folderName(lastStage)), in.At).child = child
	}
}

// enter reads the kustomization of an input that has to be a folder. If it cannot, it says why and returns nil.
func (l *layer) enter(in Input, lost gap) *Kustomization {
	switch {
	case in.isAvailable() && !in.IsFolder:
		l.skip(lost, fault(ruleMissingPath, in.At, fmt.Sprintf("%q is a file, and kustomize needs a folder here", in.name), ""))
	case !in.isAvailable() || l.Read(in.Path) == nil:
		l.skip(lost, l.whyUnavailable(in))
	case filepath.IsAbs(in.name):
		l.skip(lost, fault(ruleInvalid, in.At, "kustomize refuses an absolute path to a folder", "write the path from this file's folder"))
	case l.isInside(in.Path):
		l.skip(lost, fault(ruleCycle, in.At, fmt.Sprintf("%q is, or holds, the folder of a kustomization that is being built", in.name),
			"move what is shared to a folder of its own, beside the ones that use it"))
	case l.Read(in.Path).Root != nil && l.Read(in.Path).IsComponent && in.Role != Component:
		l.skip(lost|someEdits, fault(ruleInvalid, in.At, fmt.Sprintf("%q is a Component", in.name), "list it under components"))
	case l.Read(in.Path).Root != nil && !l.Read(in.Path).IsComponent && in.Role == Component:
		l.skip(lost, fault(ruleInvalid, in.At, fmt.Sprintf("%q is not a Component", in.name), "list it under resources, or give it kind: Component"))
	default:
		return l.Read(in.Path)
	}
	return nil
}

// isInside tells whether a folder holds this layer or one that includes it, which kustomize takes for a cycle.
func (l *layer) isInside(folder string) bool {
	for ; l != nil; l = l.includer() {
		if project.Contains(folder, l.folder) {
			return true
		}
	}
	return false
}

func (l *layer) includer() *layer {
	if l.parent != nil {
		return l.parent
	}
	return l.user
}
