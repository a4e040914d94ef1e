"""What a card's text means: a vocabulary, and how English is read into it and written from it."""
