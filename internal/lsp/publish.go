package lsp

import (
	"context"
	"reflect"
	"time"

	"github.com/sourcegraph/jsonrpc2"
)

// settleTime is the pause in typing after which configs and CRDs are read again, for editors that watch no files.
const settleTime = time.Second

func (s *server) publishUntilClosed(ctx context.Context, conn *jsonrpc2.Conn) {
	published := map[string]publication{}
	var settled <-chan time.Time
	for {
		reload := false
		select {
		case <-ctx.Done():
			return
		case <-conn.DisconnectNotify():
			return
		case <-s.changed:
			settled = time.After(settleTime)
		case <-settled:
			reload = true
		}
		for _, p := range s.news(ctx, published, reload) {
			if conn.Notify(ctx, "textDocument/publishDiagnostics", p) != nil {
				return
			}
		}
	}
}

// news checks the buffers that need it, and gives what differs from what the editor was last told.
func (s *server) news(ctx context.Context, published map[string]publication, reload bool) []publication {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if reload || s.reload {
		s.reload = false
		s.linter.Reset()
		for _, b := range s.buffers {
			b.findings = nil
		}
	}
	var news []publication
	for uri := range s.buffers {
		if p := s.checked(ctx, uri).publication(); !reflect.DeepEqual(p, published[uri]) {
			published[uri] = p
			news = append(news, p)
		}
	}
	for uri := range published {
		if s.buffers[uri] == nil {
			delete(published, uri)
			news = append(news, publication{URI: uri, Diagnostics: []diagnostic{}})
		}
	}
	return news
}
