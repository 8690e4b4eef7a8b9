"""The volcano, chips and dragons: layout, drawing, animation and touch. It knows nothing of turns."""
