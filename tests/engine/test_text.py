import io

import pytest

from engine.text import _BLOCK, blocks, decoded


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-32"]
)
@pytest.mark.parametrize("plain", [0, _BLOCK - 1, _BLOCK, 2 * _BLOCK - 1, 2 * _BLOCK + 1000])
def test_a_file_is_read_rightly_however_late_its_first_accent_comes(encoding, plain):
    text = ("Seat 1: Ann ($5 in chips)\n" * (plain // 20))[:plain] + "ë pays €5\nZoë folds"
    read = "".join(blocks(io.BytesIO(text.encode(encoding))))
    assert (len(read), read[-30:]) == (1 + len(text), ("\n" + text)[-30:])


def read_both_ways(data):
    return {decoded(data, "A file", limit=1000), "".join(blocks(io.BytesIO(data)))[1:]}


@pytest.mark.parametrize(
    ("saved", "meant"),
    [
        ("4 PokÃ© Pad\n2 Poké Ball", "4 Poké Pad\n2 Poké Ball"),
        ("ZoÃ« calls â\u201a¬5\r\nMartÃ\xadn folds", "Zoë calls €5\nMartín folds"),
        ("ＡＢ “ﬁsh” &amp; Иван: folds",) * 2,  # noqa: RUF001 - A screen name is not restyled.
    ],
)
def test_small_and_large_files_are_repaired_alike(saved, meant):
    assert read_both_ways(saved.encode()) == {meant}


def test_a_paste_loses_its_terminal_colours_and_invisible_marks():
    pasted = "\x1b[32m4 Iono\x1b[0m\n\u200b2 Judge\x1a"
    assert decoded(pasted, "A list", limit=100) == "4 Iono\n2 Judge"


@pytest.mark.parametrize("name", ["Ð¥L", "Ø¤Ø", "×º×", "ANDRÉ°", "Ð®agon", "❤\ufe0fx", "JOÃO"])
def test_a_screen_name_that_only_looks_garbled_stays_as_it_is(name):
    text = f"Seat 1: {name} (€5 in chips)\n{name}: folds\nDealt to {name} [Ah Kh]"
    assert "".join(blocks(io.BytesIO(text.encode())))[1:] == text


def test_a_line_end_that_two_blocks_share_counts_once():
    text = "x" * (_BLOCK - 1) + "\r\n" + "y" * (2 * _BLOCK - 1) + "\r\nz"
    assert "".join(blocks(io.BytesIO(text.encode()))).count("\n") == 3
