// Package check decides what each document of a file is, and takes each object to the schema and rules that judge it.
package check

import (
	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
	"github.com/kubevet/kubevet/schemas"
)

// Checker holds the settings that a config and the options add up to. It is safe for concurrent use.
type Checker struct {
	// Targets are the Kubernetes versions to check against, oldest first.
	Targets []Target
	// Schemas are those that the user named.
	Schemas *catalog.Catalog
	// As is the built-in type of every document, or "" for whole objects.
	As     string
	Strict bool
}

// Target is one Kubernetes version.
type Target struct {
	Bundle *schemas.Bundle
	Engine *rules.Engine
	kinds  func() []schemas.Kind
}

// Result is what became of one document.
type Result struct {
	Document *manifest.Document
	// Problems are faults of the text, and Objects hold those of its content.
	Problems []Problem
	Objects  []Object
	// Resources counts the objects that would be sent to a cluster, and Skipped those that never are.
	Resources, Skipped int
	// Err means that the document could not be checked for a reason that is not its own fault.
	Err error

	// foreign marks a document that does not look like Kubernetes. Its problems count only in a file of manifests.
	foreign bool
}

// Problem is a finding that is placed on text, and not on a node.
type Problem struct {
	manifest.Problem
	Severity rules.Severity
	// Unchecked is the reason if the problem is that the document was not checked. Such a one may have no Severity,
	// and is then only listed as unchecked.
	Unchecked string
}

// Object is one object of a document, with its findings.
type Object struct {
	Node *manifest.Node
	// APIVersion and Kind may come from the List that the object is in.
	APIVersion, Kind string
	Findings         []Finding
}

// Finding is a broken rule.
type Finding struct {
	rules.Finding
	// Versions lists the targets that have the finding, unless all do.
	Versions []string
	// Schema is where a broken schema is at fault, if the finding is about one.
	Schema *manifest.Error
}

// The rules that this package raises.
const (
	ruleMissingField = "manifest/missing-type"
	ruleBareArray    = "manifest/bare-array"
	ruleList         = "manifest/list"
	ruleDuplicate    = "manifest/duplicate-object"
	ruleUnknownKind  = "api/unknown-kind"
	ruleUnknownAPI   = "api/unknown-version"
	ruleRemoved      = "api/removed"
	ruleDeprecated   = "api/deprecated"
	ruleTooNew       = "api/too-new"
	ruleOffByDefault = "api/off-by-default"
	ruleNoSchema     = "schema/not-found"
	ruleBrokenSchema = "schema/broken"
	ruleObjectSize   = "limit/object-size"
	ruleMissingPath  = "kustomize/missing-path"
)

// The reasons why something is not checked.
const (
	ReasonNoSchema     = "no-schema"
	reasonBrokenSchema = "broken-schema"
	reasonHelmTemplate = "helm-template"
	reasonTemplate     = "template"
	reasonPlaceholder  = "placeholder"
	reasonEncrypted    = "encrypted"
	reasonUnreadable   = "unreadable"
)

// doubt is the severity of what could not be checked.
func (c *Checker) doubt() rules.Severity {
	if c.Strict {
		return rules.Error
	}
	return rules.Warning
}

func (o *Object) add(f rules.Finding) { o.Findings = append(o.Findings, Finding{Finding: f}) }

// at returns the value of one of the object's fields for a finding to point at, or else the object.
func (o *Object) at(field string) *manifest.Node {
	if value := o.Node.Get(field); value != nil {
		return value
	}
	return o.Node
}
