package cli

import (
	"io"
)

// outputStream is standard output. It keeps the first write error for Run, so that no command has to check its
// writes. When the reader of a pipe has gone, as head does, the rest is dropped and the verdict stands.
type outputStream struct {
	io.Writer
	ended   bool
	failure error
}

func (s *outputStream) Write(data []byte) (int, error) {
	if s.ended {
		return len(data), nil
	}
	if _, err := s.Writer.Write(data); err != nil {
		s.ended = true
		if !isClosedPipe(err) {
			s.failure = err
		}
	}
	return len(data), nil
}
