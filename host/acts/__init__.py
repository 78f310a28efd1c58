"""What a player can mean: the acts, and the one table of intents."""
