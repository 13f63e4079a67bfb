"""A suite is a module whose docstring says what it measures, and whose `run(bench)` prints its tables."""
