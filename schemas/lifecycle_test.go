package schemas

import "testing"

func TestLifecycleOf(t *testing.T) {
	for key, want := range map[[2]string]Lifecycle{
		{"extensions/v1beta1", "Ingress"}:             {"1.1", "1.14", "1.22", "networking.k8s.io/v1", "Ingress"},
		{"networking.k8s.io/v1beta1", "IngressClass"}: {"1.18", "1.19", "1.22", "networking.k8s.io/v1", "IngressClass"},
		{"policy/v1beta1", "PodSecurityPolicy"}:       {"1.10", "1.21", "1.25", "", ""},
		{"resource.k8s.io/v1", "DeviceClass"}:         {Introduced: "1.34"},
		{"example.com/v1", "Widget"}:                  {},
	} {
		if got, _ := LifecycleOf(key[0], key[1]); got != want {
			t.Errorf("%v: got %+v, want %+v", key, got, want)
		}
	}
	for group, want := range map[string]bool{"": true, "extensions": true, "gateway.networking.k8s.io": false, "app": false} {
		if IsKubernetesGroup(group) != want {
			t.Errorf("IsKubernetesGroup(%q) is not %t", group, want)
		}
	}
}

func TestLifecyclesAgreeWithBundles(t *testing.T) {
	for key, life := range embeddedHistory().kinds.all() {
		for _, version := range Versions() {
			_, bundled := mustBuiltin(t, version).kinds.get(key)
			alive := CompareVersions(life.Introduced, version) <= 0 && (life.Removed == "" || CompareVersions(version, life.Removed) < 0)
			if alive != bundled {
				t.Errorf("%s is %+v, but in %s bundled is %t", key, life, version, bundled)
			}
		}
	}
}
