"""The mathematics of BN squares, a puzzle invented by utime (2020).

An n x n square has no blocks, and each of its 2n words is half B's and half N's. Crossings tell a solver
almost nothing. The way in is to split the words into across and down, and then to put one group in order.
A key is a prime, hidden by the setter, whose remainders give the split away.

    square  What a square is, and its words as numbers.
    key     Finding the key, and the split that it forces.
    order   Ordering the rows by how much their words differ.
    proof   Counting the fills of a square that has a key.
    twelve  Building 12 x 12 squares that have a key.
    thirty  The same for 30 x 30.

`generator.bn_squares` makes a puzzle of a square, and `teach.bn_stages` gives its hints.
"""
