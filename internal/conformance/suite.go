package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/conformance/release"
	"github.com/kubevet/kubevet/internal/conformance/server"
	"github.com/kubevet/kubevet/internal/conformance/trial"
	"github.com/kubevet/kubevet/internal/verdict"
	"github.com/kubevet/kubevet/rules"
)

// suite is the built-in rules and the cases made from them.
type suite struct {
	rules *rules.Set
	cases []verdict.Case
}

// newSuite takes the rule files whose names contain any of the comma-separated texts.
func newSuite(files string, seed uint64, mutantsEach int) (*suite, error) {
	set, err := rules.Load()
	if err != nil {
		return nil, err
	}
	examples := slices.DeleteFunc(set.Examples(), func(example rules.Example) bool {
		return !slices.ContainsFunc(strings.Split(files, ","), func(part string) bool {
			return strings.Contains("rules/"+example.File, part)
		})
	})
	cases, err := verdict.Cases(examples, seed, max(0, mutantsEach))
	if len(cases) == 0 {
		return nil, errors.Join(fmt.Errorf("no rule file that matches %q has an example to send", files), err)
	}
	if err != nil {
		log.Printf("passing over the examples that cannot be built:\n%v", err)
	}
	return &suite{set, cases}, nil
}

// try puts the cases to a server of one release.
func (s *suite) try(ctx context.Context, r release.Release, o server.Options) ([]trial.Outcome, error) {
	live, err := server.Open(ctx, r, o)
	if err != nil {
		return nil, err
	}
	defer live.Close()
	var gates map[string]bool
	if o.Everything {
		if gates, err = live.Gates(ctx); err != nil {
			return nil, err
		}
	}
	judge, err := verdict.NewJudge(s.rules, r.Minor(), gates)
	if err != nil {
		return nil, err
	}
	return trial.Run(ctx, live.Client, judge, s.cases)
}
