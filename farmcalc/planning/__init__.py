"""Planning ahead for one farm."""
