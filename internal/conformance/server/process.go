package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

const (
	loopback     = "127.0.0.1"
	startTimeout = 5 * time.Minute
)

// process is etcd or kube-apiserver.
type process struct {
	cmd     *exec.Cmd
	stdin   io.Writer
	stdout  *bufio.Scanner
	logPath string
	exited  chan struct{}
}

func (s *Server) run(path string, args ...string) error {
	p := &process{cmd: exec.Command(path, args...), exited: make(chan struct{})} // Close stops it.
	p.logPath = filepath.Join(s.dir, filepath.Base(path)+".log")
	logFile, err := os.Create(p.logPath)
	if err != nil {
		return err
	}
	defer func() { _ = logFile.Close() }() // the child writes through its own handle
	p.cmd.Stderr = logFile
	if p.stdin, err = p.cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	p.stdout = bufio.NewScanner(stdout)
	if err := p.cmd.Start(); err != nil {
		return err
	}
	go func() {
		_ = p.cmd.Wait() // its log says more than its status
		close(p.exited)
	}()
	s.processes = append(s.processes, p)
	return nil
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

func (p *process) failure(what string) error {
	log, err := os.ReadFile(p.logPath)
	return errors.Join(fmt.Errorf("%s %s; its log ends:\n%s", p.cmd.Path, what, log[max(0, len(log)-2000):]), err)
}

func (s *Server) awaitReady(ctx context.Context) error {
	store, api := s.processes[0], s.processes[1]
	deadline := time.After(startTimeout)
	for {
		if _, err := s.Get(ctx, "/readyz"); err == nil {
			return nil
		}
		select {
		case <-store.exited:
			return store.failure("stopped")
		case <-api.exited:
			return api.failure("stopped")
		case <-deadline:
			return api.failure("did not become ready")
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(250 * time.Millisecond):
		}
	}
}

// ResetCoverage sets a coverage build's counters to zero.
func (s *Server) ResetCoverage() error { return s.FlushCoverage(s.dir) }

// FlushCoverage makes a coverage build write its counters to a folder and set them to zero.
func (s *Server) FlushCoverage(dir string) error {
	api := s.processes[1]
	if _, err := fmt.Fprintln(api.stdin, dir); err != nil {
		return err
	}
	timer := time.AfterFunc(time.Minute, api.stop)
	defer timer.Stop()
	if !api.stdout.Scan() || api.stdout.Text() != "<nil>" {
		return fmt.Errorf("%s wrote no coverage; is it a coverage build? %s", api.cmd.Path, api.stdout.Text())
	}
	return nil
}

// freePorts holds each port until it has them all, so that they differ.
func freePorts(ctx context.Context, n int) ([]string, error) {
	ports := make([]string, n)
	for i := range ports {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback+":0")
		if err != nil {
			return nil, err
		}
		defer func() { _ = listener.Close() }() // nothing has connected
		ports[i] = strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	}
	return ports, nil
}
