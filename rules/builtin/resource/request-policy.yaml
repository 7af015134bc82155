type: [resource.v1.CapacityRequestPolicy, resource.v1beta2.CapacityRequestPolicy, resource.v1beta1.CapacityRequestPolicy]
atMostOneOf: [validValues, validRange]
fields:
  default:
    - {when: [{validValues: {set: true}}, {validRange: {set: true}}], required: true}
    - {when: {validValues: {set: true}}, refersTo: "validValues[]"}
    - {min: {field: validRange.min}, max: {field: validRange.max}}
  validValues: {maxItems: 10}
  validValues[]: {max: {field: ^DeviceCapacity.value}}
  validRange:
    fields:
      (min|max): {max: {field: ^DeviceCapacity.value}}
      min: {required: true}
      max: {min: {field: min}}
      step:
        - {until: "1.36", differs: 0}
        - {since: "1.37", above: 0}
rules:
  - id: device/capacity-steps
    explain: >-
      validValues rise from each to the next. In a validRange with a step, the default and the max lie a whole number of steps
      above the min, and one step fits in the capacity. The server rounds these amounts up to whole numbers,
      or with the gate DRAFractionalCapacityRange takes them to a thousandth.
    check: capacity-steps
examples:
  since: "1.36"
  in: resource.v1.ResourceSlice spec.devices[]
  base: {name: nic, allowMultipleAllocations: true, capacity: {bandwidth: {value: 10, requestPolicy: {default: 2}}}}
  cases:
    schema/union:
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [2], validRange: {min: 2}}}}}
    schema/required:
      - wrong: {capacity: {bandwidth: {requestPolicy: {default: null, validValues: [2]}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {default: null, validRange: {min: 2}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {}}}}}
    schema/reference:
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [1, 4]}}}}
        right: {capacity: {bandwidth: {requestPolicy: {validValues: [1, 2000m]}}}}
    schema/size:
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}}}}
    schema/range:
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [2, 11]}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {default: 11, validRange: {min: 11}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 3}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, max: 1}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, max: 11}}}}}
        right: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, max: 10}}}}}
      - {since: "1.37", wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, step: -1}}}}}}
    device/capacity-steps:
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [4, 2]}}}}
        right: {capacity: {bandwidth: {requestPolicy: {validValues: [2, 4]}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validValues: [1500m, 2]}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 1, step: 2}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, max: 9, step: 2}}}}}
        right: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, max: 10, step: 8}}}}}
      - wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 2, step: 9}}}}}
      - {since: "1.37", wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: -2, step: 2}}}}}}
      - {since: "1.37", wrong: {capacity: {bandwidth: {value: 100E, requestPolicy: {validRange: {min: 0, max: 10E, step: 1}}}}}}
      - {since: "1.37", gates: {DRAFractionalCapacityRange: true}, wrong: {capacity: {bandwidth: {requestPolicy: {validRange: {min: 100u}}}}}}
