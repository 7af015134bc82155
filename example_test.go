package kubevet_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/kubevet/kubevet"
)

func ExampleLinter_LintReader() {
	linter, err := kubevet.New(kubevet.Options{KubernetesVersions: []string{"1.37"}})
	if err != nil {
		log.Fatal(err)
	}
	manifest := "apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: backup}\n"
	report, err := linter.LintReader(context.Background(), "backup.yaml", strings.NewReader(manifest))
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range report.Diagnostics {
		fmt.Printf("%s:%d:%d: %s\n", d.File, d.Line, d.Column, d.Message)
	}
	// Output:
	// backup.yaml:1:13: batch/v1beta1 CronJob was removed in Kubernetes 1.25; use batch/v1
}

// review is the part of an AdmissionReview that the webhook needs, for a kind with a PodSpec at spec.pod.
type review struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Request    struct {
		UID    string `json:"uid"`
		Object struct {
			Spec struct {
				Pod json.RawMessage `json:"pod"` // A corev1.PodSpec works as well.
			} `json:"spec"`
		} `json:"object"`
	} `json:"request,omitzero"`
	Response struct {
		UID     string `json:"uid"`
		Allowed bool   `json:"allowed"`
		Status  struct {
			Message string `json:"message"`
		} `json:"status,omitzero"`
	} `json:"response"`
}

// An operator's admission webhook refuses a custom resource whose Pods the API server would refuse later.
func ExampleLinter_LintValue() {
	linter, err := kubevet.New(kubevet.Options{}) // One Linter serves every request.
	if err != nil {
		log.Fatal(err)
	}
	webhook := func(w http.ResponseWriter, r *http.Request) {
		var in review
		if err := json.NewDecoder(r.Body).Decode(&in); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		diagnostics, err := linter.LintValue("PodSpec", in.Request.Object.Spec.Pod)
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		var causes []string
		for _, d := range diagnostics {
			if d.Severity == kubevet.Error {
				causes = append(causes, fmt.Sprintf("spec.pod.%s breaks %s", d.Path, d.Rule))
			}
		}
		out := review{APIVersion: in.APIVersion, Kind: in.Kind}
		out.Response.UID, out.Response.Allowed = in.Request.UID, len(causes) == 0
		out.Response.Status.Message = strings.Join(causes, "; ")
		if err := json.NewEncoder(w).Encode(out); err != nil {
			log.Print(err)
		}
	}

	response := httptest.NewRecorder()
	webhook(response, httptest.NewRequest(http.MethodPost, "/validate", strings.NewReader(`{
		"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview",
		"request": {"uid": "1", "object": {"spec": {"pod": {"containers": [{"name": "My_App", "image": "nginx"}]}}}}
	}`)))
	fmt.Print(response.Body)
	// Output:
	// {"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","response":{"uid":"1","allowed":false,"status":{"message":"spec.pod.containers[0].name breaks format/dns-label"}}}
}
