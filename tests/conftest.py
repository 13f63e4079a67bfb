# These are inputs to the tester, and no modules to import.
collect_ignore = ["programs"]
