package lint

import (
	"runtime"
	"slices"

	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
)

// lintAll judges each input as a plain file or through the builds that it feeds. Builds often wait for helm or for each
// other, so those that are known at the start run beside the plain files.
func (r *run) lintAll(inputs []input) {
	defer r.closeAgainst()
	searched := r.sitesWithEvidence(inputs)
	var early, late builds
	if len(searched) > 0 {
		for _, file := range parallel.Collect(inputs, func(in input) fileResult { return r.feedsOf(in, searched) }) {
			early.add(file)
		}
	}
	earlyResults := r.startBuilds(early.list)
	folders := linkedFoldersOf(inputs)
	hasObjects := make([]bool, len(r.given))
	lint := func(in input) fileResult { return r.lintFile(in, searched) }
	for file := range parallel.Map(slices.Values(inputs), 128*runtime.GOMAXPROCS(0), lint) {
		if !searched[file.site] {
			late.add(file)
		}
		r.linkFile(folders, file)
		if len(hasObjects) > 0 && (file.named || file.holdsManifests()) {
			hasObjects[file.under] = true
		}
		if r.addFile(file); r.ctx.Err() != nil {
			break
		}
	}
	r.builds = len(early.list) + len(late.list)
	r.showProgress()
	for _, results := range []<-chan buildResult{earlyResults, r.startBuilds(late.list)} {
		for result := range results {
			r.addBuild(result)
		}
	}
	if !slices.Contains(hasObjects, true) && r.ctx.Err() == nil {
		r.reportEmptyFolders()
	}
}

// startBuilds sends the results in order, and closes the channel after the last, or once the run is cancelled.
func (r *run) startBuilds(all []*build) <-chan buildResult {
	results := make(chan buildResult, len(all))
	if len(all) == 0 || r.ctx.Err() != nil {
		close(results)
		return results
	}
	r.expectBuilds(all)
	go func() {
		defer close(results)
		for result := range parallel.MapWaiting(all, r.lintBuild) {
			if r.ctx.Err() != nil {
				return
			}
			results <- result
		}
	}()
	return results
}

// feedsOf tells only which builds an input calls for. What goes wrong here goes wrong again in lintFile, which reports it.
func (r *run) feedsOf(in input, searched map[*site]bool) fileResult {
	defer func() { _ = recover() }()
	file := fileResult{input: in, site: r.siteOf(in.path)}
	if searched[file.site] && !r.cache.ignores(file.site.project, in.path) && (in.onlyFeeds || r.isRereadable(in)) {
		file.feeds = r.viewOf(file.site).plan.Feeds(r.ctx, in.path)
	}
	return file
}

// isRereadable is false for a stream or a pipe, which no build can read.
func (r *run) isRereadable(in input) bool {
	return in.stream == nil && in.err == nil && (!in.named || project.IsRegular(r.files, in.path))
}
