"""The bite: a dragon or a baby catches a chip, grows, chews, swallows and reacts."""
