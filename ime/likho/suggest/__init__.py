"""From a typed token to its ranked candidates."""
