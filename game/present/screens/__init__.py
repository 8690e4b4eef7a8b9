"""One file or folder for each screen. They reach one another only through the navigator."""
