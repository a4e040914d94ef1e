"""The rules of a set-up, as kernels. The count and the simulated player both play by these.

Each card of the deck is one bit of a 64-bit word, so a hand, a filter or a part of a goal is a
*mask*: `hand & table.energies` is the Energy in the hand. A Pokémon in play is known by its top
card. Cards that the question cannot tell apart are *alike*, and only one of them is ever tried.

`table` holds a deck and a goal, and `position` a moment of a game. `board` says what the cards in
play allow, `moves` lists what the player may do, `playing` does it, and `judging` tests the goal.
"""
