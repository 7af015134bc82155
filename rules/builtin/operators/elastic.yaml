# The operator merges each podTemplate into its own, so images and volumes may be left out.
kind: elasticsearch.k8s.elastic.co/Elasticsearch
fields:
  spec.nodeSets[].podTemplate: {embeds: core.v1.PodTemplateSpec}
  spec.nodeSets[].volumeClaimTemplates[].spec: {embeds: core.v1.PersistentVolumeClaimSpec}
  spec.(http|transport).service.spec: {embeds: core.v1.ServiceSpec}
examples:
  cases:
    embedded/quantity:
      - wrong: {spec: {nodeSets: [{name: data, podTemplate: {spec: {containers: [{name: elasticsearch, resources: {limits: {memory: 4GB}}}]}}}]}}
        right: {spec: {nodeSets: [{name: data, podTemplate: {spec: {containers: [{name: elasticsearch, resources: {limits: {memory: 4Gi}}}]}}}]}}
---
kind: [kibana.k8s.elastic.co/Kibana, apm.k8s.elastic.co/ApmServer, enterprisesearch.k8s.elastic.co/EnterpriseSearch, maps.k8s.elastic.co/ElasticMapsServer, logstash.k8s.elastic.co/Logstash]
fields:
  spec.podTemplate: {embeds: core.v1.PodTemplateSpec}
  spec.http.service.spec: {embeds: core.v1.ServiceSpec}
---
kind: [beat.k8s.elastic.co/Beat, agent.k8s.elastic.co/Agent]
fields:
  spec.(daemonSet|deployment|statefulSet).podTemplate: {embeds: core.v1.PodTemplateSpec}
