"""The static site: `make site`."""
