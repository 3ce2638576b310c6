"""Speed, measured against a bare Material page and stock Pyodide in the same run."""
