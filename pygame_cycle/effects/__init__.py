"""Effects: descriptions of how colours move, each a pure function of time."""
