package project

import (
	"path/filepath"
	"slices"
)

// mostEntries is how many folders and manifests a project may have for a walk to cost less than asking git.
const mostEntries = 300

// KnownFiles is Files for a question that any plain file raises, which must not cost a walk of a large repository.
// In one, it has only the files that git tracks and those in or beside the Checked paths.
func (p *Project) KnownFiles() []string { return p.known() }

// KnownIndex is the Index of KnownFiles.
func (p *Project) KnownIndex() *Index { return p.knownIndex() }

func (p *Project) listKnown() []string {
	top := p.RepositoryTop()
	if top == "" || p.IsCheckedWhole() || p.isSmall() {
		return p.Files()
	}
	files := p.checkedFiles()
	for _, path := range p.trackedIn(top) {
		if IsManifestName(filepath.Base(path)) && Contains(p.Root, path) {
			files = append(files, path)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// IsCheckedWhole tells whether the Checked paths hold all of the project.
func (p *Project) IsCheckedWhole() bool {
	return p.Root != "" && slices.ContainsFunc(p.Checked, func(path string) bool { return Contains(path, p.Root) })
}

func (p *Project) isSmall() bool {
	room := mostEntries
	for folders := []string{p.Root}; len(folders) > 0; folders = folders[1:] {
		entries, _ := p.list(folders[0]) // Linting the folder is what reports that it cannot be read.
		if room -= len(entries); room < 0 {
			return false
		}
		for _, entry := range entries {
			if entry.mode.IsDir() && entry.name() != gitFolder {
				folders = append(folders, entry.path)
			}
		}
	}
	return true
}

func (p *Project) checkedFiles() (files []string) {
	isListed := map[string]bool{}
	for _, path := range p.Checked {
		switch folder := filepath.Dir(path); {
		case !Contains(p.Root, path):
		case !IsRegular(p.FS, path):
			files = append(files, p.filesUnder(path)...)
		case !isListed[folder]:
			isListed[folder], files = true, append(files, p.Beside(folder)...)
		}
	}
	return files
}
