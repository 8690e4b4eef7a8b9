"""The playground, and hatching. It is a pack."""
