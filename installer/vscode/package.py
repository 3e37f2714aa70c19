"""Pack the extension and its one library as a .vsix, which is a zip with two manifests."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).parent
# Type declarations, source maps and guides are most of the libraries' size.
UNUSED_SUFFIXES = {".ts", ".mts", ".cts", ".map", ".md"}

_MANIFEST = """<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="{name}" Version="{version}" Publisher="{publisher}"/>
    <DisplayName>{displayName}</DisplayName>
    <Description xml:space="preserve">{description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json"/>
  </Assets>
</PackageManifest>
"""
_CONTENT_TYPES = """<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
"""


def package(dist: Path, version: str) -> Path:
    """Write the .vsix into `dist`. Needs npm, which fetches the language client."""
    description = json.loads((HERE / "package.json").read_text("utf-8")) | {"version": version}
    fields = {name: escape(str(value)) for name, value in description.items()}
    dist.mkdir(parents=True, exist_ok=True)
    target = dist / f"likho-{version}.vsix"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "package.json").write_text(json.dumps(description, indent=2), "utf-8")
        shutil.copy(HERE / "extension.js", folder)
        shutil.copy(HERE.parents[1] / "LICENSE", folder)
        options = ["--omit=dev", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
        subprocess.run([shutil.which("npm") or "npm", "install", *options], cwd=folder, check=True)
        with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr("extension.vsixmanifest", _MANIFEST.format_map(fields))
            archive.writestr("[Content_Types].xml", _CONTENT_TYPES)
            for path in sorted(folder.rglob("*")):
                if _is_shipped(path.relative_to(folder)) and path.is_file():
                    archive.write(path, f"extension/{path.relative_to(folder).as_posix()}")
    return target


def _is_shipped(path: Path) -> bool:
    if any(part.startswith(".") for part in path.parts):
        return False
    return path.suffix not in UNUSED_SUFFIXES or path.stem.upper() == "LICENSE"
