"""An empty module that hides the library of this name from the tests' processes.

jsonschema imports that library if it can, and it takes over a second to build a grammar of
international addresses. Neither a notebook nor Jupyter's server has one to check.
"""
