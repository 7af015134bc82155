package schemas

import (
	"strings"
	"testing"

	"github.com/kubevet/kubevet/internal/memo"
)

func mustBuiltin(tb testing.TB, version string) *Bundle {
	tb.Helper()
	b, err := Builtin(version)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// The second encoding goes through the search, so it also proves that the search finds every entry.
func TestBundlesAreCanonical(t *testing.T) {
	for version, text := range embeddedBundles() {
		decoded, err := Decode([]byte(text))
		if err != nil {
			t.Fatalf("%s: %v", version, err)
		}
		for _, b := range []*Bundle{decoded, mustBuiltin(t, version)} {
			if encoded, err := b.Encode(); err != nil || string(encoded) != text {
				t.Errorf("%s does not encode to its own file (%v)", version, err)
			}
		}
	}
}

func TestLookupMisses(t *testing.T) {
	b := mustBuiltin(t, "1.37")
	for _, name := range b.TypeNames() {
		for _, near := range []string{name + "!", name + `": {`, "!" + name, "~" + name} {
			if b.Type(near) != nil {
				t.Errorf("found the type %q", near)
			}
		}
	}
	for _, key := range [][2]string{{"", ""}, {"apps", "v1/Deployment"}, {"v1", "PodList"}, {"v1", "Status"}} {
		if kind, ok := b.Kind(key[0], key[1]); ok {
			t.Errorf("%q found %v", key, kind)
		}
	}
}

func TestBuiltinFacts(t *testing.T) {
	b := mustBuiltin(t, "v1.33.4-eks-1")
	for _, want := range []Kind{
		{APIVersion: "v1", Kind: "Pod", Type: "core.v1.Pod", Scope: Namespaced, Native: true},
		{APIVersion: "authentication.k8s.io/v1", Kind: "TokenReview", Type: "authentication.v1.TokenReview", Scope: Cluster, Native: true, Request: true},
		{APIVersion: "resource.k8s.io/v1beta1", Kind: "DeviceClass", Type: "resource.v1beta1.DeviceClass", Scope: Cluster, Native: true, Off: true},
	} {
		if got, _ := b.Kind(want.APIVersion, want.Kind); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	pod := b.Type("core.v1.PodSpec").Properties
	if pod["hostNetwork"].Pointer || !pod["hostUsers"].Pointer || !b.Type("core.v1.Volume").Properties["emptyDir"].Pointer {
		t.Error("the pointer marks are wrong")
	}
	if on, listed := b.Gate("PodLevelResources"); on || !listed {
		t.Errorf("PodLevelResources: on %t, listed %t", on, listed)
	}
}

func TestBuiltinRefusesOtherVersions(t *testing.T) {
	for _, version := range []string{"", "1", "1.3", "1.99", "2.37", "1.037", "1.37.", "1.37.x", "latest"} {
		if _, err := Builtin(version); err == nil || !strings.Contains(err.Error(), "1.30, 1.31") {
			t.Errorf("%q: %v", version, err)
		}
	}
}

// BenchmarkOpen does what a run on one Deployment and its Service needs.
func BenchmarkOpen(b *testing.B) {
	types := strings.Fields(`apps.v1.Deployment apps.v1.DeploymentSpec apps.v1.DeploymentStrategy meta.v1.ObjectMeta
		apps.v1.RollingUpdateDeployment meta.v1.LabelSelector core.v1.PodTemplateSpec core.v1.PodSpec core.v1.Container
		core.v1.ContainerPort core.v1.EnvVar core.v1.EnvVarSource core.v1.SecretKeySelector core.v1.Probe core.v1.Volume
		core.v1.HTTPGetAction core.v1.ResourceRequirements core.v1.SecurityContext core.v1.PodSecurityContext
		core.v1.Capabilities core.v1.VolumeMount core.v1.ConfigMapVolumeSource core.v1.KeyToPath core.v1.Toleration
		core.v1.Affinity core.v1.Service core.v1.ServiceSpec core.v1.ServicePort core.v1.ConfigMap core.v1.ExecAction`)
	for b.Loop() {
		opened = memo.Map[string, *Bundle]{}
		bundle := mustBuiltin(b, "1.37")
		bundle.Kind("apps/v1", "Deployment")
		bundle.Kind("v1", "Service")
		bundle.Kind("v1", "ConfigMap")
		for _, name := range types {
			bundle.Type(name)
		}
	}
}
