"""Rebuilds what hearing has learnt, from the tuning speakers alone. See docs/hearing.md."""
