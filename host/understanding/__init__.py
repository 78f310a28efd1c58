"""Words to a reading, with how sure it is."""
