# The label and annotation conventions of Apache YuniKorn, on Pods and on every pod template.
type: [core.v1.Pod, core.v1.PodTemplateSpec]
fields:
  metadata:
    - id: policy/yunikorn-app-id
      explain: YuniKorn reads a Pod's application id from two labels and an annotation. Where several are set, they must agree.
      fact:
        name: the application id
        canonical: labels[yunikorn.apache.org/app-id]
        also: ["labels[applicationId]", "annotations[yunikorn.apache.org/app-id]"]
        note:
          id: policy/yunikorn-spelling
          severity: note
          explain: YuniKorn accepts every spelling of the application id and the queue. The labels under yunikorn.apache.org are the canonical ones.
    - id: policy/yunikorn-queue
      explain: YuniKorn reads a Pod's queue from two labels and an annotation. Where several are set, they must agree.
      fact:
        name: the queue
        canonical: labels[yunikorn.apache.org/queue]
        also: ["labels[queue]", "annotations[yunikorn.apache.org/queue]"]
        note: {id: policy/yunikorn-spelling}
    - id: policy/yunikorn-internal-key
      explain: Keys under internal.yunikorn.apache.org belong to the scheduler, which sets them itself.
      keyPrefixes: {internal: internal.yunikorn.apache.org}
    - id: policy/yunikorn-key-style
      severity: warning
      explain: YuniKorn's keys are in lower case with hyphens, so one in another style is likely a slip that it will ignore.
      keyStyle:
        style: kebab-case
        under: [yunikorn.apache.org, internal.yunikorn.apache.org]
        except: [schedulingPolicyParameters, user.info]
examples:
  base:
    spec:
      containers: [{name: app, image: nginx}]
  cases:
    policy/yunikorn-app-id:
      - wrong: {metadata: {labels: {yunikorn.apache.org/app-id: etl-1, applicationId: etl-2}}}
        right: {metadata: {labels: {yunikorn.apache.org/app-id: etl-1, applicationId: etl-1}}}
      - wrong: {metadata: {labels: {applicationId: etl-1}, annotations: {yunikorn.apache.org/app-id: etl-2}}}
    policy/yunikorn-queue:
      - wrong: {metadata: {labels: {queue: root.batch}, annotations: {yunikorn.apache.org/queue: root.web}}}
        right: {metadata: {labels: {queue: root.batch}, annotations: {yunikorn.apache.org/queue: root.batch}}}
    policy/yunikorn-spelling:
      - wrong: {metadata: {labels: {queue: root.batch}}}
        right: {metadata: {labels: {yunikorn.apache.org/queue: root.batch}}}
    policy/yunikorn-internal-key:
      - wrong: {metadata: {annotations: {internal.yunikorn.apache.org/placeholder: "true"}}}
        right: {metadata: {annotations: {yunikorn.apache.org/allow-preemption: "true"}}}
    policy/yunikorn-key-style:
      - wrong: {metadata: {annotations: {yunikorn.apache.org/taskGroupName: workers}}}
        right: {metadata: {annotations: {yunikorn.apache.org/task-group-name: workers}}}
      - right: {metadata: {annotations: {yunikorn.apache.org/schedulingPolicyParameters: a=b, yunikorn.apache.org/user.info: "{}", example.com/myKey: a}}}
