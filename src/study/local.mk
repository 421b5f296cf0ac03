# Questions that look further into one position.
