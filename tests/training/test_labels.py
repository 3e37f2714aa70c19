import shutil
from collections import Counter

from likho.model.pack import read_pack, shipped_pack
from likho.training import labels
from likho.training.mixtures import Usage


def test_real_mixed_text_is_labelled_by_its_original():
    usage = Usage(["ghar me ho"] * 20, Counter(me=5, lamp=1, the=20, please=9))
    assert usage.translated("please lamp me tel dalo", "Help me fill the lamp") == [
        ("please", None),
        ("lamp", True),
        ("me", None),
        ("tel", False),
        ("dalo", False),
    ]


def test_training_learns_which_side_each_word_is_on(tmp_path, monkeypatch):
    files = {
        "hi/dakshina.train.sentences.tsv": "mera naam yahan likho\t-\nghar chalo jaldi\t-\n",
        "en/own.text.txt": "please write your name\nhurry home today\n",
        "en/own.words.tsv": "albion\t3\nbristol\t2\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    shutil.copy(shipped_pack("hi"), tmp_path)
    monkeypatch.setattr(labels, "MIXTURES", 100)
    monkeypatch.setattr(labels, "MIN_WEIGHT", 0.0)
    labels.train_labels(tmp_path, tmp_path, lambda _: None)
    pack = read_pack(tmp_path / "labels.likho")
    weights = dict(zip(pack.text("clues").splitlines(), pack.array("weights", "i"), strict=True))
    assert weights["word mera"] < 0 < weights["word please"]
