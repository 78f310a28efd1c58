"""Words to moves and events to lines: the one conversation behind every front end."""
