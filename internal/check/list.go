package check

import (
	"fmt"
	"strings"

	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
)

// isList knows a List that lacks its apiVersion or kind, and has no metadata to show what it is, by its items.
func (j *job) isList(root *manifest.Node, header classify.Header) bool {
	items := root.Get("items").Items()
	return (header.Kind == "List" || header.APIVersion == "v1") && len(items) > 0 && j.isWholeManifest(items[0])
}

func (j *job) isWholeManifest(n *manifest.Node) bool {
	header := classify.HeaderOf(n)
	return header.HasAPIVersion && header.HasKind && header.HasMetadata && j.isManifest(header)
}

// manifest checks an object, or the items of what kubectl takes for a list: any object that has items.
func (j *job) manifest(root *manifest.Node, header classify.Header) {
	key, items := root.Entry("items")
	list := Object{Node: root, APIVersion: header.APIVersion, Kind: header.Kind}
	itemKind, namedAsList := strings.CutSuffix(header.Kind, "List")
	switch {
	case key == nil && header.Kind != "List", !header.HasKind, !header.HasAPIVersion, classify.IsToolKind(header.APIVersion, header.Kind):
		j.object(list)
		return
	case !namedAsList:
		j.refuseList(list, key, fmt.Sprintf("kubectl takes any object with items for a list, and would drop this %s", header.Kind),
			"remove items, or put the objects in a document of apiVersion v1 and kind List")
		return
	case itemKind == "" && header.APIVersion != "v1":
		j.refuseList(list, list.at("apiVersion"), "a List has apiVersion v1", "")
	case key == nil:
		j.refuseList(list, list.at("kind"), "a List needs items", "add items: []")
	case items.Kind != manifest.List && (items.Kind != manifest.Null || itemKind == ""):
		j.refuseList(list, key, fmt.Sprintf("items must be a list, not %s", items.Kind), "")
	}
	for _, item := range items.Items() {
		j.item(list, item, itemKind)
	}
}

// item checks an item of a list as if it stood alone.
func (j *job) item(list Object, item *manifest.Node, itemKind string) {
	header := classify.HeaderOf(item)
	object := Object{Node: item, APIVersion: header.APIVersion, Kind: header.Kind}
	nested, _ := item.Entry("items")
	switch {
	case item.Kind != manifest.Map:
		j.refuseList(list, item, fmt.Sprintf("an item of a list must be an object, not %s", item.Kind), "")
	case nested != nil && strings.HasSuffix(header.Kind, "List"):
		j.refuseList(list, nested, "kubectl cannot read a list inside a list", "move these items to the outer list")
	case !header.HasAPIVersion && !header.HasKind && itemKind != "":
		object.APIVersion, object.Kind = list.APIVersion, itemKind
		j.object(object)
	default:
		j.object(object)
	}
}

func (j *job) refuseList(list Object, at *manifest.Node, message, help string) {
	list.add(rules.Finding{Rule: ruleList, Severity: rules.Error, Node: at, Message: message, Help: help})
	j.Objects = append(j.Objects, list)
}

func (j *job) bareArray(root *manifest.Node) {
	if role := j.file.roleAbove(); !role.Patch && !role.Input {
		j.Objects = append(j.Objects, Object{Node: root, Findings: wrap([]rules.Finding{{
			Rule: ruleBareArray, Severity: rules.Error, Node: root,
			Message: "kubectl cannot read a bare array of manifests",
			Help:    "separate the objects with ---, or make them the items of a document of apiVersion v1 and kind List",
		}})})
	}
	for _, item := range root.Items() {
		if header := classify.HeaderOf(item); j.isManifest(header) {
			j.manifest(item, header)
		}
	}
}
