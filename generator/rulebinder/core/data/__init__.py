"""A game's stored entries, tables and text: finding them, and showing them."""
