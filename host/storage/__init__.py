"""What the host reads and keeps on disk."""
