"""Dragon School: the page on which a learner writes a bot in Python, and watches and tests it."""
