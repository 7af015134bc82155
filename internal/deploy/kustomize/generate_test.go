package kustomize

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// baseFiles has objects that refer to each other, a CRD, a List, an anchor, and scalars that YAML versions read apart.
const baseFiles = `-- base/kustomization.yaml --
resources: [web.yaml, crd.yaml]
configMapGenerator: [{name: settings, literals: [MODE=fast], envs: [base.env]}]
-- base/names.yaml --
nameReference: [{kind: ConfigMap, fieldSpecs: [{kind: Widget, path: spec/values/settings/configMap}]}]
-- base/base.env --
LEVEL=3
-- base/web.yaml --
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: &labels {app: web}}
  template:
    metadata: {labels: *labels}
    spec:
      serviceAccountName: web
      containers:
        - name: app
          image: nginx:1.29
          args: [yes, "0644", 0644, 1e3, $(HOST)]
          env: [{name: MODE, value: fast}]
          envFrom: [{configMapRef: {name: settings}}]
---
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
  - apiVersion: v1
    kind: Service
    metadata: {name: web, annotations: {note: kept}}
    spec: {selector: {app: web}, ports: [{port: 80}]}
-- base/crd.yaml --
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  versions:
    - name: v1
      schema: {openAPIV3Schema: {type: object, description: A widget.}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: widget}
spec:
  size: 1
  owners: &owners [{name: web, note: a.b/c}]
  values:
    a.b/c: {on: "yes", copies: *owners, empty: {}, count: 0x10}
    pod: {containers: [{name: app, image: nginx}]}
    optional: {kept: null, list: []}
    settings: {configMap: settings, day: "2020-01-02"}
---
apiVersion: example.com/v1
kind: Gadget
metadata: {name: gadget}
spec:
  unset:
  template: {spec: {containers: [{image: nginx}], volumes: [{image: {reference: nginx}}]}}
  text: >
    folded
    text
  verse: !!str >
    folded
      and indented
`

const (
	webPatch  = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [%s]}}}}"
	webTarget = "{group: apps, version: v1, kind: Deployment, name: .*web.*}"
)

