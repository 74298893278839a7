pair: An opening bracket and the closing bracket that matches it.
group: A pair with everything inside it. `(())()` is two groups side by side.
position: The state of a game between two moves. In the bracket game it is the string that is left, and in a game with coins it is the piles.
lost: A position is lost if the player to move cannot win against best play, and won if they can.
nim: A game with piles of coins. A move takes one or more from one pile, and whoever cannot move loses.
xor: Write the numbers in binary, one under another. Their xor has a 1 in each column that holds an odd number of 1s. It is written $\oplus$, or `^` in code.
binary: Writing a number as a sum of different powers of two. $5 = 4 + 1$ is 101.
mex: The first of 0, 1, 2 and so on that is missing from a list. The mex of 0, 1 and 3 is 2. The word is short for “minimum excluded”.
value: A position’s Grundy number $g$, the size of the Nim pile that it acts like. It is 0 exactly when the player to move loses.
induction: A way to prove a rule for every size. Prove it for the smallest case. Then show that it holds for any case if it holds for all smaller ones.
chain: A group in which each pair has at most one pair directly inside it, such as `((()))`.
fork: A pair with two or more groups directly inside it, such as the outer pair of `(()())`.
stack: A list that grows and shrinks at one end only, called its top.
level: The groups directly inside one pair, or the outermost groups.
reference: Passing a function the place where a string is, instead of a copy of it.
period: The length of the part that repeats in a sequence. The period of 0, 1, 0, 1 and so on is 2.
