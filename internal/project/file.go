package project

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

const (
	chartFile     = "Chart.yaml"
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

// Exists tells whether anything has that name, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Open opens a file to lint. One that the user named may be a pipe, as in `kubevet <(helm template .)`. One that a walk
// found is a regular file, for which O_NONBLOCK changes nothing but spares Go four system calls.
func Open(path string, named bool) (*os.File, error) {
	if named {
		return os.Open(path)
	}
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// WithoutPath gives the cause of a failure on a file, for a message that names the file already.
func WithoutPath(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	return err
}
