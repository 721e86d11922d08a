"""Reading word files as people save them."""
