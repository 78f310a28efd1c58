"""Commentary: what is worth a remark, and which remarks are made. See docs/commentary.md."""
