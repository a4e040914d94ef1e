"""The kernel that plays the first turns of a game, with the aim of paying for one spell.

- A *kind* is the cards of a deck that are alike for this question. Kind 0 does nothing.
- A *unit* is one mana. It has a byte, called a *lane*, for each class of spell, and that byte has a
  bit for each colour that the mana can be when it pays for such a spell. So Cavern of Souls has
  every colour in a creature's lane, and only colourless in the others.
- A *tag* is a bit that stands for some cards that rules text names, such as "basic Forest".
- A *filter* is a mana ability that takes mana, such as a Signet's.

The player decides from a `Position`, which has no order of the library. Only `games.py` has that.
"""
