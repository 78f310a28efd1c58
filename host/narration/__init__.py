"""Events and questions to lines: wording, variants and commentary."""