// settings are what a layer may have, by field. In each, @ stands for a word that is nowhere else in the tree.
var settings = [][2]string{
	{"namespace", "@"}, {"namePrefix", "@-"}, {"nameSuffix", "-@"},
	{"commonLabels", "{team: @}"}, {"commonAnnotations", "{note: @}"}, {"generatorOptions", "{labels: {made: @}}"},
	{"generatorOptions", "{disableNameSuffixHash: true}"}, {"sortOptions", "{order: fifo}"},
	{"labels", "[{pairs: {team: @}, includeTemplates: true}]"},
	{"images", "[{name: nginx, newTag: @}]"}, {"images", "[{name: nginx, newName: @}]"}, {"replicas", "[{name: web, count: 3}]"},
	{"configMapGenerator", "[{name: settings, behavior: merge, literals: [MODE=@]}]"},
	{"configMapGenerator", "[{name: settings, behavior: replace, literals: [OTHER=@]}]"},
	{"configMapGenerator", "[{name: @, files: [../base/base.env]}]"}, {"secretGenerator", "[{name: @, literals: [PIN=1]}]"},
	{"patches", "[{patch: '" + fmt.Sprintf(webPatch, "{name: app, env: [{name: MODE, value: @}]}") + "'}]"},
	{"patches", "[{patch: '" + fmt.Sprintf(webPatch, "{name: @, image: nginx}") + "', target: {kind: Deployment}}]"},
	{"patches", "[{patch: '{$patch: delete, apiVersion: v1, kind: Service, metadata: {name: web}}'}]"},
	{"patches", "[{patch: '{kind: Widget, metadata: {name: @}}', target: {kind: Widget}, options: {allowNameChange: true}}]"},
	{"patches", "[{patch: '- {op: add, path: /spec/template/spec/containers/0/workingDir, value: @}', target: " + webTarget + "}]"},
	{"patches", "[{patch: '- {op: replace, path: /spec/versions/0/schema/openAPIV3Schema/description, value: @}', target: {kind: CustomResourceDefinition}}]"},
	{"patches", "[{patch: '- {op: remove, path: /spec/size}', target: {kind: Widget}}]"},
	{"patchesStrategicMerge", "['" + fmt.Sprintf(webPatch, "{name: app, workingDir: @}") + "']"},
	{"patchesJson6902", "[{patch: '- {op: add, path: /spec/template/spec/containers/0/workingDir, value: @}', target: " + webTarget + "}]"},
	{"replacements", "[{source: {kind: ServiceAccount}, targets: [{select: {kind: Widget}, fieldPaths: [spec.owner], options: {create: true}}]}]"},
	{"replacements", "[{source: {kind: Widget, fieldPath: spec}, targets: [{select: {kind: Deployment}, fieldPaths: [spec.widget], options: {create: true}}]}]"},
	{"replacements", "[{source: {kind: CustomResourceDefinition, fieldPath: spec.versions.0.schema}, targets: [{select: {kind: Widget}, fieldPaths: [spec.schema], options: {create: true}}]}]"},
	{"transformers", "['{apiVersion: builtin, kind: AnnotationsTransformer, metadata: {name: a}, annotations: {by: @}, fieldSpecs: [{path: metadata/annotations, create: true}]}']"},
	{"configurations", "[../base/names.yaml]"},
	{"labels", "[{pairs: {team: @}, fields: [{kind: Widget, path: spec/values/optional, create: true}]}]"},
	{"patches", "[{patch: '{kind: Any, metadata: {name: any}, spec: {values: {a.b/c: {count: @, empty: null}}}}', target: {group: example.com}}]"},
	{"patches", "[{patch: '{kind: Any, metadata: {name: any}, spec: {values: {pod: {$patch: replace, name: @}}}}', target: {kind: Widget}}]"},
	{"patches", "[{patch: '- {op: add, path: /spec/values/a.b~1c/copies/0/note, value: @}', target: {kind: Widget}}]"},
	{"patches", "[{patch: '- {op: copy, from: /spec/owners/0, path: /metadata/labels}', target: {kind: Widget}}]"},
	{"replacements", "[{source: {kind: Deployment}, targets: [{select: {kind: Widget}, fieldPaths: ['spec.owners.[name=web].note', spec.values.settings.*]}]}]"},
	{"replacements", "[{source: {kind: Deployment}, targets: [{select: {kind: Widget}, fieldPaths: ['spec.values.[a.b/c].copies.*.note']}]}]"},
	{"vars", "[{name: HOST, objref: {apiVersion: v1, kind: Service, name: web}}]"},
}

// randomTree makes an archive of overlays and components over baseFiles. Its top is the folder "top".
func randomTree(seed uint64) string {
	g := treeGenerator{Rand: rand.New(rand.NewPCG(seed, 1))}
	below := "base"
	for range g.IntN(3) {
		below = g.overlay(g.word(), below)
	}
	g.overlay("top", below)
	return baseFiles + g.archive
}

type treeGenerator struct {
	*rand.Rand
	archive string
	words   int
}

func (g *treeGenerator) word() string {
	g.words++
	return fmt.Sprintf("word%03d", g.words)
}

func (g *treeGenerator) overlay(folder, below string) string {
	resources := []string{"../" + below}
	if g.IntN(3) == 0 {
		beside := g.word()
		g.archive += fmt.Sprintf("-- %s/role.yaml --\n{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %s}}\n", beside, g.word())
		resources = append(resources, "../"+g.layer(beside, "resources: [role.yaml]\n", 8))
		g.Shuffle(2, func(i, j int) { resources[i], resources[j] = resources[j], resources[i] })
	}
	return g.layer(folder, "resources: ["+strings.Join(resources, ", ")+"]\n"+g.components(), len(settings))
}

func (g *treeGenerator) components() string {
	var folders []string
	for g.IntN(3) == 0 {
		folders = append(folders, "../"+g.layer(g.word(), "kind: Component\n"+g.components(), len(settings)))
	}
	return "components: [" + strings.Join(folders, ", ") + "]\n"
}

// layer adds a kustomization with a few of the first settings, each on a line of its own.
func (g *treeGenerator) layer(folder, text string, first int) string {
	for range g.IntN(4) {
		if setting := settings[g.IntN(first)]; !strings.Contains(text, "\n"+setting[0]+":") {
			text += setting[0] + ": " + strings.ReplaceAll(setting[1], "@", g.word()) + "\n"
		}
	}
	g.archive += "-- " + folder + "/kustomization.yaml --\n" + text
	return folder
}
