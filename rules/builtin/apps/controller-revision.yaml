type: apps.v1.ControllerRevision
nameFormat: dns-subdomain
fields:
  revision: {min: 0}
  data:
    - {unless: {data: {written: true}}, required: true, message: data is required}
    - {since: "1.31", is: map}
examples:
  base: {revision: 1, data: {spec: {replicas: 1}}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
    schema/range:
      - wrong: {revision: -1}
        right: {revision: 0}
    schema/required:
      - wrong: {data: null}
        right: {data: {spec: null}}
    schema/type:
      - wrong: {data: [1]}
        since: "1.31"
      - {wrong: {data: ""}, since: "1.31"}
