"""Games into an ordinary docs tree, and any built site into packs for offline use."""
