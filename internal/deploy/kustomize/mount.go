package kustomize

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/kubevet/kubevet/internal/heap"
	"github.com/kubevet/kubevet/internal/manifest"
)

// The private copy is flat: it has a numbered file for each file, and a numbered folder for each layer.
const (
	mountPoint   = "/kubevet"
	filePrefix   = "file-"
	folderPrefix = "layer-"
)

// stage is part of a layer. kustomize runs a kustomization's transformers last, but the two deprecated kinds of patch
// earlier. To keep that order, a transformer that stands in for one goes in a component, with the steps before it.
type stage int

const (
	mergePatchStage stage = iota
	jsonPatchStage
	lastStage
)

func (l *layer) folderName(part stage) string {
	return folderPrefix + strconv.Itoa(l.index) + "-" + strconv.Itoa(int(part))
}

func (l *layer) mountedPath() string { return filepath.Join(mountPoint, l.folderName(lastStage)) }

// variant is a change to a tree for one run. The zero value is the tree as it is.
type variant struct {
	// isQuick joins layers and hides entries. That changes nothing in what is built, but blurs where a failure lies.
	isQuick bool
	// kept cuts layers down to their first steps.
	kept map[*layer]int
	// file is replaced by content.
	file    *file
	content []byte
	// altered is a value of a kustomization that is given another one.
	altered *manifest.Node
}

// mount is the file system that kustomize sees.
type mount struct {
	// FileSystem is empty, and answers the calls that a build does not make.
	filesys.FileSystem
	*tree
	variant
	flat map[*layer][]*step
}

func (t *tree) mount(v variant) mount {
	return mount{FileSystem: filesys.MakeEmptyDirInMemory(), tree: t, variant: v, flat: map[*layer][]*step{}}
}

func (m mount) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if name := filepath.Base(path); !strings.HasPrefix(name, folderPrefix) {
		return filesys.ConfirmedDir(filepath.Dir(path)), name, nil
	}
	return filesys.ConfirmedDir(filepath.Clean(path)), "", nil
}

func (m mount) ReadFile(path string) ([]byte, error) {
	if err := m.ctx.Err(); err != nil {
		return nil, err
	}
	heap.Checkpoint()
	name, folder := filepath.Base(path), filepath.Base(filepath.Dir(path))
	if i, isFile := numberAfter(filePrefix, name); isFile && i < len(m.files) {
		return m.contentOf(m.files[i]), nil
	}
	if l, part := m.layerNamed(folder); l != nil && name == konfig.DefaultKustomizationFileName() {
		return emit(m.altered, m.kustomization(l, part)), nil
	}
	return nil, fs.ErrNotExist
}

func (v variant) contentOf(f *file) []byte {
	switch {
	case f == v.file:
		return v.content
	case v.isQuick && f.brief != nil:
		return f.brief
	}
	return f.content
}

func numberAfter(prefix, text string) (int, bool) {
	digits, hasPrefix := strings.CutPrefix(text, prefix)
	if !hasPrefix {
		return 0, false
	}
	number, err := strconv.Atoi(digits)
	return number, err == nil && number >= 0
}

func (t *tree) layerNamed(folder string) (*layer, stage) {
	index, part, _ := strings.Cut(strings.TrimPrefix(folder, folderPrefix), "-")
	i, isLayer := numberAfter("", index)
	number, hasStage := numberAfter("", part)
	if !isLayer || !hasStage || i >= len(t.layers) {
		return nil, 0
	}
	return t.layers[i], stage(number)
}

// stepsOf gives the steps of a layer that take part in the run.
func (v variant) stepsOf(l *layer) []*step {
	steps := l.steps
	if count, isCut := v.kept[l]; isCut {
		steps = steps[:count]
	}
	return slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return s.isDropped })
}

// kustomization writes one stage of a layer.
func (m mount) kustomization(l *layer, part stage) *manifest.Node {
	kind := types.KustomizationKind
	if l.IsComponent || part != lastStage {
		kind = types.ComponentKind
	}
	k := Map(Text("kind"), Text(kind), Text("resources"), List())
	set := func(field string, value *manifest.Node) {
		switch {
		case !isListField(field):
			k.Children = append(k.Children, Text(field), value)
		case k.Get(field) == nil:
			k.Children = append(k.Children, Text(field), List(value))
		default:
			k.Get(field).Children = append(k.Get(field).Children, value)
		}
	}
	steps := m.stepsOf(l)
	if m.isQuick {
		steps = m.flatSteps(l)
	}
	hasJSONPatches := slices.ContainsFunc(steps, func(s *step) bool { return s.field == jsonPatchField })
	var earlier []stage
	for _, s := range steps {
		switch own := stageOf(s.field, hasJSONPatches); {
		case own != part:
			earlier = append(earlier, own)
		case s.field == mergePatchField || s.field == jsonPatchField:
			set("transformers", s.value)
		default:
			set(s.field, s.value)
		}
	}
	for _, own := range slices.Compact(earlier) {
		if part == lastStage {
			set("components", Text("../"+l.folderName(own)))
		}
	}
	return k
}

func stageOf(field string, hasJSONPatches bool) stage {
	switch field {
	case mergePatchField:
		return mergePatchStage
	case "patches", "namespace", "namePrefix", "nameSuffix", "labels", "commonAnnotations", jsonPatchField:
		if hasJSONPatches {
			return jsonPatchStage
		}
	}
	return lastStage
}

func isListField(field string) bool {
	return kindOf(fieldsOf(kustomizationType()).types[field]) == manifest.List
}
