move: Turning two cards, one after the other. A match stays face up; anything else is turned back.
rank: What a card shows. Here ranks are letters, and exactly two cards have each one.
known: Face down, but seen before. We never forget a card.
partner: The other card of the same rank.
branch: One of the four ways that a move can go.
new: An unknown card is new if its partner has not been seen either.
state: All that matters about a game in progress. Here it is two numbers, $T$ cards face down and $K$ of them known.
probability: The share of all equally likely cases in which something happens, from 0 (never) to 1 (always).
expected: The average over all the ways things can go, each weighted by its probability.
recurrence: A formula for one state’s value in terms of other states’ values.
dp: Solving each state once, in an order that has its ingredients ready, and storing the results in a table.
memo: A table of results already worked out, so that a recursive function never solves a state twice.
guard: A test that stops the code from following a branch that cannot happen.
stack: The calls that have started and not yet returned, with the newest on top.
band: A range around a sample’s mean, built so that it holds the true mean in about 95 of 100 samples.
asymptote: A line that a curve comes ever closer to.
quadratic: Growing with the square of the input. Twice the input means about four times the work.
