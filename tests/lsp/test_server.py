import pytest

import likho
from likho.user.settings import SettingsFile
from tests.lsp.client import URI, Client, span


@pytest.fixture
def client():
    with Client() as client:
        yield client
    assert client.errors == b""


def labels(items):
    return [item["label"] for item in items]


def typing(client, text):
    client.open(text)
    return client.complete(0, 10_000)


@pytest.mark.parametrize(("encoding", "start"), [("utf-16", 7), ("utf-8", 15), ("utf-32", 6)])
def test_positions_beside_emoji_and_conjuncts(encoding, start):
    with Client(capabilities={"general": {"positionEncodings": [encoding]}}) as client:
        assert client.started["capabilities"]["positionEncoding"] == encoding
        client.open("\u2028\r\n🙂 क्ष nama!")
        client.change(span(1, start + 4, 1, start + 4), "ste")
        edit = client.complete(1, start + 7)[0]["textEdit"]
        assert edit == {"range": span(1, start, 1, start + 7), "newText": "नमस्ते"}


def test_completions_keep_their_order_through_an_editor_s_filter(client):
    items = typing(client, "my naam")
    assert labels(items)[:3] == likho.load("hi").suggest("naam", 3)
    assert items == sorted(items, key=lambda item: item["sortText"])
    assert {item["filterText"] for item in items} == {"naam"}
    assert "naam" in labels(items)


def test_what_counts_as_the_word(client):
    for text, first in [('print("mera', "मेरा"), ("<p>**naam", "नाम"), ("मेरा hai.", "है।")]:
        assert labels(typing(client, text))[0] == first
    for text in ["", "mera ", "मेरा", "see https://example.org/mera", "ram@mera", "a" * 2000]:
        assert typing(client, text) == []


def test_learns_from_an_accepted_completion_and_from_nothing_else(client, likho_home):
    typing(client, "zq7secret")
    before = typing(client, "मेरा sharad")
    assert not likho_home.exists()
    command = before[1]["command"]
    assert client.run(command["command"], *command["arguments"])["result"] is None
    assert labels(typing(client, "मेरा sharad"))[0] == before[1]["label"]
    assert likho.load("hi").suggest("sharad", previous="मेरा")[0] == before[1]["label"]


def test_learns_from_the_text_if_the_editor_runs_no_command(client):
    first, second, third = labels(typing(client, "sharad"))[:3]
    client.change(span(0, 0, 0, 6), third)  # passed on the way down the menu
    client.change(span(0, 0, 0, len(third)), f"{second}, k")
    client.complete(0, 10_000)
    assert labels(typing(client, "sharad"))[:3] == [second, first, third]


def test_follows_the_settings_until_it_is_switched(client):
    SettingsFile().update(language="bn")
    assert labels(typing(client, "ami"))[0] == "আমি"
    assert client.run("likho.switchLanguage", "hi")["result"] == "hi"
    assert labels(typing(client, "mera"))[0] == "मेरा"
    assert SettingsFile().current.language == "bn"
    assert "unknown language" in client.run("likho.switchLanguage", "xx")["error"]["message"]


def test_asks_which_language_if_none_is_named(client):
    client.run("likho.switchLanguage")
    question = client.notices[-1]
    assert {"title": "Bengali"} in question["params"]["actions"]
    client.send({"jsonrpc": "2.0", "id": question["id"], "result": {"title": "Bengali"}})
    assert labels(typing(client, "ami"))[0] == "আমি"


def test_actions_convert_the_selection(client):
    def results(where):
        edits = [action["edit"]["changes"][URI][0] for action in client.actions(where)]
        assert all(edit["range"] == where for edit in edits)
        return [edit["newText"] for edit in edits]

    client.open("🙂 mera\r\nmeeting hai\nनमस्ते")
    native, mixed = results(span(0, 3, 1, 11))
    assert native.startswith("मेरा\r\n") and "meeting" not in native
    assert mixed == "मेरा\r\nmeeting है"
    assert results(span(2, 0, 2, 6)) == ["namaste"]
    assert results(span(0, 4, 0, 4)) == []


def test_a_long_selection_is_converted_only_when_chosen():
    support = {"textDocument": {"codeAction": {"resolveSupport": {"properties": ["edit"]}}}}
    with Client(capabilities=support) as client:
        client.open("mera naam\n" * 100_001)
        action = client.actions(span(0, 0, 100, 0))[0]
        assert "edit" not in action
        edit = client.ask("codeAction/resolve", **action)["edit"]
        assert edit["changes"][URI][0]["newText"] == "मेरा नाम\n" * 100
        assert "at most" in client.actions(span(0, 0, 100_001, 0))[0]["disabled"]["reason"]


def test_a_malformed_request_gets_an_error_and_the_server_goes_on(client):
    def request(method, **more):
        return {"jsonrpc": "2.0", "id": 77, "method": method, **more}

    unopened = {"textDocument": {"uri": "file:///other"}, "position": {"line": 0, "character": 0}}
    command = "workspace/executeCommand"
    for message, number, code in [
        (b"{not json", None, -32700),
        (b"\xff\xfe\xfd", None, -32700),
        (b"[" * 100_000, None, -32700),
        ([], None, -32600),
        ({"id": 77, "method": "shutdown"}, 77, -32600),
        ({"jsonrpc": "2.0", "id": 77}, 77, -32600),
        (request("no/such"), 77, -32601),
        (request("textDocument/completion"), 77, -32602),
        (request("textDocument/completion", params={"position": "zq7secret"}), 77, -32602),
        (request("textDocument/completion", params=unopened), 77, -32602),
        (request("codeAction/resolve", params={"title": "?"}), 77, -32602),
        (request(command, params={"command": "no.such"}), 77, -32602),
        (
            request(command, params={"command": "likho.accept", "arguments": ["zq7secret"]}),
            77,
            -32602,
        ),
    ]:
        client.send(message)
        answer = client.answer()
        assert (answer["id"], answer["error"]["code"]) == (number, code), message
        assert "zq7secret" not in str(answer)
    client.tell("textDocument/didChange", nonsense=1)  # a notification never gets an answer
    assert labels(typing(client, "mera"))[0] == "मेरा"


def test_exit_status_tells_whether_it_was_shut_down():
    with Client() as client:
        client.send({"jsonrpc": "2.0", "id": 9, "method": "shutdown"})
        assert client.answer()["result"] is None
        client.send({"jsonrpc": "2.0", "method": "exit"})
        assert client.process.wait(120) == 0
    with Client() as client:
        pass
    assert client.process.returncode == 1


def test_a_password_like_string_is_in_no_file(written):
    with Client() as client:
        for text, place in [("sharad", 1), ("xkqzvw", 0), ("xkqzvw7!", 0), ("xkqzvw7!", 1)]:
            command = typing(client, text)[place]["command"]
            client.run(command["command"], *command["arguments"])
        roman = next(item for item in typing(client, "xkqzvw") if item["label"] == "xkqzvw")
        client.run(roman["command"]["command"], *roman["command"]["arguments"])
    assert b"sharad" in written()
    assert b"xkqzvw" not in written() + client.errors
