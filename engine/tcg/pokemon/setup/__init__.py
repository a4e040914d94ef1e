"""Set-up odds: the chance of a goal once a Pokémon deck's search and draw cards are played.

`rules_text` reads a card into the vocabulary of `effects`, and `pieces` gives each card of a deck
its facts. `table` turns a deck and a goal into bit masks. `turns` holds the rules of play, over
which `counting` finds the best play and `simulation` follows the habits in `policy`. `odds`,
`copies`, `prizes`, `samples` and `listing` are the calls that the page makes.
"""
