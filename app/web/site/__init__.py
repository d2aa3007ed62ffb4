"""The app as plain files, for a web server that runs nothing. docs/site.md describes it."""
