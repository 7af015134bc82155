package helm

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// rendering is what one run of helm made of a job.
type rendering struct {
	sections []section
	err      error
	// sourceMap renders the job again with markers, once, and returns nil for a file that this did not work for.
	sourceMap func(fullName string) *sourceMap
	// again renders a chart that has random values a second time, once. For any other it returns nil.
	again func() []section
}

// section is one document of helm's output, or in raw output, all that a template wrote.
type section struct {
	source
	text []byte
}

// render runs helm for the job alone.
func (j *job) render(ctx context.Context, raw bool) rendering {
	sections, err := runJobs(ctx, []*job{j}, []*marking{nil}, raw)
	marked := sync.OnceValue(func() sourceMaps { return renderMarked(ctx, []*job{j})[0] })
	again := sync.OnceValue(func() []section { return renderRandomAgain(ctx, []*job{j})[j] })
	return rendering{sections[0], err, func(fullName string) *sourceMap { return marked().of(fullName) }, again}
}

// renderMarked gives the source maps of each job. They are nil if helm did not get as far as to print them.
func renderMarked(ctx context.Context, jobs []*job) []sourceMaps {
	markings, all := make([]*marking, len(jobs)), make([]sourceMaps, len(jobs))
	for i, j := range jobs {
		markings[i] = &marking{prefix: fmt.Sprintf("marked%d:", i), helpers: j.chart.helpers()}
		markings[i] = markings[slices.IndexFunc(jobs, j.hasSameTemplatesAs)]
	}
	// It always fails, as markers are not YAML. An editor keeps a rendering for longer than the check that asked for it.
	sections, _ := runJobs(context.WithoutCancel(ctx), jobs, markings, true)
	for i := range jobs {
		all[i] = newSourceMaps(sections[i], markings[i].sites)
	}
	return all
}

// runJobs runs helm once, and gives each job its part of the output.
func runJobs(ctx context.Context, jobs []*job, markings []*marking, raw bool) ([][]section, error) {
	var call invocation
	if len(jobs) == 1 && !jobs[0].chart.isLibrary() { // Helm takes a library chart only as a subchart.
		call = jobs[0].alone(markings[0])
	} else {
		call = together(jobs, markings)
	}
	call.raw = raw
	output, err := jobs[0].renderer.run(ctx, call)
	return splitOutput(output, jobs), err
}

// splitOutput cuts helm's output at the comments with which it names each file.
func splitOutput(output []byte, jobs []*job) [][]section {
	const header = "\n---\n# Source: "
	sections := make([][]section, len(jobs))
	var last *section
	for part := range bytes.SplitSeq(append([]byte("\n"), output...), []byte(header)) {
		name, text, _ := bytes.Cut(part, []byte("\n"))
		number, fullName := splitName(filepath.ToSlash(string(name)))
		if s, isKnown := jobs[min(number, len(jobs)-1)].chart.source(fullName); isKnown && number < len(jobs) {
			sections[number] = append(sections[number], section{s, append(bytes.Clone(text), '\n')})
			last = &sections[number][len(sections[number])-1]
		} else if last != nil { // A template wrote that comment itself.
			last.text = fmt.Appendf(last.text, "%s%s\n", header[1:], part)
		}
	}
	return sections
}

var jobFolder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(umbrella + `/charts/job(\d{1,4})/(?:charts/)?`) })

// splitName takes helm's name for a file apart into the number of its job and its full name.
func splitName(name string) (number int, fullName string) {
	if match := jobFolder().FindStringSubmatch(name); match != nil {
		number, _ = strconv.Atoi(match[1])
		name = strings.TrimPrefix(name, match[0])
	}
	_, fullName, _ = strings.Cut(name, "/")
	return number, fullName
}
