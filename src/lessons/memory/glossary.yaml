move: Turning two cards, one after the other. If they match, they stay face up. If not, both go face down again.
rank: What a card shows. Here ranks are letters, and exactly two cards have each one.
known: A known card is face down, but we have seen it before. We never forget a card.
partner: The other card of the same rank.
branch: One of the four ways that a move can go.
new: An unknown card is new if its partner is unknown too.
state: All that matters about a game in progress. Here it is two numbers, $T$ cards face down and $K$ of them known.
probability: How likely something is, from 0 (never) to 1 (always). If all cases are equally likely, it is the fraction of them in which the thing happens.
expected: The mean over all the ways that things can go. Multiply each outcome by its probability, and add up the results.
recurrence: A formula for one state’s value in terms of other states’ values.
dp: Solving each state once, and storing the results in a table. A state is solved after the states whose values it needs.
memo: A table of results already worked out, so that a recursive function never solves a state twice.
guard: A test that stops the code from following a branch that cannot happen.
stack: The calls that have started and not yet returned, with the newest on top.
band: A range around the mean of the games played so far. It holds the true mean in about 95 simulations out of 100.
asymptote: A line that a curve comes ever closer to.
quadratic: Growing with the square of the input. Twice the input means about four times the work.
