"""What PyInstaller reads. `likho.spec` imports these modules from its own folder."""
