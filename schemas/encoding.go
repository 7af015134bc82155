package schemas

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
)

// FormatVersion is the version of the bundle file's format.
const FormatVersion = 1

// bundleFile is the stored form. Builtin relies on the order of its fields.
type bundleFile struct {
	FormatVersion int                `json:"formatVersion"`
	Version       string             `json:"kubernetesVersion,omitempty"`
	Gates         map[string]bool    `json:"gates,omitempty"`
	Kinds         map[string]Kind    `json:"kinds"`
	Types         map[string]*Schema `json:"types"`
}

// Encode returns the bundle's canonical text: equal bundles give equal bytes.
func (b *Bundle) Encode() ([]byte, error) {
	return canonical(bundleFile{FormatVersion, b.version, b.gates.all(), b.kinds.all(), b.types.all()})
}

// Digest is "sha256:" and the hash of the canonical text.
func (b *Bundle) Digest() (string, error) {
	text, err := b.Encode()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256(text)), nil
}

func canonical(file any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(file)
	return text.Bytes(), err
}

// Decode reads a bundle file in any layout, and checks all of it.
func Decode(data []byte) (*Bundle, error) {
	var file bundleFile
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&file)
	// A newer format may well have fields that this one lacks, so its version is the better complaint.
	if file.FormatVersion > FormatVersion {
		return nil, fmt.Errorf("the bundle has format version %d, and this kubevet reads version %d; upgrade kubevet",
			file.FormatVersion, FormatVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("not a bundle: %w", err)
	}
	end := decoder.InputOffset()
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("the bundle ends at byte %d, and more text follows it", end)
	}
	if err := file.check(); err != nil {
		return nil, err
	}
	return NewBundle(Contents{file.Version, file.Gates, slices.Collect(maps.Values(file.Kinds)), file.Types}), nil
}

func (f *bundleFile) check() error {
	if f.FormatVersion != FormatVersion {
		return fmt.Errorf("not a bundle: formatVersion must be %d", FormatVersion)
	}
	if minor, _ := MinorVersion(f.Version); minor != f.Version {
		return fmt.Errorf("kubernetesVersion %q is not a version such as 1.37", f.Version)
	}
	for _, key := range slices.Sorted(maps.Keys(f.Kinds)) {
		switch kind := f.Kinds[key]; {
		case key != kindKey(kind.APIVersion, kind.Kind):
			return fmt.Errorf("the index entry %q describes %q", key, kindKey(kind.APIVersion, kind.Kind))
		case f.Types[kind.Type] == nil:
			return fmt.Errorf("kind %q has the type %q, which the bundle lacks", key, kind.Type)
		case kind.Scope != Namespaced && kind.Scope != Cluster && kind.Scope != UnknownScope:
			return fmt.Errorf("kind %q has the scope %q; it must be namespaced, cluster or unknown", key, kind.Scope)
		}
	}
	return CheckTypes(f.Types)
}
