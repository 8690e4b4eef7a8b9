"""Versioned documents: reading them, noticing a stale tab, and setting aside what can't be read."""
