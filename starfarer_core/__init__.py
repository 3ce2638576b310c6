"""The rules of the games and the tools built on them: pure Python with no I/O."""
