"""The running match: seats, whose move it is, undo and resume. Only `Session` changes and saves it."""
