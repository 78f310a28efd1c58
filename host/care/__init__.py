"""The evening: what people asked for, what they drank, and what is still in doubt."""
