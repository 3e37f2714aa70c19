"""The pack file and the statistical models in it."""
