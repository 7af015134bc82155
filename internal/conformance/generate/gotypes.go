package generate

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/conformance/release"
	"github.com/kubevet/kubevet/schemas"
)

// apiFolders says where each module keeps its packages of the form GROUP/VERSION.
var apiFolders = map[string]string{
	"k8s.io/api":                     ".",
	"k8s.io/apimachinery":            "pkg/apis",
	"k8s.io/apiextensions-apiserver": "pkg/apis",
	"k8s.io/kube-aggregator":         "pkg/apis",
}

// goTypes holds a release's type declarations under the names that a bundle gives them.
type goTypes map[string]ast.Expr

func readGoTypes(ctx context.Context, r release.Release) (goTypes, error) {
	types := goTypes{}
	err := eachAPIFile(ctx, r, "*.go", func(dir string, file *ast.File) {
		prefix := filepath.Base(filepath.Dir(dir)) + "." + filepath.Base(dir) + "."
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok {
				types[prefix+spec.Name.Name] = spec.Type
			}
		}
	})
	return types, err
}

// eachAPIFile parses the matching files of a release's API packages, other than tests and the large protobuf ones.
func eachAPIFile(ctx context.Context, r release.Release, pattern string, visit func(dir string, file *ast.File)) error {
	for module, folder := range apiFolders {
		source, err := r.Source(ctx, module)
		if err != nil {
			return err
		}
		paths, err := filepath.Glob(filepath.Join(source, folder, "*", "v*", pattern))
		if err != nil {
			return err
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, ".pb.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			visit(filepath.Dir(path), file)
		}
	}
	return nil
}

// pointers maps each field that the decoder knows in a struct to whether it is a pointer.
func (t goTypes) pointers(name string) (map[string]bool, error) {
	if t[name] == nil {
		return nil, fmt.Errorf("%s is not in the Go source", name)
	}
	declared, ok := t[name].(*ast.StructType)
	if !ok {
		return t.pointers(resolve(name, t[name]))
	}
	fields := map[string]bool{}
	for _, field := range declared.Fields.List {
		key := jsonKey(field)
		if key == "" {
			inlined, err := t.pointers(resolve(name, field.Type))
			if err != nil {
				return nil, err
			}
			maps.Copy(fields, inlined)
		} else if key != "-" {
			_, fields[key] = field.Type.(*ast.StarExpr)
		}
	}
	return fields, nil
}

// jsonKey is "" for a struct whose fields stand in their parent, and "-" for a field that JSON does not hold.
func jsonKey(field *ast.Field) string {
	var key string
	if field.Tag != nil {
		key, _, _ = strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
	}
	switch {
	case key != "" || len(field.Names) == 0:
		return key
	case field.Names[0].IsExported():
		return field.Names[0].Name
	}
	return "-"
}

// resolve names a type that another's declaration mentions. The API packages import one another as metav1, corev1
// and so on, or as v1 within a group.
func resolve(from string, expr ast.Expr) string {
	parts := strings.Split(from, ".")
	if imported, ok := expr.(*ast.SelectorExpr); ok {
		alias := fmt.Sprint(imported.X)
		i := max(0, strings.LastIndexByte(alias, 'v'))
		return cmp.Or(alias[:i], parts[0]) + "." + alias[i:] + "." + imported.Sel.Name
	}
	return parts[0] + "." + parts[1] + "." + fmt.Sprint(expr)
}

// markPointers also proves that the published OpenAPI has exactly the fields that the strict decoder knows.
func (t goTypes) markPointers(name string, schema *schemas.Schema) error {
	if schema.PreserveUnknownFields {
		return nil
	}
	pointers, err := t.pointers(name)
	if err != nil {
		return err
	}
	published, decoded := slices.Sorted(maps.Keys(schema.Properties)), slices.Sorted(maps.Keys(pointers))
	if !slices.Equal(published, decoded) {
		return fmt.Errorf("%s has the fields %v in OpenAPI, but %v in Go", name, published, decoded)
	}
	for key, field := range schema.Properties {
		field.Pointer = pointers[key]
	}
	return nil
}
