package policy

import (
	"maps"
	"strings"

	"github.com/kubevet/kubevet/schemas"
)

// Fields is an object as JSON holds it, in which any value may also be an Unknown.
type Fields = map[string]any

// Request is the creation or the update of one object. It is not safe for concurrent use.
type Request struct {
	Kind schemas.Kind
	Name string
	// NamespaceName is a string or an Unknown.
	NamespaceName any
	// Object gives the object as the server would store it. OldObject is nil unless this is an update. Each is costly, and
	// is called only once a policy's rules and its namespaceSelector have matched.
	Object, OldObject func() Fields
	// Namespace gives the Namespace of an object that is not cluster-wide, or nil if that is unknown.
	Namespace func() Fields
	// IsPlaceholder is asked only about the texts that a policy gets near to.
	IsPlaceholder Placeholders
	// MayBeServedAs tells whether the server may also have the kind in another version, such as "v1".
	MayBeServedAs func(version string) bool

	plural string
	inputs *inputs
}

// With returns the same request for another form of the objects.
func (r *Request) With(object, oldObject func() Fields) *Request {
	other := *r
	other.Object, other.OldObject, other.inputs = object, oldObject, nil
	return &other
}

// namespaceNameLabel is on every Namespace.
const namespaceNameLabel = "kubernetes.io/metadata.name"

func (r *Request) group() string { return schemas.Group(r.Kind.APIVersion) }

func (r *Request) version() string {
	return r.Kind.APIVersion[strings.IndexByte(r.Kind.APIVersion, '/')+1:]
}

func (r *Request) resource() string {
	if r.plural == "" {
		r.plural = r.Kind.Resource()
	}
	return r.plural
}

func (r *Request) operation() string { return operation(r.OldObject != nil) }

func operation(isUpdate bool) string {
	if isUpdate {
		return "UPDATE"
	}
	return "CREATE"
}

func (r *Request) isNamespace() bool { return r.Kind.APIVersion == "v1" && r.Kind.Kind == "Namespace" }

// namespaceLabels gives what a namespaceSelector looks at. It passes any cluster-wide object but a Namespace.
func (r *Request) namespaceLabels() (labels knownLabels, applies bool) {
	switch {
	case r.isNamespace():
		return r.labelsIn(r.Object()), true
	case r.Kind.Scope == schemas.Cluster:
		return knownLabels{}, false
	case r.Namespace() != nil:
		return r.labelsIn(r.Namespace()), true
	}
	return knownLabels{values: Fields{namespaceNameLabel: r.NamespaceName}, others: Namespace}, true
}

func metadataOf(object Fields) Fields {
	metadata, _ := object["metadata"].(Fields)
	return metadata
}

func (r *Request) labelsIn(object Fields) knownLabels {
	return labelsOf(metadataOf(object)["labels"], r.IsPlaceholder)
}

// attributes gives the variable "request".
func (r *Request) attributes() Fields {
	kind := Fields{"group": r.group(), "version": r.version(), "kind": r.Kind.Kind}
	resource := Fields{"group": r.group(), "version": r.version(), "resource": r.resource()}
	attributes := Fields{
		"kind": kind, "requestKind": kind, "resource": resource, "requestResource": resource,
		"operation": r.operation(), "name": metadataOf(r.Object())["name"], "dryRun": false, "userInfo": Caller, "options": Caller,
	}
	if r.isNamespace() {
		attributes["namespace"] = attributes["name"]
	} else if r.Kind.Scope != schemas.Cluster {
		attributes["namespace"] = r.NamespaceName
	}
	return attributes
}

// namespaceObject gives the variable of that name.
func (r *Request) namespaceObject() any {
	if r.Kind.Scope == schemas.Cluster {
		return nil
	}
	metadata := Fields{"name": r.NamespaceName, "labels": Namespace, "annotations": Namespace, "finalizers": Namespace}
	if r.Namespace() != nil {
		metadata = maps.Clone(metadataOf(r.Namespace()))
	}
	metadata["creationTimestamp"], metadata["resourceVersion"], metadata["uid"] = ServerValue, ServerValue, ServerValue
	return Fields{"metadata": metadata, "spec": Fields{"finalizers": []any{"kubernetes"}}, "status": Fields{"phase": "Active"}}
}
