"""The suite `scale`: generated families, and what they share."""
