type: [storagemigration.v1.StorageVersionMigration, storagemigration.v1beta1.StorageVersionMigration]
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.resource.resource: {required: true, format: dns-1035-label}
  spec.resource.group: {format: dns-subdomain}
examples:
  since: "1.37"
  base:
    spec: {resource: {group: apps, resource: deployments}}
  cases:
    schema/required:
      - wrong: {spec: {resource: {resource: null}}}
        right: {spec: {resource: {group: null, resource: secrets}}}
    format/dns-1035-label:
      - wrong: {spec: {resource: {resource: Deployment}}}
    format/dns-subdomain:
      - wrong: {spec: {resource: {group: apps/v1}}}
