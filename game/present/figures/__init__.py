"""How a dragon, a baby and an egg are drawn."""
