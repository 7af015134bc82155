package rules

import (
	"fmt"
	"math"
)

func init() {
	registerCheck("hand-size", checkHandSize)
}

// flowHashBits is how much of a flow's hash picks its queues.
const flowHashBits = 60

func checkHandSize(r *run, queuing *value) {
	queues, hand := r.get(queuing, "queues"), r.get(queuing, "handSize")
	if queues == nil || hand == nil || r.isUnknown(queues) {
		return
	}
	bitsEach := math.Log2(queues.node.Float())
	if bitsEach*hand.node.Float() > flowHashBits {
		r.fail(hand, func() problem {
			return problem{message: fmt.Sprintf("with %s queues, handSize must be at most %d: it is %s", r.show(queues), int(flowHashBits/bitsEach), r.show(hand))}
		})
	}
}
