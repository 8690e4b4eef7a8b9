"""Make the bots' odds, and the docs' picture of them, from the simulation."""
