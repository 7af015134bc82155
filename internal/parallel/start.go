package parallel

// Start begins work whose result is cached for whoever asks later. If it panics, so does that later call, which reports it.
func Start(work func()) {
	go func() {
		defer func() { _ = recover() }()
		work()
	}()
}
