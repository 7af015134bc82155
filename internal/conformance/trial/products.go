package trial

import (
	"encoding/json"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubevet/kubevet/schemas"
)

// What controllers add to a name: a template's hash, here as short as one is likely to be, and a time in minutes.
const (
	hashSuffix     = "-5d4f8"
	scheduleSuffix = "-30000000"
)

// products returns the first objects that Kubernetes' controllers would make from a stored one.
func products(stored []byte, version string) ([][]byte, error) {
	owner, _, err := scheme.Codecs.UniversalDeserializer().Decode(stored, nil, nil)
	if runtime.IsNotRegisteredError(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var bodies [][]byte
	for _, product := range madeFrom(owner, version) {
		body, err := json.Marshal(product)
		if err != nil {
			return nil, err
		}
		bodies = append(bodies, body)
	}
	return bodies, nil
}

func madeFrom(owner runtime.Object, version string) []runtime.Object {
	switch owner := owner.(type) {
	case *appsv1.Deployment:
		return []runtime.Object{newReplicaSet(owner, version)}
	case *corev1.PodTemplate:
		return []runtime.Object{newPod(owner.Template)}
	case *appsv1.ReplicaSet:
		return []runtime.Object{newPod(owner.Spec.Template)}
	case *appsv1.DaemonSet:
		return []runtime.Object{newPod(owner.Spec.Template)}
	case *corev1.ReplicationController:
		return []runtime.Object{newPod(*owner.Spec.Template)}
	case *appsv1.StatefulSet:
		return statefulProducts(owner)
	case *batchv1.Job:
		pod := newPod(owner.Spec.Template)
		if mode := owner.Spec.CompletionMode; mode != nil && *mode == batchv1.IndexedCompletion {
			pod.Spec.Hostname = owner.Name + "-0"
		}
		return []runtime.Object{pod}
	case *batchv1.CronJob:
		template := owner.Spec.JobTemplate
		return []runtime.Object{&batchv1.Job{
			TypeMeta:   metav1.TypeMeta{APIVersion: "batch/v1", Kind: "Job"},
			ObjectMeta: copied(owner.Name+scheduleSuffix, template.ObjectMeta), Spec: template.Spec,
		}}
	case *resourcev1.ResourceClaimTemplate:
		return []runtime.Object{&resourcev1.ResourceClaim{
			TypeMeta:   metav1.TypeMeta{APIVersion: owner.APIVersion, Kind: "ResourceClaim"},
			ObjectMeta: copied("claim", owner.Spec.ObjectMeta), Spec: owner.Spec.Spec,
		}}
	}
	return nil
}

func copied(name string, from metav1.ObjectMeta) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Labels: from.Labels, Annotations: from.Annotations}
}

func newPod(template corev1.PodTemplateSpec) *corev1.Pod {
	pod := &corev1.Pod{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, ObjectMeta: copied("pod", template.ObjectMeta), Spec: template.Spec}
	pod.Finalizers = template.Finalizers
	return pod
}

func newReplicaSet(owner *appsv1.Deployment, version string) *appsv1.ReplicaSet {
	name := owner.Name
	if schemas.CompareVersions(version, "1.34") >= 0 {
		name = name[:min(len(name), validation.DNS1123SubdomainMaxLength-len(hashSuffix))]
	}
	return &appsv1.ReplicaSet{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: "ReplicaSet"},
		ObjectMeta: metav1.ObjectMeta{Name: name + hashSuffix},
		Spec:       appsv1.ReplicaSetSpec{Selector: owner.Spec.Selector, Template: owner.Spec.Template},
	}
}

func statefulProducts(set *appsv1.StatefulSet) []runtime.Object {
	pod := newPod(set.Spec.Template)
	var first int32
	if set.Spec.Ordinals != nil {
		first = set.Spec.Ordinals.Start
	}
	pod.Name = fmt.Sprintf("%s-%d", set.Name, first)
	pod.Spec.Hostname, pod.Spec.Subdomain = pod.Name, set.Spec.ServiceName
	pod.Labels = labels.Merge(pod.Labels, labels.Set{
		appsv1.StatefulSetPodNameLabel: pod.Name, appsv1.ControllerRevisionHashLabelKey: set.Name + hashSuffix,
	})
	made := []runtime.Object{pod}
	for _, claim := range set.Spec.VolumeClaimTemplates {
		volume := corev1.Volume{Name: claim.Name}
		claim.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "PersistentVolumeClaim"}
		claim.Name, claim.Namespace = claim.Name+"-"+pod.Name, set.Namespace
		volume.PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name}
		pod.Spec.Volumes = append(slices.DeleteFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == volume.Name }), volume)
		made = append(made, &claim)
	}
	return made
}
