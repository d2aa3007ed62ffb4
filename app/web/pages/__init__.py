"""What is served over plain HTTP: the page, the files that it loads, and exported files."""
