// Package lsp serves kubevet's findings to editors, by the Language Server Protocol.
package lsp

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"sync"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/kubevet/kubevet"
)

// server is one editor's session. Messages are handled in order, and findings are published from another goroutine.
type server struct {
	linter  *kubevet.Linter
	version string
	// changed tells the publisher that there is work. Its one slot folds a burst of keystrokes into one check.
	changed chan struct{}

	mutex   sync.Mutex
	buffers map[string]*buffer
	// reload means that files on disk have changed.
	reload, canWatch, shutDown bool
}

// stream joins a process's two streams, which are not its to close.
type stream struct {
	io.Reader
	io.Writer
}

func (stream) Close() error { return nil }

// Serve runs until the editor exits or closes the stream, and says whether it asked for a shutdown first.
func Serve(ctx context.Context, linter *kubevet.Linter, version string, in io.Reader, out io.Writer) (orderly bool) {
	s := &server{linter: linter, version: version, changed: make(chan struct{}, 1), buffers: map[string]*buffer{}}
	conn := jsonrpc2.NewConn(ctx, jsonrpc2.NewBufferedStream(stream{in, out}, jsonrpc2.VSCodeObjectCodec{}),
		jsonrpc2.HandlerWithError(s.handle).SuppressErrClosed(), jsonrpc2.SetLogger(log.New(io.Discard, "", 0)))
	s.publishUntilClosed(ctx, conn)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.shutDown
}

func (s *server) handle(ctx context.Context, conn *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	var p parameters
	if request.Params != nil {
		if err := json.Unmarshal(*request.Params, &p); err != nil {
			return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: "the parameters do not fit " + request.Method}
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case request.Notif:
		return nil, s.notified(ctx, conn, request.Method, &p)
	case s.shutDown:
		return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "the server has shut down"}
	default:
		return s.answer(ctx, request.Method, &p)
	}
}

func (s *server) answer(ctx context.Context, method string, p *parameters) (any, error) {
	switch method {
	case "initialize":
		s.canWatch = p.Capabilities.Workspace.DidChangeWatchedFiles.DynamicRegistration
		return initializeResult{
			capabilities{syncOptions{OpenClose: true, Change: syncFull, Save: true}, true, codeActionOptions{[]string{quickFix}}},
			serverInfo{source, s.version},
		}, nil
	case "shutdown":
		s.shutDown = true
		return json.RawMessage("null"), nil
	case "textDocument/codeAction":
		return s.checked(ctx, p.TextDocument.URI).codeActions(p.Range, p.Context.Only), nil
	case "textDocument/hover":
		return s.checked(ctx, p.TextDocument.URI).hover(p.Position, s.linter), nil
	}
	return nil, &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "kubevet does not serve " + method}
}

func (s *server) notified(ctx context.Context, conn *jsonrpc2.Conn, method string, p *parameters) error {
	document := p.TextDocument
	switch method {
	case "initialized":
		if s.canWatch {
			_, err := conn.DispatchCall(ctx, "client/registerCapability", json.RawMessage(watchRegistration))
			return err
		}
	case "exit":
		return conn.Close()
	case "textDocument/didOpen":
		s.buffers[document.URI] = &buffer{uri: document.URI, version: document.Version, text: document.Text}
	case "textDocument/didChange":
		for _, change := range p.ContentChanges {
			s.buffers[document.URI] = &buffer{uri: document.URI, version: document.Version, text: change.Text}
		}
	case "textDocument/didClose":
		delete(s.buffers, document.URI)
	case "textDocument/didSave", "workspace/didChangeWatchedFiles":
		s.reload = true
	default:
		return nil
	}
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return nil
}

// checked gives an open buffer with its findings, and an empty one for any other URI.
func (s *server) checked(ctx context.Context, uri string) *buffer {
	b := s.buffers[uri]
	if b == nil {
		return &buffer{uri: uri}
	}
	if b.findings == nil {
		b.check(ctx, s.linter)
	}
	return b
}
