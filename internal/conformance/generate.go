package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/conformance/generate"
	"github.com/kubevet/kubevet/internal/conformance/release"
	"github.com/kubevet/kubevet/schemas"
)

func runGenerate(ctx context.Context, flags *flag.FlagSet, args []string) error {
	target, err := parseTarget(flags, args, "all")
	if err != nil {
		return err
	}
	for _, r := range target.releases {
		bundle, err := generate.Bundle(ctx, r, target.server)
		if err != nil {
			return err
		}
		if err := write(bundlePath(r), bundle.Encode); err != nil {
			return err
		}
		log.Printf("%s: %d kinds, %d types", r, len(bundle.Kinds()), len(bundle.TypeNames()))
	}
	pinned, err := release.Pin(target.releases)
	if err != nil {
		return err
	}
	if err := write("schemas/embedded.go", func() ([]byte, error) { return generate.Embedding(pinned) }); err != nil {
		return err
	}
	if err := write("schemas/lifecycle.json", func() ([]byte, error) { return lifecycles(ctx, pinned) }); err != nil {
		return err
	}
	return write(release.File, func() ([]byte, error) {
		text, err := json.MarshalIndent(pinned, "", "  ")
		return append(text, '\n'), err
	})
}

// lifecycles reads the bundles from their files, as those compiled into this program may be out of date by now.
func lifecycles(ctx context.Context, releases []release.Release) ([]byte, error) {
	bundles := make([]*schemas.Bundle, len(releases))
	for i, r := range releases {
		text, err := os.ReadFile(filepath.Join(root, bundlePath(r)))
		if err != nil {
			return nil, err
		}
		if bundles[i], err = schemas.Decode(text); err != nil {
			return nil, err
		}
	}
	kinds, err := generate.Lifecycles(ctx, releases, bundles)
	if err != nil {
		return nil, err
	}
	return schemas.EncodeLifecycles(kinds)
}

func bundlePath(r release.Release) string { return "schemas/bundles/" + r.Minor() + ".json" }
