package manifest

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/kubevet/kubevet/internal/diag"
)

// converter turns the parser's tree into Nodes.
type converter struct {
	doc   *Document
	lines parserLines
	// damaged marks text with bytes that are not UTF-8.
	damaged bool
	// failed marks a document that kubectl refuses, or that is past a limit. Converting stops there.
	failed bool

	// nodes and slots are allocated once for the whole tree.
	nodes []Node
	slots []*Node

	anchors map[*yaml.Node]*anchor
	// total is the size of all that has been read, with aliases expanded, and aliased is their share of its values.
	total   extent
	aliased int
	// depth is the current nesting, and deepest is the most reached within the innermost open anchor.
	depth, deepest int
}

func (c *converter) convertDocument(root *yaml.Node) *Node {
	count := countNodes(root)
	c.nodes, c.slots = make([]Node, count), make([]*Node, count)
	c.total.values = 1 // kubectl's count includes the document.
	n := c.convert(root)
	if c.failed {
		return nil
	}
	if c.checkAnchors(); c.anchors == nil {
		c.doc.nodeCount = count
	}
	return n
}

func countNodes(y *yaml.Node) int {
	count := 1
	for _, child := range y.Content {
		count += countNodes(child)
	}
	return count
}

// convert returns nil once the converter has failed.
func (c *converter) convert(y *yaml.Node) *Node {
	switch {
	case c.failed:
		return nil
	case y.Kind == yaml.AliasNode:
		return c.expand(y)
	case y.Anchor != "":
		return c.define(y).node
	}
	return c.value(y)
}

func (c *converter) value(y *yaml.Node) *Node {
	n := c.newNode(y)
	if y.Kind == yaml.ScalarNode {
		c.scalar(n, y)
		return n
	}
	c.checkTag(y)
	if c.depth++; c.depth > MaxDepth {
		c.fail(tooDeep(), c.characterOf(y))
	}
	c.deepest = max(c.deepest, c.depth)
	children := c.slots[:0:len(y.Content)]
	c.slots = c.slots[len(y.Content):]
	if y.Kind == yaml.MappingNode {
		n.Kind, n.Children = Map, c.mapping(y, children)
	} else {
		for _, item := range y.Content {
			children = append(children, c.convert(item))
		}
		n.Kind, n.Children = List, children
	}
	c.depth--
	return n
}

// newNode returns a String node with y's place, style and spelling.
func (c *converter) newNode(y *yaml.Node) *Node {
	if len(c.nodes) == 0 { // A key that an alias repeats as a value is converted twice.
		c.nodes = make([]Node, 16)
	}
	n := &c.nodes[0]
	c.nodes = c.nodes[1:]
	c.total.values++
	c.total.bytes += len(y.Value)
	line, column := c.lines.locate(y.Line, y.Column)
	n.Kind, n.Source, n.Line, n.Column, n.Text = String, c.doc, int32(line), int32(column), y.Value
	switch y.Style &^ yaml.TaggedStyle {
	case yaml.SingleQuotedStyle:
		n.Style = SingleQuoted
	case yaml.DoubleQuotedStyle:
		n.Style = DoubleQuoted
	case yaml.LiteralStyle, yaml.FoldedStyle:
		n.Style = BlockScalar
	case yaml.FlowStyle:
		n.Style = Flow
	}
	return n
}

// checkTag reports a tag that means nothing to kubectl.
func (c *converter) checkTag(y *yaml.Node) {
	switch {
	case !tagged(y) || strings.HasPrefix(y.Tag, "!!") && (y.Kind != yaml.ScalarNode || knownTag(y.Tag)):
	case y.Kind == yaml.ScalarNode && y.Value == "":
		c.doc.report(problem(RuleDroppedTag, "what starts with ! is a YAML tag, so kubectl would send an empty string here", quoteIt), c.characterOf(y))
	default:
		c.doc.warn(problem(RuleDroppedTag, "what starts with ! is a YAML tag, which kubectl leaves out of the value", quoteIt), c.characterOf(y))
	}
}

func tagged(y *yaml.Node) bool { return y.Style&yaml.TaggedStyle != 0 || y.Tag == "!" }

func (c *converter) fail(why diag.Finding, span diag.Span) {
	if !c.failed {
		c.doc.report(why, span)
	}
	c.failed = true
}

func (c *converter) characterOf(y *yaml.Node) diag.Span {
	return c.doc.characterAt(c.doc.Index(c.lines.locate(y.Line, y.Column)))
}
