package admission

import (
	"cmp"
	"sync"

	"github.com/kubevet/kubevet/internal/cluster/admission/policy"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/secret"
	"github.com/kubevet/kubevet/schemas"
)

// request is what a policy is asked about.
type request struct {
	// Request has the object as a default cluster's plug-ins leave it.
	*policy.Request
	// withoutPlugIns is nil where they change nothing.
	withoutPlugIns *policy.Request
	// template is the path of a workload's Pod template, if the request is for the Pod that it makes.
	template []string
}

// requestFor returns nil for an object of which too little is known.
func (r *review) requestFor(o *deploy.Object) *request {
	stored := sync.OnceValues(func() (*manifest.Node, schemas.Kind) { return r.judge.Stored(o, r.CRDs) })
	kind, isBuiltin := r.judge.Newest().Bundle.Kind(o.APIVersion, o.Kind)
	if !isBuiltin {
		var node *manifest.Node
		if node, kind = stored(); node == nil {
			return nil
		}
	}
	bare := &policy.Request{
		Kind: kind, Name: o.Name(), NamespaceName: r.namespaceName(), IsPlaceholder: r.placeholdersIn(o),
		Object: sync.OnceValue(func() policy.Fields {
			node, _ := stored()
			return r.fieldsOf(o, node, kind)
		}),
		Namespace: sync.OnceValue(r.namespaceFields),
		MayBeServedAs: func(version string) bool {
			other, builtin := r.judge.Newest().Bundle.Kind(schemas.APIVersion(schemas.Group(kind.APIVersion), version), kind.Kind)
			return !kind.Native || builtin && !other.Off
		},
	}
	if o.Old != nil {
		bare.OldObject = sync.OnceValue(func() policy.Fields {
			node, _ := r.judge.Stored(o.Old, r.CRDs)
			return r.fieldsOf(o.Old, node, kind)
		})
	}
	if change := r.plugIns(o); change != nil {
		return &request{Request: bare.With(change.after(bare.Object), change.after(bare.OldObject)), withoutPlugIns: bare}
	}
	return &request{Request: bare}
}

// namespaceName gives a string or an Unknown.
func (r *review) namespaceName() any {
	written := r.object.Node.Get("metadata", "namespace")
	if isPlaceholder := r.placeholdersIn(r.object); r.object.IsUnknown(written) || isPlaceholder != nil && isPlaceholder(r.namespace) {
		return policy.Placeholder
	}
	if !r.hasRealNamespace() {
		return policy.Namespace
	}
	return r.namespace
}

// fieldsOf gives an object as the server is about to store it, from its defaulted form, which may be nil.
func (r *review) fieldsOf(o *deploy.Object, defaulted *manifest.Node, kind schemas.Kind) policy.Fields {
	object, isKnown := plain(o, cmp.Or(defaulted, o.Node)).(policy.Fields)
	if !isKnown {
		object = policy.Fields{"metadata": policy.Placeholder, "spec": policy.Placeholder}
	}
	object["apiVersion"], object["kind"] = o.APIVersion, o.Kind // They may come from a List.
	metadata := child(object, "metadata")
	if kind.Scope != schemas.Cluster {
		metadata["namespace"] = r.namespaceName()
	}
	if o.Name() == "" {
		metadata["name"] = policy.ServerValue
	}
	if addServerValues(object, kind, o.Node); kind.Native {
		addZeroValues(object, o)
	}
	return object
}

func (r *review) placeholdersIn(o *deploy.Object) policy.Placeholders {
	if !r.judge.AllowsPlaceholders(o) {
		return nil
	}
	return classify.IsPlaceholder
}

// plain converts one of an object's values, with an Unknown for each that is encrypted or only stands in for the real one.
func plain(o *deploy.Object, n *manifest.Node) any {
	isUnknown := func(n *manifest.Node) bool {
		return o.IsUnknown(n) || o.Encrypted && secret.IsCiphertext(n.Str())
	}
	var convert func(n *manifest.Node) any
	convert = func(n *manifest.Node) any {
		switch {
		case n == nil:
			return nil
		case isUnknown(n):
			return policy.Placeholder
		case n.Kind == manifest.List:
			items := make([]any, len(n.Children))
			for i, item := range n.Children {
				items[i] = convert(item)
			}
			return items
		case n.Kind == manifest.Map:
			fields := make(policy.Fields, len(n.Children)/2)
			for key, value := range n.Entries {
				if isUnknown(key) {
					return policy.Placeholder
				}
				fields[key.Text] = convert(value)
			}
			return fields
		}
		return n.Value()
	}
	return convert(n)
}
