pair: An opening bracket and the closing bracket that matches it.
group: A pair with everything inside it. `(())()` is two groups side by side.
position: How things stand between two moves. In Nim it is the piles, and in the bracket game the string that is left.
lost: A position is lost if the player to move cannot win against best play, and won if they can.
nim: A game with piles of coins. A move takes one or more from one pile, and whoever cannot move loses.
xor: Adding in binary without carrying. A column gives 1 if it holds an odd number of 1s. Written $\oplus$, or `^` in code.
binary: Writing a number as a sum of different powers of two. $5 = 4 + 1$ is 101.
mex: The minimum excluded number, the first of 0, 1, 2 and so on that is missing from a list.
value: A position’s Grundy number $g$, the size of the Nim pile that it acts like. It is 0 exactly when the player to move loses.
induction: Proving a claim for the smallest case, then showing that each case follows from smaller ones.
stack: A list that grows and shrinks at one end only, called its top.
level: The groups directly inside one pair, or the outermost groups.
reference: Passing a function the place where a string is, instead of a copy of it.
period: The length of the block that a sequence repeats.
