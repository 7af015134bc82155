- reason: unreachable
  why: Defaulting fills the field in first.
  places:
    core/validation.validateContainerPorts: ["len(port.Protocol) == 0"]
    core/validation.validateObjectFieldSelector: ["len(fs.APIVersion) == 0"]
    core/validation.validateHTTPGetAction: ["len(http.Path) == 0"]
    core/validation.validatePullPolicy: ["field.Required"]
    core/validation.validateContainerCommon: ['field.Required(path.Child("terminationMessagePolicy")']
    core/validation.validateRestartPolicy: ["field.Required"]
    core/validation.validateDNSPolicy: ["field.Required"]
    core/validation.ValidatePodSpec: ["TerminationGracePeriodSeconds == nil", "deprecatedServiceAccount !="]
- reason: unreachable
  why: Converting the path refuses a key on anything but labels and annotations first.
  places:
    core/validation.validateObjectFieldSelector: ["does not support subscript"]
- reason: unreachable
  why: It is the first handler that is looked at, so none can have come before it.
  places:
    core/validation.validateHandler: ['field.Forbidden(fldPath.Child("exec")']
- reason: unreachable
  why: A pull secret has no field but its name.
  functions: [core/validation.validateImagePullSecrets]
- reason: gate-off
  why: The field is dropped, as its feature gate is off by default.
  functions: [core/validation.validateBindMountOptions, core/validation.validateStopSignal, core/validation.validateSchedulingGroup]
  places:
    core/validation.ValidateVolumeMounts: ["bindMountOptions"]
    core/validation.validateHTTPGetAction: ["http.Protocol"]
    core/validation.validateGRPCAction: ["grpc.Mode"]
    core/validation.ValidatePodSpec: ["len(spec.EvictionResponders) > 0"]
- reason: gate-off
  why: It runs only with a feature gate off that is now on by default.
  places:
    core/validation.ValidateEnv: ["validation.IsEnvVarName"]
    core/validation.ValidateEnvFrom: ["validation.IsEnvVarName"]
    core/validation.validateEnvVarValueFrom: ["unless opts.AllowEnvFilesValidation"]
    core/validation.validateInitContainerRestartPolicy: ['field.Forbidden(fldPath.Child("restartPolicyRules")', "field.NotSupported"]
    core/validation.validateInitContainers: ["!opts.AllowSidecarResizePolicy"]
    core/validation.validateContainers: ["ctr.RestartPolicy != nil"]
    core/validation.validateSELinuxChangePolicy: ["!= core.SELinuxChangePolicyRecursive"]
- reason: cluster-state
  why: It depends on the server's --allow-privileged flag.
  places:
    core/validation.ValidateSecurityContext: ["AllowPrivileged"]
    core/validation.validateWindowsHostProcessPod: ["AllowPrivileged"]
