"""The colours of charts and pictures."""

SERIES = (
    *("#2f86c9", "#e08a00", "#009e73", "#cc79a7", "#d55e00"),
    *("#56b4e9", "#8e7cc3", "#a89b00", "#8c8c8c", "#a0522d", "#5fae3f"),
)
"""After Okabe and Ito's colour-blind-safe palette, adjusted to read on light and dark alike."""

MARKED = SERIES[4]
"""What the visitor has chosen."""

DIVERGING = ("#b98ad0", "#f1eee6", "#5fb36b")
"""Low, middle and high. They can carry `INK`, and are unlike the first players' colours."""

SPLIT = (DIVERGING[0], "#ece2f2", "#b5deb3", "#45a556")
"""The lowest, just under zero, just over it and the highest, for a figure whose sign decides."""

SEQUENTIAL = ("#f1eee6", "#4f9fdd")
"""None and most."""

INK = "#14201d"
