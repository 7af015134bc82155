define: embedded-resource
fields:
  apiVersion: {required: true, minLength: 1, not: {pattern: "/.*/"}}
  kind: {required: true, format: kind-name}
  metadata:
    fields:
      name: {format: path-segment}
      generateName: {not: {contains: [/, "%"]}}
      namespace: {format: dns-label}
      generation: {min: 0}
      finalizers: {when: {.: {set: true}}, use: finalizers}
      ownerReferences[]: {use: owner-reference}
      managedFields[]:
        fields:
          operation: {required: true, enum: [Apply, Update]}
          fieldsType: {enum: [FieldsV1]}
        use: manager-names
