"""The VS Code extension."""
