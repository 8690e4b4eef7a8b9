"""The workshop: its screen, drafts, shelf, verdict and dialogs. It is a pack."""
