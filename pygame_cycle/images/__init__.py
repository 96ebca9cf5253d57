"""Pictures: indices under a palette, and the Surfaces that show them."""
