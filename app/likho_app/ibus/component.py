"""How Likho describes its engines to IBus: as a file for installers, or over the bus."""

from pathlib import Path
from xml.etree import ElementTree

import likho_resources

import likho
from likho.scripts import language_codes, load_language
from likho_app.ibus.wire import Variant, structure

BUS_NAME = "org.freedesktop.IBus.Likho"
ENGINE_PREFIX = "likho-"
# Panels show the symbol of the property with this key in place of the engine's icon.
MODE_KEY = "InputMode"
_ICON = Path(likho_resources.__file__).parent / "icons" / "likho.png"


def engine_name(code: str) -> str:
    return ENGINE_PREFIX + code


def _component(command: str) -> dict[str, str]:
    """In the order of the D-Bus structure, as are an engine's fields."""
    return {
        "name": BUS_NAME,
        "description": "Likho",
        "version": likho.__version__,
        "license": "GPL-3.0-only",
        "author": "The Likho project",
        "homepage": "",
        "exec": command,
        "textdomain": "",
    }


def _engine(code: str, icon: str) -> dict[str, str | int]:
    language, component = load_language(code), _component("")
    return {
        "name": engine_name(code),
        "longname": "Likho",
        "description": f"Type {language.name} ({language.native_name}) in Roman letters",
        "language": code,
        "license": component["license"],
        "author": component["author"],
        "icon": icon,
        "layout": "default",  # AZERTY and Dvorak stay; `keys.py` copes with non-Latin layouts
        "rank": 50,
        "hotkeys": "",
        "symbol": language.badge,
        "setup": "",
        "layout_variant": "",
        "layout_option": "",
        "version": component["version"],
        "textdomain": "",
        "icon_prop_key": MODE_KEY,
    }


def component_variant() -> Variant:
    engines = [
        structure("IBusEngineDesc", "ssssssssussssssss", *_engine(code, str(_ICON)).values())
        for code in language_codes()
    ]
    return structure("IBusComponent", "ssssssssavav", *_component("").values(), [], engines)


def component_xml(command: str) -> str:
    """The file for /usr/share/ibus/component. It expects an icon called `likho` in the theme."""

    def fill(parent: ElementTree.Element, fields: dict[str, str] | dict[str, str | int]) -> None:
        for name, value in fields.items():
            if value:
                ElementTree.SubElement(parent, name).text = str(value)

    root = ElementTree.Element("component")
    fill(root, _component(command))
    engines = ElementTree.SubElement(root, "engines")
    for code in language_codes():
        fill(ElementTree.SubElement(engines, "engine"), _engine(code, "likho"))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
