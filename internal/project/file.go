package project

import (
	"errors"
	"io/fs"
	"os"
)

const (
	gitFolder     = ".git"
	gitignoreFile = ".gitignore"
)

// ReadFile reads a file that kubevet came upon by itself. It refuses a pipe or a device, which might never end.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a regular file")}
	}
	return os.ReadFile(path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
