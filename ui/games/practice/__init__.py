"""Practice: rounds of ten questions from any game, each graded by what the answer costs."""
