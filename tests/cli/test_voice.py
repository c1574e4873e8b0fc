from tests.support.process import sentence_of, wordhall
from tests.support.voices import VOICE, real_voices


def test_a_voice_is_added_by_its_language_or_from_a_file_and_the_last_speaks(tmp_path):
    data = ["--data", tmp_path / "data"]
    assert "no voice yet" in wordhall("voice", "list", *data).stdout
    said = wordhall("voice", "add", "en_US", *data).stdout
    assert "public domain" in said.lower()
    for ending in (".onnx", ".onnx.json"):
        (tmp_path / f"mine{ending}").symlink_to(real_voices() / f"{VOICE}{ending}")
    wordhall("voice", "add", tmp_path / "mine.onnx", *data)
    assert wordhall("voice", "list", *data).stdout.splitlines() == [VOICE, "en-mine  speaks en"]


def test_what_is_no_voice_gets_a_sentence(tmp_path):
    (tmp_path / "odd.onnx.json").write_text("[]")
    files = {tmp_path / "none.onnx": "No such file", tmp_path / "odd.onnx": "not the settings"}
    for name, advice in {"Klingon": "en_GB", **files}.items():
        assert advice in sentence_of(wordhall("voice", "add", name, "--data", tmp_path))
