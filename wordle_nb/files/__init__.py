"""Reading and writing files: from a path to text, and from text to words."""
