package kustomize

import (
	"fmt"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
)

const (
	builtinVersion = konfig.BuiltinPluginApiVersion
	chartGenerator = "HelmChartInflationGenerator"
)

// selfContainedPlugins are the built-in plug-ins that read no file.
var selfContainedPlugins = []string{
	"AnnotationsTransformer", "HashTransformer", "IAMPolicyGenerator", "ImageTagTransformer", "LabelTransformer", "NamespaceTransformer",
	"PrefixSuffixTransformer", "PrefixTransformer", "ReplicaCountTransformer", "SuffixTransformer",
}

// loadingPluginFields are the fields of all the others.
var loadingPluginFields = []string{
	"apiVersion", "kind", "metadata", "name", "namespace", "behavior", "type", "literals", "files", "envs", "env", "options",
	"path", "paths", "patch", "patches", "jsonOp", "target", "replacements", "value", "targets", "targetFilePath",
}

func isBuiltin(config *manifest.Node) bool { return config.Get("apiVersion").Str() == builtinVersion }

// loadingFields keeps the known fields of a config, each in one spelling, so that no other can bring a path in.
func loadingFields(config *manifest.Node) *manifest.Node {
	if kind := config.Get("kind").Str(); kind == chartGenerator || slices.Contains(selfContainedPlugins, kind) {
		return config
	}
	kept := *config
	kept.Children = nil
	for key, value := range config.Entries {
		if name := spelling(key.Text, loadingPluginFields); name != "" && kept.Get(name) == nil {
			respelt := *key
			respelt.Text = name
			kept.Children = append(kept.Children, &respelt, value)
		}
	}
	return &kept
}

// addPlugins adds the entries of generators, transformers or validators.
func (l *layer) addPlugins(field string) {
	lost := map[string]gap{"generators": someObjects, "transformers": someEdits}[field]
	l.each(func(entry *manifest.Node) {
		for _, config := range l.configsIn(entry, lost) {
			if isBuiltin(config) {
				l.addBuiltin(field, loadingFields(config), lost)
			} else {
				l.skip(lost, diag.Unchecked(reasonPlugin, keyIn(config, "kind"),
					"this plug-in is a program and is never run, so the build goes on without it", "run kustomize build with plug-ins, and pipe it to kubevet"))
			}
		}
	}, field)
}

// configsIn reads the configs that an entry holds or names. Those of a folder are built.
func (l *layer) configsIn(entry *manifest.Node, lost gap) []*manifest.Node {
	if isInline(entry) || !l.named(entry, Config).IsFolder {
		if s := l.inlineOrFile(entry, Config, lost); l.parses(s, objectDialect, lost) {
			return s.objects()
		}
		return nil
	}
	in := l.named(entry, Config)
	if l.enter(in, lost) == nil {
		return nil
	}
	var configs []*manifest.Node
	inner := l.expand(l.ctx, Spec{Folder: in.Path, At: entry}, l)
	for _, built := range inner.build() {
		configs = append(configs, built.Root)
	}
	if inner.isAbandoned || inner.top.lacksBelow() != 0 {
		l.skip(lost, inner.findings...)
	}
	l.report(inner.findings...)
	return configs
}

func (l *layer) addBuiltin(field string, config *manifest.Node, lost gap) {
	kind := config.Get("kind").Str()
	patchConfig := func(f *file) *manifest.Node { return l.builtinConfig(kind, withPatchFile(config, f)) }
	switch kind {
	case "PatchTransformer":
		l.addPatches(field, config, l.patchIn(config, "patch"), patchConfig)
	case "PatchJson6902Transformer":
		l.addPatches(field, config, l.patchIn(config, "jsonOp"), patchConfig)
	case "PatchStrategicMergeTransformer":
		for _, entry := range config.Get("paths").Items() {
			l.addPatches(field, entry, l.inlineOrFile(entry, Patch, lost), l.mergePatchConfig)
		}
		if patches := config.Get("patches"); patches.Str() != "" {
			l.addPatches(field, patches, inline(patches), l.mergePatchConfig)
		}
	case "ReplacementTransformer":
		for _, entry := range config.Get("replacements").Items() {
			for _, replacement := range l.replacementsIn(entry) {
				f := l.addFile(emit(nil, replacement), replacement)
				l.add(field, l.builtinConfig(kind, Map(Text("replacements"), List(Map(Text("path"), f.path())))), replacement).file = f
			}
		}
	case chartGenerator:
		l.addChart(config)
	default:
		l.addConfig(field, config, lost)
	}
}

// addConfig adds a plug-in whose config is passed on, with any paths replaced.
func (l *layer) addConfig(field string, config *manifest.Node, lost gap) {
	s := &step{layer: l, field: field, written: config}
	switch kind := config.Get("kind").Str(); {
	case kind == "ConfigMapGenerator" || kind == "SecretGenerator":
		config = s.markedGenerator(config)
	case kind == "ValueAddTransformer" && config.Get("targetFilePath") != nil:
		targets := l.open(l.named(config.Get("targetFilePath"), Config), lost)
		if !l.parses(targets, settingsDialect, lost) {
			return
		}
		l.reach.addPaths(List(targets.roots()...))
		config = with(config, "targetFilePath", l.addFile(targets.data).path())
	case kind != "ValueAddTransformer" && !slices.Contains(selfContainedPlugins, kind):
		l.skip(lost, fault(ruleInvalid, keyIn(config, "kind"),
			fmt.Sprintf("kustomize has no built-in plug-in of kind %.80q", kind)+prose.DidYouMean(kind, selfContainedPlugins), ""))
		return
	}
	if config.Get("kind").Str() == "ValueAddTransformer" && config.Get("value").Str() == "" {
		config = with(config, "value", Text(filepath.Base(l.folder))) // Its default is the folder's name, which the private copy lacks.
	}
	l.needs.noteSelectors(config)
	s.file = l.addFile(emit(nil, config), config)
	s.value, l.steps = s.file.path(), append(l.steps, s)
}
