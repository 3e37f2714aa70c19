"""A bare client for `likho lsp`, which can also send what no editor would."""

import json
import subprocess
import sys
from itertools import count

URI = "file:///notes.txt"


def span(first_line, start, last_line, end):
    return {
        "start": {"line": first_line, "character": start},
        "end": {"line": last_line, "character": end},
    }


class Client:
    def __init__(self, *options, capabilities=None):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "likho_app", "lsp", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.notices = []  # what the server sent unasked
        self._numbers = count(1)
        self.started = self.ask("initialize", processId=None, capabilities=capabilities or {})
        self.tell("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.errors = self.process.communicate(timeout=120)[1]

    def send(self, message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def answer(self):
        while True:
            headers = []
            while line := self.process.stdout.readline().strip():
                headers.append(line)
            assert headers, self.process.stderr.read().decode()
            message = json.loads(self.process.stdout.read(int(headers[0].split()[1])))
            if "method" not in message:
                return message
            self.notices.append(message)

    def tell(self, method, **params):
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def request(self, method, **params):
        self.send({"jsonrpc": "2.0", "id": next(self._numbers), "method": method, "params": params})
        return self.answer()

    def ask(self, method, **params):
        answer = self.request(method, **params)
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, text):
        document = {"uri": URI, "languageId": "plaintext", "version": 1, "text": text}
        self.tell("textDocument/didOpen", textDocument=document)

    def change(self, where, text):
        self.tell(
            "textDocument/didChange",
            textDocument={"uri": URI, "version": 2},
            contentChanges=[{"range": where, "text": text}],
        )

    def complete(self, line, character):
        position = {"line": line, "character": character}
        return self.ask("textDocument/completion", textDocument={"uri": URI}, position=position)[
            "items"
        ]

    def actions(self, where):
        return self.ask(
            "textDocument/codeAction",
            textDocument={"uri": URI},
            range=where,
            context={"diagnostics": []},
        )

    def run(self, command, *arguments):
        return self.request("workspace/executeCommand", command=command, arguments=arguments)
