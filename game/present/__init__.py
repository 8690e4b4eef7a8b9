"""What to show and say, and when. It knows no browser: see `device` for what it is handed."""
