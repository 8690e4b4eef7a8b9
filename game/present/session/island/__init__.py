"""Dragon Island: the stars, the running puzzle and the link. The only code that changes and saves them."""
