"""A recording as a `Run`, so that the player, the code panel and the tree of Watch can draw it."""
