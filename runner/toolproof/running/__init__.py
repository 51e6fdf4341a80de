"""Planning a run, running its trials, and grading them."""
