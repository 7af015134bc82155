package kustomize

import (
	"regexp"
	"sync"
)

// cause is one of the ways in which kustomize fails, in our words. Its own may quote a Secret, so a pattern captures
// only names and paths.
type cause struct {
	pattern       string
	rule          string
	message, help string
	// field is the part of the entry at fault, if there is one.
	field string
	// isAbsence marks a failure to find an object, and isIntrinsic one that no other part of the tree could cure.
	isAbsence, isIntrinsic bool
}

// causes are tried in order. The last matches every error.
var causes = []cause{
	{pattern: `already registered id: ([^.\s]+)\.[^/\s]*/(\S+?)\.[^.\s'"\\]+(?:['"\\]|$)`, rule: ruleDuplicate,
		message: `kustomize already has the %s %q`, help: "remove one of the two, or give it another name or namespace"},
	{pattern: `produces ID conflict`, rule: ruleDuplicate,
		message: "in this namespace two objects have the same kind and name", help: "rename one of them"},
	{pattern: `behavior must be merge or replace`, rule: ruleDuplicate, field: "name",
		message: "an object of this kind and name exists already", help: "add behavior: merge or behavior: replace"},
	{pattern: `does not exist; cannot merge or replace`, rule: ruleNoTarget, field: "name", isAbsence: true,
		message: "there is no object of this name and namespace to merge with or replace", help: "correct the name or the namespace, or remove behavior"},
	{pattern: `multiple matches for Id`, rule: ruleNoTarget, message: "this patch matches more than one object", help: "give it a target"},
	{pattern: `failed to find unique target for patch`, rule: ruleNoTarget, isAbsence: true, message: "this patch matches no object"},
	{pattern: `must specify a target`, rule: ruleInvalid, isIntrinsic: true, message: "a JSON patch needs a target"},
	{pattern: `must specify the target name`, rule: ruleInvalid, isIntrinsic: true, message: "the target of this patch needs a name"},
	{pattern: `Multiple Strategic-Merge Patches`, rule: ruleInvalid, isIntrinsic: true,
		message: "a patch with a target may have only one document", help: "give each document an entry of its own, or remove the target"},
	{pattern: `patch appears to be empty|seems to be empty`, rule: ruleInvalid, isIntrinsic: true, message: "this patch is empty", help: "remove it"},
	{pattern: `unable to parse SM or JSON patch|: decoding \[`, rule: ruleInvalid, isIntrinsic: true,
		message: "this is neither an object with a kind and a name, nor a list of JSON patch operations",
		help:    "a patch that starts with [ must be JSON, with every key and string in double quotes"},
	{pattern: `operation does not apply|error in (?:add|remove|replace|move|copy|test) for|invalid index referenced`, rule: ruleBuild, field: "path",
		message: "this operation does not apply, as its path is not in the object", help: "correct the path; add needs the parent to exist, and the others need the field itself"},
	{pattern: `testing value .* failed`, rule: ruleBuild, field: "path", message: "this test fails, as the object has another value there"},
	{pattern: `Unexpected kind: `, rule: ruleInvalid, field: "op", isIntrinsic: true, message: "op must be add, remove, replace, move, copy or test"},
	{pattern: `missing (?:path|from|value) field|operation missing|failed to decode (?:path|from)`, rule: ruleInvalid, isIntrinsic: true,
		message: "this operation lacks its path, from or value"},
	{pattern: `accumulated size increase of copy`, rule: ruleLimit, isIntrinsic: true, message: "the copies that this patch makes are too large"},
	{pattern: `nothing selected by`, rule: ruleNoTarget, field: "source", isAbsence: true, message: "the source of this replacement matches no object"},
	{pattern: `multiple matches for selector`, rule: ruleNoTarget, field: "source", message: "the source of this replacement matches more than one object"},
	{pattern: "fieldPath `([^`]*)` is missing for replacement source", rule: ruleBuild, field: "source", isAbsence: true,
		message: "the source of this replacement has no field %q"},
	{pattern: `unable to find (?:or create )?field \\*"([^"\\]*)`, rule: ruleBuild, field: "targets",
		message: "a target of this replacement has no field %q", help: "correct the path, or set options.create"},
	{pattern: `is out of bounds for value`, rule: ruleBuild, field: "source", message: "the index is past the last part of the source's value"},
	{pattern: `must specify a source and at least one target|target must specify resources to select`, rule: ruleInvalid, isIntrinsic: true,
		message: "a replacement needs a source, and targets that each have select"},
	{pattern: `does not match a config with the following GVK`, rule: ruleNoTarget, field: "name", isAbsence: true,
		message: "no Deployment, ReplicaSet, ReplicationController or StatefulSet has this name"},
	{pattern: `cannot be mapped to a field|not found in corresponding resource`, rule: ruleNoTarget, field: "objref", isAbsence: true,
		message: "the object or the field that this var refers to does not exist"},
	{pattern: `var '([^']*)' already encountered`, rule: ruleBuild, message: "the var %q is defined twice"},
	{pattern: `invalid literal source`, rule: ruleInvalid, field: "literals", isIntrinsic: true, message: "each literal must have the form KEY=VALUE"},
	{pattern: `illegally repeats the key`, rule: ruleInvalid, isIntrinsic: true, message: "this generator has the same key twice"},
	{pattern: `must have a name`, rule: ruleInvalid, isIntrinsic: true, message: "a generator needs a name"},
	{pattern: `invalid utf8 bytes`, rule: ruleInvalid, field: "envs", isIntrinsic: true, message: "an env file is not UTF-8", help: "save it as UTF-8"},
	{pattern: `multiple possible referrals`, rule: ruleBuild,
		message: "with this, a reference by name could mean more than one renamed object", help: "give those objects different names"},
	{pattern: `error parsing regexp|unable to parse requirement`, rule: ruleInvalid, field: "target", isIntrinsic: true,
		message: "this target has a regular expression or a selector that does not parse"},
	{pattern: `unsupported type: map\[interface`, rule: ruleBuild,
		message: "kustomize cannot apply this to an object with a key that is a number or a boolean", help: "put that key in quotes"},
	{pattern: `does not contain declared merge key|no merge key`, rule: ruleBuild,
		message: "an item of a list in this patch lacks the field, such as name, that says which item it is"},
	{pattern: `wrong node kind|expected sequence or mapping node`, rule: ruleBuild,
		message: "kustomize expects a list, a map or a single value somewhere here, and finds another of the three", help: seeKustomize},
	{pattern: ``, rule: ruleBuild, message: "kustomize fails when it comes to this", help: seeKustomize},
}

const seeKustomize = "run kustomize build for its own message, which is not shown here as it may quote a secret"

var causePatterns = sync.OnceValue(func() []*regexp.Regexp {
	patterns := make([]*regexp.Regexp, len(causes))
	for i, c := range causes {
		patterns[i] = regexp.MustCompile(c.pattern)
	}
	return patterns
})

// causeOf returns nil for no error.
func causeOf(err error) (c *cause, details []string) {
	for i := 0; err != nil; i++ {
		if match := causePatterns()[i].FindStringSubmatch(err.Error()); match != nil {
			return &causes[i], match[1:]
		}
	}
	return nil, nil
}
