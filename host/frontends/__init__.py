"""Thin loops that connect a conversation to ears, keys, pages and smart speakers."""
