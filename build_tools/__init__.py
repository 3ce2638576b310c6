"""From rule files to a website, and the command line."""
