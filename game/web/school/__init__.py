"""The browser's side of Dragon School."""
