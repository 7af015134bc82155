type: core.v1.ConfigMap
nameFormat: dns-subdomain
fields:
  (data|binaryData): {keys: {format: config-key}}
rules:
  - id: config/key-in-both
    explain: data and binaryData make one set of keys, so a key can stand in only one of them.
    message: "{value} is a key of data too"
    fields:
      "binaryData[].$key": {notAmong: "^ConfigMap.data[].$key"}
  - id: config/too-large
    explain: The values of a ConfigMap or Secret can hold 1 MiB in all, counted after base64 is decoded.
    check: stored-size
examples:
  base: {data: {mode: fast}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: app_config}}, right: {metadata: {name: app.config}}}
    format/config-key:
      - {wrong: {data: {conf/app.ini: a}}, right: {data: {.app_1.INI: a}}}
      - {wrong: {binaryData: {..logo: aGk=}}, right: {binaryData: {logo: aGk=}}}
    config/key-in-both:
      - {wrong: {binaryData: {mode: aGk=}}, right: {binaryData: {logo: aGk=}}}
    config/too-large:
      - wrong: {data: {mode: {$repeat: 1048575, text: a}}, binaryData: {logo: aGk=}}
        right: {data: {mode: {$repeat: 1048574, text: a}}, binaryData: {logo: aGk=}}
