package generate

import (
	"context"
	"go/ast"
	"path"
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet/internal/conformance/release"
	"github.com/kubevet/kubevet/schemas"
)

// readPlans reads the APILifecycle methods of a release's kinds.
func readPlans(ctx context.Context, r release.Release) (map[string]schemas.Lifecycle, error) {
	apiVersions := map[string]string{}
	err := eachAPIFile(ctx, r, "register.go", func(dir string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if constant, ok := node.(*ast.ValueSpec); ok && constant.Names[0].Name == "GroupName" {
				apiVersions[dir] = path.Join(literals(constant)[0], filepath.Base(dir))
			}
		}
	})
	if err != nil {
		return nil, err
	}
	plans := map[string]schemas.Lifecycle{}
	err = eachAPIFile(ctx, r, "*lifecycle.go", func(dir string, file *ast.File) {
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil {
				key := apiVersions[dir] + "/" + method.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name
				plans[key] = withPlan(plans[key], method.Name.Name, literals(method.Body))
			}
		}
	})
	return plans, err
}

func withPlan(life schemas.Lifecycle, method string, results []string) schemas.Lifecycle {
	switch method {
	case "APILifecycleIntroduced":
		life.Introduced = strings.Join(results, ".")
	case "APILifecycleDeprecated":
		life.Deprecated = strings.Join(results, ".")
	case "APILifecycleRemoved":
		life.Removed = strings.Join(results, ".")
	case "APILifecycleReplacement":
		life.ReplacementAPIVersion, life.ReplacementKind = path.Join(results[0], results[1]), results[2]
	}
	return life
}

// literals lists the numbers and strings written under a node.
func literals(root ast.Node) []string {
	var values []string
	for node := range ast.Preorder(root) {
		if literal, ok := node.(*ast.BasicLit); ok {
			values = append(values, strings.Trim(literal.Value, `"`))
		}
	}
	return values
}
