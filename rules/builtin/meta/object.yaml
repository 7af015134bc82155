define: object
fields:
  metadata.namespace: {format: dns-label}
  metadata.ownerReferences[]: {use: owner-reference}
rules:
  - id: metadata/name-or-generate-name
    explain: Every object has a name. With generateName, the server makes one by adding five characters.
    message: the object has no name; set metadata.name, or metadata.generateName
    unless: [{metadata.generateName: {set: true}}, {apiVersion: v1, kind: LimitRange}]
    fields:
      metadata.name: {required: true}
  - {when: {metadata.finalizers: {set: true}}, use: object-finalizers}
  - {when: {metadata.generation: {below: 0}}, use: object-generation}
  - {when: {metadata.managedFields: {set: true}}, use: object-managers}
examples:
  in: core.v1.Pod metadata
  base: {name: web}
  cases:
    metadata/name-or-generate-name:
      - wrong: {name: null}
        right: {name: null, generateName: web-}
      - wrong: {name: ""}
    format/dns-label:
      - wrong: {namespace: Shop}
        right: {namespace: default}
---
define: custom-resource
# OpenShift's own server has these, with names such as jane@example.com and app:latest.
unless: {^.apiVersion: {prefix: [user.openshift.io/, authorization.openshift.io/, image.openshift.io/, oauth.openshift.io/]}}
nameFormat: dns-subdomain
---
# Most kinds with a spec start at generation 1, whatever the manifest says. These keep what is written.
define: object-generation
id: metadata/negative-generation
explain: The generation counts changes to an object, and belongs to the server. Leave it out of a manifest.
message: generation cannot be {value}; leave it for the server to set
fields:
  metadata.generation:
    - when:
        - {^.apiVersion: v1, ^.kind: {not: {enum: [Pod, PodTemplate, ReplicationController]}}}
        - {^.apiVersion: apps/v1, ^.kind: ControllerRevision}
        - {^.apiVersion: {prefix: networking.k8s.io/}, ^.kind: [IPAddress, ServiceCIDR]}
        - {^.apiVersion: {prefix: resource.k8s.io/}, ^.kind: [ResourceClaim, ResourceClaimTemplate]}
        - ^.apiVersion:
            prefix:
              - apiregistration.k8s.io/
              - certificates.k8s.io/
              - coordination.k8s.io/
              - events.k8s.io/
              - node.k8s.io/
              - rbac.authorization.k8s.io/
              - storage.k8s.io/
              - storagemigration.k8s.io/
      min: 0
    - {until: "1.32", when: {^.apiVersion: v1, ^.kind: Pod}, min: 0}
    - {unlessGate: HPAGeneration, when: {^.apiVersion: {prefix: autoscaling/}}, min: 0}
examples:
  in: core.v1.ResourceQuota metadata
  base: {name: web}
  cases:
    metadata/negative-generation:
      - wrong: {generation: -1}
        right: {generation: 7}
      - {in: core.v1.PodTemplate metadata, right: {generation: -1}}
      - {in: core.v1.Pod metadata, until: "1.32", wrong: {generation: -1}}
      - {in: core.v1.Pod metadata, since: "1.33", right: {generation: -1}}
---
# Some kinds judge only the name that a generateName gives, as long as that fits in a URL.
define: free-name-prefix
since: "1.35"
unless: {.: {contains: [/, "%"]}}
dropped: true
---
define: owner-reference
fields:
  apiVersion:
    - required: true
    - id: metadata/owner-api-version
      explain: The garbage collector looks an owner up by its API group and version.
      message: "{value} is not an API version; write v1, or a group and a version such as apps/v1"
      pattern: ^([^/]*/)?[^/]+$
  kind:
    - required: true
    - id: metadata/event-owner
      explain: Events expire within hours, and the garbage collector does not track them.
      message: an Event cannot own another object
      when: {apiVersion: [v1, /v1]}
      differs: Event
  (name|uid): {required: true}
rules:
  - id: metadata/one-controller
    explain: An object may have many owners, but only one of them manages it.
    message: more than one owner has controller set to true; keep it on the one that manages this object
    when: {controller: true}
    # The server folds entries that are alike in every field into one.
    equals: {field: "^.metadata.ownerReferences[?controller=true]"}
examples:
  in: core.v1.Pod metadata.ownerReferences
  cases:
    schema/required:
      - wrong: [{kind: Node, name: node-1, uid: "1"}]
      - wrong: [{apiVersion: v1}]
    metadata/owner-api-version:
      - wrong: [{apiVersion: apps/, kind: ReplicaSet, name: web, uid: "1"}]
        right: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: "1"}]
      - wrong: [{apiVersion: apps/v1/replicasets, kind: ReplicaSet, name: web, uid: "1"}]
    metadata/event-owner:
      - wrong: [{apiVersion: v1, kind: Event, name: web, uid: "1"}]
        right: [{apiVersion: v1, kind: ConfigMap, name: web, uid: "1"}]
    metadata/one-controller:
      - wrong:
          - &controller {apiVersion: v1, kind: Node, name: node-1, uid: "1", controller: true}
          - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: "2", controller: true}
        right:
          - *controller
          - {apiVersion: apps/v1, kind: ReplicaSet, name: web, uid: "2"}
      - right: [*controller, *controller]
---
# The server discards a list that it cannot read, and entries for another version or for no fields.
define: manager-names
fields:
  manager:
    - {maxLength: 128, message: a manager's name may have at most 128 bytes}
    - {pattern: '^[\pL\pM\pN\pP\pS ]*$', message: "{value} has a character that cannot be printed"}
  subresource: {maxLength: 256, message: a subresource's name may have at most 256 bytes}
---
define: object-managers
id: metadata/field-manager
explain: The server keeps managedFields itself, to record who set each field. Leave it out of a manifest.
unless:
  - {"metadata.managedFields[]": {not: {fields: {operation: {required: true, enum: [Apply, Update]}}}}}
  - {"metadata.managedFields[]": {not: {fields: {fieldsType: {required: true, enum: [FieldsV1]}}}}}
  - {"metadata.managedFields[?!apiVersion]": {set: true}}
fields:
  metadata.managedFields[]:
    when: {.: {fields: {apiVersion: {equals: {field: ^.apiVersion}}, fieldsV1: {required: true, is: map, minItems: 1}}}}
    use: manager-names
examples:
  in: core.v1.Pod metadata.managedFields[]
  base: {manager: deployer, operation: Apply, apiVersion: v1, fieldsType: FieldsV1, fieldsV1: {"f:metadata": {"f:labels": {"f:team": {}}}}}
  cases:
    metadata/field-manager:
      - wrong: {manager: "de\tployer"}
        right: {manager: deployer}
      - wrong: {manager: {$repeat: 129, text: a}}
        right: {manager: {$repeat: 128, text: a}}
      - wrong: {subresource: {$repeat: 257, text: a}}
      - right: {fieldsV1: a, manager: {$repeat: 129, text: a}}
      - right: {operation: Create, manager: {$repeat: 129, text: a}}
