package limitrange

import (
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kubevet/kubevet/formats"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
)

// amount is how much of one resource is asked for or allowed.
type amount struct {
	resource.Quantity
	// node is where it is written, or nil for a total.
	node *manifest.Node
	// list is the field that a container or a claim writes it under: "requests" or "limits".
	list      string
	isDefault bool
	unknown   bool
}

// text works on a copy, as a quantity stores its text when it is printed.
func (a amount) text() string { return a.String() }

// amounts is keyed by resource.
type amounts map[string]amount

func readAmounts(o *deploy.Object, list *manifest.Node) amounts {
	read := amounts{}
	for name, node := range list.Entries {
		quantity, err := formats.ParseQuantity(fmt.Sprint(node.Value()))
		quantity.RoundUp(resource.Milli)
		read[name.Text] = amount{Quantity: quantity, node: node, unknown: err != nil || o.IsUnknown(node)}
	}
	return read
}

// orElse gives a's amounts, and the others for the resources that it lacks. The result is read-only.
func (a amounts) orElse(others amounts) amounts {
	switch {
	case len(others) == 0:
		return a
	case len(a) == 0:
		return others
	}
	merged := maps.Clone(others)
	maps.Copy(merged, a)
	return merged
}

func (a amounts) plus(others amounts) amounts {
	return a.combine(others, func(total *resource.Quantity, other resource.Quantity) { total.Add(other) })
}

func (a amounts) atLeast(others amounts) amounts {
	return a.combine(others, func(total *resource.Quantity, other resource.Quantity) {
		if other.Cmp(*total) > 0 {
			*total = other.DeepCopy()
		}
	})
}

func (a amounts) combine(others amounts, merge func(total *resource.Quantity, other resource.Quantity)) amounts {
	combined := maps.Clone(a)
	for name, other := range others {
		total := amount{Quantity: a[name].DeepCopy(), unknown: a[name].unknown || other.unknown}
		merge(&total.Quantity, other.Quantity)
		combined[name] = total
	}
	return combined
}

func (a amounts) texts(yield func(name, text string) bool) {
	for name, each := range a {
		text := each.String()
		if each.unknown {
			text = ""
		}
		if !yield(name, text) {
			return
		}
	}
}
