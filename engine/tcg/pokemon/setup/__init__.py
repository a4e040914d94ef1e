"""Set-up odds: the chance of a goal, such as an attack, once a Pokémon deck's cards are played.

A `question` joins a deck's `pieces` to its `goals`. `relevance` finds what can matter to it, and
`building` makes of that the table that the `rules` read. `counting` sums the best play over every
deal, and `simulation` has the `player` play `games`. The page calls `odds`, `copies`, `comparing`,
`samples`, `suggestions`, `prizes` and `listing`.
"""
