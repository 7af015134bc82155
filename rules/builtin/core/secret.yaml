type: core.v1.Secret
nameFormat: dns-subdomain
fields:
  (data|stringData): {keys: {format: config-key}}
rules:
  - {id: config/too-large, check: stored-size}
  - {when: {type: {prefix: kubernetes.io/}}, use: typed-secret}
examples:
  base: {stringData: {token: example}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: DB_PASSWORD}}, right: {metadata: {name: db-password}}}
    format/config-key:
      - {wrong: {data: {api key: aGk=}}, right: {data: {API_KEY: aGk=}}}
      - {wrong: {stringData: {api/key: a}}}
    config/too-large:
      - wrong: {stringData: {token: {$repeat: 1048575, text: a}}, data: {other: aGk=}}
        right: {stringData: {token: {$repeat: 1048576, text: a}}, data: {token: aGk=}}
---
define: typed-secret
rules:
  - id: secret/missing-key
    explain: Each of Kubernetes' own Secret types has keys that it must hold, in data or in stringData.
    rules:
      - when: {type: kubernetes.io/tls}
        message: a TLS Secret needs the key tls.crt in data or stringData
        atLeastOneOf: ["data[tls.crt]", "stringData[tls.crt]"]
      - when: {type: kubernetes.io/tls}
        message: a TLS Secret needs the key tls.key in data or stringData
        atLeastOneOf: ["data[tls.key]", "stringData[tls.key]"]
      - when: {type: kubernetes.io/dockerconfigjson}
        message: a Secret of this type needs the key .dockerconfigjson in data or stringData
        atLeastOneOf: ["data[.dockerconfigjson]", "stringData[.dockerconfigjson]"]
      - when: {type: kubernetes.io/dockercfg}
        message: a Secret of this type needs the key .dockercfg in data or stringData
        atLeastOneOf: ["data[.dockercfg]", "stringData[.dockercfg]"]
      - when: {type: kubernetes.io/basic-auth}
        message: a basic-auth Secret needs the key username or password in data or stringData
        atLeastOneOf: ["data[username]", "data[password]", "stringData[username]", "stringData[password]"]
      - when: {type: kubernetes.io/ssh-auth}
        message: an SSH Secret needs the key ssh-privatekey, with a value, in data or stringData
        atLeastOneOf: ["data[ssh-privatekey]", "stringData[ssh-privatekey]"]
        fields:
          "stringData[ssh-privatekey]": {minLength: 1}
          "data[ssh-privatekey]": {unless: {"stringData[ssh-privatekey]": {set: true}}, minLength: 1}
  - id: secret/token-owner
    explain: A token Secret is filled in for the ServiceAccount that its annotation names.
    message: a token Secret needs a ServiceAccount's name in the annotation kubernetes.io/service-account.name
    when: {type: kubernetes.io/service-account-token}
    fields:
      "metadata.annotations[kubernetes.io/service-account.name]": {required: true, minLength: 1}
  - id: secret/registry-json
    explain: A registry Secret holds Docker's configuration, which is a JSON object.
    rules:
      - when: {type: kubernetes.io/dockerconfigjson}
        fields:
          "stringData[.dockerconfigjson]": {json: {is: map}}
          "data[.dockerconfigjson]": {unless: {"stringData[.dockerconfigjson]": {set: true}}, json: {is: map}}
      - when: {type: kubernetes.io/dockercfg}
        fields:
          "stringData[.dockercfg]": {json: {is: map}}
          "data[.dockercfg]": {unless: {"stringData[.dockercfg]": {set: true}}, json: {is: map}}
  - id: secret/tls-pair
    severity: warning
    explain: The server stores a TLS Secret whose values are not a PEM certificate and its private key, but nothing can serve TLS with it.
    when: {type: kubernetes.io/tls}
    check: tls-pair
examples:
  in: core.v1.Secret .
  cases:
    secret/missing-key:
      - wrong: {type: kubernetes.io/tls, data: {tls.key: ""}}
        right: {type: kubernetes.io/tls, data: {tls.key: ""}, stringData: {tls.crt: ""}}
      - wrong: {type: kubernetes.io/tls, data: {tls.crt: ""}}
      - wrong: {type: kubernetes.io/dockerconfigjson, stringData: {config.json: "{}"}}
      - wrong: {type: kubernetes.io/dockercfg}
      - wrong: {type: kubernetes.io/basic-auth}
        right: {type: kubernetes.io/basic-auth, stringData: {password: ""}}
      - wrong: {type: kubernetes.io/ssh-auth}
        right: {type: kubernetes.io/ssh-auth, data: {ssh-privatekey: aGk=}}
      - wrong: {type: kubernetes.io/ssh-auth, data: {ssh-privatekey: aGk=}, stringData: {ssh-privatekey: ""}}
    secret/token-owner:
      - wrong: {type: kubernetes.io/service-account-token}
        right: {type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: builder}}}
      - wrong: {type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: ""}}}
    secret/registry-json:
      - wrong: {type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "auths: {}"}}
        right: {type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{"auths": {}}'}}
      - wrong: {type: kubernetes.io/dockercfg, data: {.dockercfg: W10=}}
        right: {type: kubernetes.io/dockercfg, data: {.dockercfg: e30=}}
    secret/tls-pair:
      - wrong: {type: kubernetes.io/tls, stringData: {tls.crt: to come, tls.key: to come}}
        right: {type: Opaque, stringData: {tls.crt: to come, tls.key: to come}}
