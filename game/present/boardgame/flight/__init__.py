"""The flight that counts the points, and the result."""
