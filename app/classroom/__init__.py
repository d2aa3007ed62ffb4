"""Live classes: their rules, written once, and the two stores that can keep them."""
