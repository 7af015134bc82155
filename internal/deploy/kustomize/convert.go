package kustomize

import (
	"encoding/json"
	"strings"
	"time"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// converter gives an object of kustomize's as kubectl would read it from kustomize's output, without writing that.
// The nodes have no lines. Their columns count them in the order of a walk, so that the way to one is quickly found.
type converter struct {
	tree     *tree
	document *manifest.Document
	nodes    []manifest.Node
	slots    []*manifest.Node
	count    int32

	// texts are those whose marks the object had.
	texts []*text
	// findings are about the values that kustomize cannot write, or alters as it does.
	findings []diag.Finding
}

func (t *tree) convert(object *yaml.Node) *converter {
	count := countNodes(object)
	c := &converter{tree: t, document: &manifest.Document{}, nodes: make([]manifest.Node, count), slots: make([]*manifest.Node, count)}
	c.document.Root = c.value(object)
	return c
}

func countNodes(y *yaml.Node) int {
	count := 1
	for _, child := range y.Content {
		count += countNodes(child)
	}
	return count
}

func (c *converter) next(value manifest.Node) *manifest.Node {
	if len(c.nodes) == 0 { // Hidden entries were not counted.
		c.nodes = make([]manifest.Node, 16)
	}
	n := &c.nodes[0]
	c.nodes = c.nodes[1:]
	c.count++
	*n = value
	n.Source, n.Line, n.Column = c.document, 0, c.count
	return n
}

func (c *converter) value(y *yaml.Node) *manifest.Node {
	if y.Kind == yaml.ScalarNode {
		return c.scalar(y)
	}
	n := c.next(manifest.Node{Kind: manifest.List, Children: c.slots[:0:len(y.Content)]})
	c.slots = c.slots[len(y.Content):]
	if y.Style&yaml.FlowStyle != 0 {
		n.Style = manifest.Flow
	}
	if y.Kind == yaml.MappingNode {
		n.Kind = manifest.Map
		c.entries(n, y)
		return n
	}
	for _, item := range y.Content {
		n.Children = append(n.Children, c.value(item))
	}
	return n
}

func (c *converter) entries(n *manifest.Node, y *yaml.Node) {
	for i := 0; i+1 < len(y.Content); i += 2 {
		name, marks := y.Content[i], len(c.texts)
		hidden := c.tree.hiddenBy(name.Value)
		for _, written := range hidden {
			n.Children = append(n.Children, c.next(*written)) // What lies below it stays as it is written, and needs no tracing.
		}
		if hidden != nil || c.takeMark(name.Value) {
			continue
		}
		key := c.next(manifest.Node{Kind: manifest.String, Text: name.Value})
		if !isString(name) && name.ShortTag() != yaml.NodeTagString {
			c.refuse(key, "kustomize cannot write a key that YAML reads as a number, a boolean or a date")
		}
		if value := c.value(y.Content[i+1]); len(value.Children) > 0 || len(c.texts) == marks { // Marks alone make no annotations.
			n.Children = append(n.Children, key, value)
		}
	}
}

func (c *converter) takeMark(key string) bool {
	x := c.tree.markedBy(key, markPrefix)
	if x == nil {
		x = c.tree.markedBy(key, annotationMarkPrefix)
	}
	if x != nil {
		c.texts = append(c.texts, x)
	}
	return x != nil
}

func isString(y *yaml.Node) bool { return y.Tag == yaml.NodeTagString }

func (c *converter) scalar(y *yaml.Node) *manifest.Node {
	if isString(y) && y.Style&yaml.FoldedStyle == 0 || strings.Contains(y.Value, standIn) { // Writing a folded string can add lines.
		return c.next(manifest.Node{Kind: manifest.String, Text: y.Value})
	}
	// These are the spellings that kustomize and kubectl read alike.
	switch plain := manifest.Unquoted(y.Value); {
	case y.Style != 0:
	case y.Tag == yaml.NodeTagInt && plain.Kind == manifest.Int, y.Tag == yaml.NodeTagNull && plain.Kind == manifest.Null,
		y.Tag == yaml.NodeTagBool && (y.Value == "true" || y.Value == "false"):
		return c.next(plain)
	}
	written, err := yaml.NewRNode(&yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{y}}).MarshalJSON()
	list, unreadable := manifest.FromValue(json.RawMessage(written))
	if err != nil || unreadable != nil {
		n := c.next(manifest.Node{Kind: manifest.String, Text: y.Value})
		c.refuse(n, "kustomize cannot write this value, as it does not fit the type of the one that it replaces")
		return n
	}
	n := c.next(*list.Children[0])
	if _, err := time.Parse(time.DateOnly, y.Value); err == nil && n.Text != y.Value {
		c.findings = append(c.findings, fault(ruleAltered, n, "kustomize reads this as a date, and adds T00:00:00Z to it", "put it in quotes"))
	}
	return n
}

func (c *converter) refuse(n *manifest.Node, message string) {
	c.findings = append(c.findings, fault(ruleBuild, n, message, "put it in quotes"))
}
