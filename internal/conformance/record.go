package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/conformance/trial"
	"github.com/kubevet/kubevet/internal/verdict"
)

// runRecord saves what the servers say, whether or not we agree: the replay test is what fails.
func runRecord(ctx context.Context, flags *flag.FlagSet, args []string) error {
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
		outcomes, err := suite.try(ctx, r, target.server)
		if err != nil {
			return err
		}
		verdicts := map[string]verdict.Verdict{}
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
