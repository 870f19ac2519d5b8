"""ConReader as published, for comparison: the query goes through the encoder with each segment."""
