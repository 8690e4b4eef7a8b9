"""All of the page but the board and the editor, as nodes. CSS lays it out."""
