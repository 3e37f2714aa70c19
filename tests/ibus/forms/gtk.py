"""A GTK form, run by the system's Python: `gtk.py 3.0|4.0`. Its title holds its state."""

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
state = {"preedit": "", "row": None}


def report(**changes):
    state.update(changes, caret=page.get_buffer().props.cursor_position)
    state["texts"] = [page.get_buffer().props.text, *(entry.get_text() for entry in entries)]
    window.set_title("form" + json.dumps(state))


def follow_focus(*_):
    focus = window.get_focus()  # in GTK 4, a child of the entry
    rows = [focus and (focus is widget or focus.is_ancestor(widget)) for widget in (page, *entries)]
    report(row=rows.index(True) if any(rows) else None)


for widget in (Gtk.ScrolledWindow(child=page), *entries):
    column.add(widget) if IS_GTK_3 else column.append(widget)
for source in (page.get_buffer(), *entries):
    source.connect("changed", lambda _: report())
page.get_buffer().connect("notify::cursor-position", lambda *_: report())
page.connect("preedit-changed", lambda _, preedit: report(preedit=preedit))
window.connect_after("set-focus" if IS_GTK_3 else "notify::focus-widget", follow_focus)
report()
window.add(column) if IS_GTK_3 else window.set_child(column)
window.show_all() if IS_GTK_3 else window.present()
GLib.MainLoop().run()
