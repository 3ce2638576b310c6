"""The tools on the page: each turns a state and an action into a new state and HTML."""
