"""`toolproof check`: finds the holes in a suite, without a model."""
