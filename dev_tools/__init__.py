"""For contributors: getting a browser, and the benchmark. None of this is in the wheel."""
