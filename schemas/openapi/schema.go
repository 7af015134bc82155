package openapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/kubevet/kubevet/schemas"
)

const machineryPrefix = "io.k8s.apimachinery.pkg."

// isNativeType tells whether an OpenAPI definition is a Go type of kube-apiserver itself.
func isNativeType(definition string) bool {
	return strings.HasPrefix(definition, "io.k8s.api.") || strings.HasPrefix(definition, machineryPrefix) ||
		strings.HasPrefix(definition, "io.k8s.apiextensions-apiserver.") || strings.HasPrefix(definition, "io.k8s.kube-aggregator.")
}

// typeName shortens a native definition's name to its last three parts. Other names need all of theirs to differ.
func typeName(definition string) string {
	if !isNativeType(definition) {
		return definition
	}
	parts := strings.Split(definition, ".")
	return strings.Join(parts[len(parts)-3:], ".")
}

// selfDecoding describes the native types that have their own JSON form, which OpenAPI gives only roughly.
func selfDecoding(name string) *schemas.Schema {
	switch name {
	case "api.resource.Quantity":
		return &schemas.Schema{Format: schemas.FormatQuantity}
	case "util.intstr.IntOrString":
		return &schemas.Schema{IntOrString: true}
	case "meta.v1.Time":
		return &schemas.Schema{Type: "string", Format: "date-time"}
	case "meta.v1.MicroTime":
		return &schemas.Schema{Type: "string", Format: schemas.FormatMicroTime}
	case "meta.v1.Duration":
		return &schemas.Schema{Type: "string", Format: schemas.FormatGoDuration}
	case "pkg.runtime.RawExtension", "meta.v1.FieldsV1", "apiextensions.v1.JSON":
		return &schemas.Schema{PreserveUnknownFields: true}
	}
	return nil
}

func convertDefinition(name string, definition *spec.Schema) (*schemas.Schema, error) {
	if definition == nil {
		return nil, errors.New("it is null")
	}
	if strings.HasPrefix(typeName(name), "apiextensions.v1.JSONSchemaPropsOr") {
		return &schemas.Schema{PreserveUnknownFields: true}, nil
	}
	c := converter{native: isNativeType(name)}
	schema := c.convert(definition)
	return schema, c.err
}

// converter keeps the first error that it meets.
type converter struct {
	native bool
	err    error
}

func (c *converter) convert(in *spec.Schema) *schemas.Schema {
	if in == nil {
		return nil
	}
	ref, allOf := in.Ref.String(), in.AllOf
	// Version 3 allows no keyword beside a reference, so the server wraps it.
	if ref == "" && len(allOf) == 1 && allOf[0].Ref.String() != "" {
		ref, allOf = allOf[0].Ref.String(), nil
	}
	ref = typeName(ref[strings.LastIndexByte(ref, '/')+1:])
	if schema := selfDecoding(ref); schema != nil {
		return schema
	}
	out := &schemas.Schema{
		Ref: ref, Format: in.Format, Nullable: in.Nullable, Required: in.Required, Pattern: in.Pattern,
		Minimum: in.Minimum, Maximum: in.Maximum, MultipleOf: in.MultipleOf,
		ExclusiveMinimum: in.ExclusiveMinimum, ExclusiveMaximum: in.ExclusiveMaximum,
		MinLength: in.MinLength, MaxLength: in.MaxLength,
		MinItems: in.MinItems, MaxItems: in.MaxItems, UniqueItems: in.UniqueItems,
		MinProperties: in.MinProperties, MaxProperties: in.MaxProperties,
		AllOf: c.convertAll(allOf), AnyOf: c.convertAll(in.AnyOf), OneOf: c.convertAll(in.OneOf), Not: c.convert(in.Not),
	}
	if len(in.Type) == 1 {
		out.Type = in.Type[0]
	}
	// A native field's published default is mostly just Go's zero value. The rules state the real ones.
	if in.Default != nil && !c.native {
		out.Default = c.encode(in.Default)
	}
	for _, value := range in.Enum {
		out.Enum = append(out.Enum, c.encode(value))
	}
	c.convertChildren(in, out)
	c.convertExtensions(in.Extensions, out)
	return out
}

func (c *converter) convertChildren(in *spec.Schema, out *schemas.Schema) {
	if len(in.Properties) > 0 {
		out.Properties = make(map[string]*schemas.Schema, len(in.Properties))
	}
	for name, property := range in.Properties {
		out.Properties[name] = c.convert(&property)
	}
	if in.Items != nil {
		out.Items = c.convert(in.Items.Schema)
	}
	if more := in.AdditionalProperties; more != nil && more.Allows {
		out.AdditionalProperties = cmp.Or(c.convert(more.Schema), &schemas.Schema{})
	}
}

func (c *converter) convertExtensions(in spec.Extensions, out *schemas.Schema) {
	out.PreserveUnknownFields, _ = in.GetBool("x-kubernetes-preserve-unknown-fields")
	out.EmbeddedResource, _ = in.GetBool("x-kubernetes-embedded-resource")
	out.IntOrString, _ = in.GetBool("x-kubernetes-int-or-string")
	out.ListType, _ = in.GetString("x-kubernetes-list-type")
	out.ListMapKeys, _ = in.GetStringSlice("x-kubernetes-list-map-keys")
	out.MapType, _ = in.GetString("x-kubernetes-map-type")
	c.err = cmp.Or(c.err, in.GetObject("x-kubernetes-validations", &out.Validations))
}

func (c *converter) convertAll(in []spec.Schema) []*schemas.Schema {
	var out []*schemas.Schema
	for i := range in {
		out = append(out, c.convert(&in[i]))
	}
	return out
}

func (c *converter) encode(value any) json.RawMessage {
	text, err := json.Marshal(value)
	c.err = cmp.Or(c.err, err)
	return text
}
