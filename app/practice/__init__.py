"""What students do themselves: place queens, type answers, and predict the search's next move."""
