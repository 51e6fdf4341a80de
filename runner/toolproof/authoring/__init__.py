"""Help with writing scenarios: trying one by hand, and drafting one from a run."""
