package formats

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"
)

var (
	portName       = spelling{allowed: lowerCase + digits + "-", notFirst: "-", notLast: "-", maxLength: 15, filler: '-'}
	relaxedEnvName = spelling{allowed: alphanumeric + " !\"#$%&'()*+,-./:;<>?@[\\]^_`{|}~", filler: '_'}
	cIdentifier    = spelling{allowed: alphanumeric + "_", notFirst: digits, filler: '_'}
	headerName     = spelling{allowed: alphanumeric + "-", filler: '-'}

	envName   = fileName{allowed: alphanumeric + "-_.", notFirst: digits, filler: '_'}
	configKey = fileName{allowed: alphanumeric + "-_.", maxLength: 253, filler: '_'}
)

func nameFormats() []*Format {
	return []*Format{{
		Name: "port-name", Noun: "a port name",
		Explain: "Up to 15 lower-case letters, digits and hyphens, with at least one letter. A hyphen stands only between two other characters.",
		Wrong:   "http_metrics", Right: "http-metrics",
		Check: judge(noMessages(validation.IsValidPortName), whyNotPortName, repairPortName),
	}, {
		Name: "env-name", Noun: "an environment variable name",
		Explain: `Letters, digits, "-", "_" and ".". It does not start with a digit or "..", and is not ".".`,
		Wrong:   "LOG:LEVEL", Right: "LOG_LEVEL",
		Check: envName.judge(validation.IsEnvVarName),
	}, {
		Name: "relaxed-env-name", Noun: "an environment variable name",
		Explain: `Any printable ASCII characters but "=".`,
		Wrong:   "LOG=LEVEL", Right: "Logging:Level",
		Check: relaxedEnvName.judge(validation.IsRelaxedEnvVarName),
	}, {
		Name: "config-key", Noun: "a ConfigMap or Secret key",
		Explain: `Up to 253 letters, digits, "-", "_" and ".". A key can become a file's name, so it does not start with ".." and is not ".".`,
		Wrong:   "conf/app.ini", Right: "app.ini",
		Check: configKey.judge(validation.IsConfigMapKey),
	}, {
		Name: "c-identifier", Noun: "an identifier",
		Explain: "Letters, digits and underscores, with no digit first.",
		Wrong:   "driver-version", Right: "driver_version",
		Check: cIdentifier.judge(content.IsCIdentifier),
	}, {
		Name: "http-header-name", Noun: "an HTTP header name",
		Explain: "Letters, digits and hyphens.",
		Wrong:   "X_Probe", Right: "X-Probe",
		Check: headerName.judge(validation.IsHTTPHeaderName),
	}}
}

func whyNotPortName(name string) string {
	switch {
	case isDigits(name):
		return "it has no letter; write a port number without quotes"
	case strings.Contains(name, "--"):
		return "it has two hyphens in a row"
	}
	return cmp.Or(portName.why(name), "it has no letter")
}

func repairPortName(name string) string {
	return portName.repair(strings.ReplaceAll(name, "-", " "))
}

// fileName is the spelling of a name that also must not look like a step between folders.
type fileName spelling

func (f fileName) judge(check func(string) []string) func(string) *Problem {
	return judge(noMessages(check), f.why, f.repair)
}

func (f fileName) why(name string) string {
	switch {
	case name == ".":
		return "a lone dot names a folder"
	case strings.HasPrefix(name, ".."):
		return "it starts with two dots"
	}
	return spelling(f).why(name)
}

func (f fileName) repair(name string) string {
	if strings.HasPrefix(name, "..") || strings.HasPrefix(name, "./") {
		name = strings.TrimLeft(name, "./")
	}
	return spelling(f).repair(name)
}
