"""Works out which values of an answer the task asked for, and the other ways to write them."""
