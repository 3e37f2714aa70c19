"""A GTK form, run by the system's Python: `gtk.py 3.0|4.0`. Its title holds its fields' texts."""

import json
import sys

import gi

gi.require_version("Gtk", sys.argv[1])
from gi.repository import GLib, Gtk  # noqa: E402

IS_GTK_3 = sys.argv[1] == "3.0"
Gtk.init()
window = Gtk.Window(default_width=500, default_height=400)
column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, homogeneous=True)
page = Gtk.TextView()
# A hidden entry never reaches IBus. This is one whose "show password" button is on.
entries = [Gtk.Entry(), Gtk.Entry(), Gtk.Entry(input_purpose=Gtk.InputPurpose.PASSWORD)]


def report(_source=None, preedit=""):
    texts = [page.get_buffer().props.text, *(entry.get_text() for entry in entries), preedit]
    window.set_title("form" + json.dumps(texts))


for widget in (Gtk.ScrolledWindow(child=page), *entries):
    column.add(widget) if IS_GTK_3 else column.append(widget)
for source in (page.get_buffer(), *entries):
    source.connect("changed", report)
page.connect("preedit-changed", report)
report()
window.add(column) if IS_GTK_3 else window.set_child(column)
window.show_all() if IS_GTK_3 else window.present()
GLib.MainLoop().run()
