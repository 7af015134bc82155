package formats

import (
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

func pathFormats() []*Format {
	return []*Format{{
		Name: "path-segment", Noun: "a name that fits in a URL path",
		Explain: `Any text without "/" or "%", other than "." and "..".`,
		Wrong:   "team/reader", Right: "team:reader",
		Check: judge(noMessages(content.IsPathSegmentName), whyNotSegment, repairSegment),
	}, {
		Name: "relative-path", Noun: "a relative path",
		Explain: `A path that stays inside its folder: it does not start with "/", and has no ".." step.`,
		Wrong:   "/conf/app.ini", Right: "conf/app.ini",
		Check: judge(faultless(whyNotRelative), whyNotRelative, func(p string) string { return strings.TrimLeft(path.Clean(p), "/") }),
	}, {
		Name: "no-backsteps", Noun: "a direct path",
		Explain: `A relative or absolute path that has no ".." step.`,
		Wrong:   "/var/log/../run", Right: "/var/run",
		Check: judge(faultless(whyBacksteps), whyBacksteps, path.Clean),
	}, {
		Name: "absolute-path", Noun: "an absolute path",
		Explain: `A path that starts with "/".`,
		Wrong:   "exports/data", Right: "/exports/data",
		Check: judge(path.IsAbs,
			always(`it does not start with "/"`),
			func(p string) string { return "/" + strings.TrimPrefix(p, "./") }),
	}}
}

func whyNotSegment(name string) string {
	if i := strings.IndexAny(name, "/%"); i >= 0 {
		return notAllowed(rune(name[i]))
	}
	return "dots alone name a folder"
}

func repairSegment(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '%' }), "-")
}

func whyNotRelative(p string) string {
	if path.IsAbs(p) {
		return `it starts with "/"`
	}
	return whyBacksteps(p)
}

func whyBacksteps(p string) string {
	if strings.Contains(p, "..") && slices.Contains(strings.Split(p, "/"), "..") {
		return `it has a ".." step`
	}
	return ""
}
