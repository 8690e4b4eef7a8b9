"""The saved match, and the address."""
