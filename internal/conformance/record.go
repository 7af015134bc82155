package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/conformance/trial"
	"github.com/kubevet/kubevet/internal/verdict"
)

// runRecord saves what the servers say, whether or not we agree: the replay test is what fails.
func runRecord(ctx context.Context, flags *flag.FlagSet, args []string) error {
	onlyNew := flags.Bool("new", false, "send only the cases that have no verdict yet")
	target, err := parseTarget(flags, args, "all")
	if err != nil {
		return err
	}
	suite, err := newSuite("", verdict.RecordedSeed, verdict.RecordedMutants)
	if err != nil {
		return err
	}
	record, err := readRecord()
	if err != nil {
		return err
	}
	for _, r := range target.releases {
		verdicts := map[string]verdict.Verdict{}
		if *onlyNew {
			maps.Copy(verdicts, record[r.Minor()])
		}
		pending := *suite
		pending.cases = slices.DeleteFunc(slices.Clone(suite.cases), func(c verdict.Case) bool {
			return verdicts[c.Key] != 0 && verdicts[c.Key] != verdict.None
		})
		outcomes, err := pending.try(ctx, r, target.server)
		if err != nil {
			return err
		}
		for _, o := range outcomes {
			verdicts[o.Key] = o.Server.Verdict
		}
		record[r.Minor()] = verdicts
		report, _ := trial.Report(r.Minor(), outcomes)
		fmt.Print(report)
	}
	return write(verdict.RecordFile, func() ([]byte, error) { return record.Encode(suite.cases), nil })
}

func readRecord() (verdict.Record, error) {
	text, err := os.ReadFile(filepath.Join(root, verdict.RecordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return verdict.Record{}, nil
	} else if err != nil {
		return nil, err
	}
	return verdict.ParseRecord(text)
}
