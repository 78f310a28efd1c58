"""What is being asked, and what a reading does."""
