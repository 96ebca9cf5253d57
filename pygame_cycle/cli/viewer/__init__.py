"""The window of `pygame-cycle view`."""
