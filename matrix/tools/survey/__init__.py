"""`survey`: measures PyTorch itself, and says what differs between neighbouring environments."""
