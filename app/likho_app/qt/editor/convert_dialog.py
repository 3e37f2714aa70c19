"""Convert to...: from which script to which, for the selection or the whole document."""

from itertools import islice

from PyQt6.QtCore import Qt, pyqtSignal
from PyQt6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QFormLayout

from likho.errors import LikhoError
from likho.scripts import load_language
from likho.text.convert import ROMAN, detect_language, make_converter
from likho_app.qt.editor import conversion
from likho_app.qt.editor.area import TextArea
from likho_app.qt.languages import all_languages, searchable_title
from likho_app.qt.session import Session
from likho_app.qt.waiting import progress
from likho_app.qt.widgets import mistakes_told

# Enough paragraphs to tell the language.
SAMPLE_PARTS = 200
_Button = QDialogButtonBox.StandardButton


class ConvertDialog(QDialog):
    reported = pyqtSignal(str)

    def __init__(self, session: Session, area: TextArea, file_name: str) -> None:
        super().__init__(area)
        self._area, self._file_name = area, file_name
        cursor = area.textCursor()
        if cursor.hasSelection():
            self.setWindowTitle("Convert the selection")
            self._span = cursor.selectionStart(), cursor.selectionEnd()
        else:
            self.setWindowTitle("Convert the whole text")
            self._span = 0, area.text.characterCount() - 1
        source, own = self._detect(session), session.settings.language
        self.source = _scripts("From", source)
        self.target = _scripts("To", ROMAN if source == own else own)
        self.keep_english = QCheckBox("&Keep English words as they are")
        self.keep_english.setChecked(session.settings.english_first)
        self.strictly = QCheckBox("&Letter for letter (in Roman, ISO 15919)")
        buttons = QDialogButtonBox(_Button.Cancel)
        buttons.addButton("Convert", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._convert)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow("&From", self.source)
        form.addRow("&To", self.target)
        for widget in (self.keep_english, self.strictly, buttons):
            form.addRow(widget)
        self.source.currentIndexChanged.connect(self._enable_options)
        self.strictly.toggled.connect(self._enable_options)
        self._enable_options()
        self.target.setFocus()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _detect(self, session: Session) -> str:
        parts = conversion.prose(self._area.text, self._file_name, self._span)
        try:
            code = detect_language(" ".join(text for _, text in islice(parts, SAMPLE_PARTS)))
        except LikhoError:
            return session.language.code
        if code == ROMAN or code in session.settings.languages:
            return code
        # A few words may fit any language of their script, and the user's own is the likeliest.
        same_script = load_language(code).script == session.language.script
        return session.language.code if same_script else code

    def _enable_options(self) -> None:
        from_roman = self.source.currentData() == ROMAN
        self.keep_english.setEnabled(from_roman and not self.strictly.isChecked())

    def _convert(self) -> None:
        source, target = self.source.currentData(), self.target.currentData()
        strictly, has_roman = self.strictly.isChecked(), ROMAN in (source, target)
        keep = self.keep_english.isEnabled() and self.keep_english.isChecked()
        start, end = self._span
        with mistakes_told(self.reported.emit), progress(self, "Converting…") as report:
            converter = make_converter(
                source,
                target,
                english="keep" if keep else "native",
                scheme="iso" if strictly and has_roman else "natural",
                letters=strictly and not has_roman,
            )
            parts = conversion.prose(self._area.text, self._file_name, self._span)
            edits, doubts = conversion.plan(
                parts, converter, lambda place: report(place - start, end - start)
            )
            conversion.apply(self._area.text, edits)
            self._area.marks.add_doubts(doubts)
            if doubts:
                self.reported.emit(
                    "Doubtful words are underlined. Click one, or press F8, to see what else it"
                    " could be. Ctrl+Z undoes the conversion."
                )
            elif not edits:
                self.reported.emit("There was nothing to convert between those two.")
        self.accept()


def _scripts(name: str, chosen: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.addItem("Roman letters", ROMAN)
    for language in all_languages():
        box.addItem(searchable_title(language), language.code)
    box.setCurrentIndex(box.findData(chosen))
    return box
