"""What a card does for your mana, read from its rules text into a small vocabulary."""
