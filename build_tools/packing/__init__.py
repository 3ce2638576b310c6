"""Make the files that need Node: the browser script, the styles and the engine."""
