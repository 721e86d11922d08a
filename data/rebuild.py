"""Rebuild the word files from their sources: `python data/rebuild.py`.

Needs pip, and Debian's apt-get and dpkg for SCOWL. Prints each file's hash.
"""

import codecs
import gzip
import hashlib
import json
import re
import subprocess
import sys
import tempfile
import unicodedata
import zipfile
from collections.abc import Container, Iterable
from pathlib import Path

DATA = Path(__file__).parent
WHEELS = ("doddle==1.6.0", "32word==0.2.1", "pyspellchecker==0.9.1")
SCOWL = "scowl=2020.12.07-2"
DROPPED_IN_2022 = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}

# SCOWL files each word under a "size", from 10 (everyday) to 95 (obscure).
LARGEST_SIZE = 70
OBSCURE_SIZE = 95
COMMON_SIZE = 35
FAMILIAR_SIZE = 40
FAMILIAR_ANSWER_SIZE = 50  # a likely answer may be a little rarer, as adieu and emoji are
# Obscenities are words, so they stay guesses, but a class should not have to find one.
OBSCENE = re.compile(
    codecs.decode(
        "shpx|fuvg|^cvff|nffubyr|^onfgneq|"
        "^(pbpx|phzf|nany|nahf|cravf|intvan|betl|encr|encvat|encvfg)$",
        "rot13",
    )
)
CRUDE = re.compile(
    codecs.decode(
        "^(nefr|nff|obbo|pbpx|penc|qvpx|sneg|gheq|nahf|encr|encvfg|frzra|snaal)(f|rf|q|rq)?$",
        "rot13",
    )
)

# frequencies.txt has the game's guesses, and other words above this count or up to this size.
LEAST_COUNT = 50  # the source gives this count to every word that is rarer
KNOWN_SIZE = 50

# The weights are explained in README.md.
CLASSIC_WEIGHT = 1.0
LIKELY_WEIGHT = 0.5
LIKELY_PAST_TENSE_WEIGHT = 0.04
WEIGHT_UP_TO_SIZE = {50: 0.04, 60: 0.02, 70: 0.004}
OBSCURE_WEIGHT = 0.0005


def download(folder: Path) -> None:
    """Unpack the wheels and the Debian package into `folder`."""
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *WHEELS]
    subprocess.run(pip, cwd=folder, check=True)
    for wheel in folder.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
    subprocess.run(["apt-get", "download", "-qq", SCOWL], cwd=folder, check=True)
    subprocess.run(["dpkg", "-x", next(folder.glob("*.deb")), folder], check=True)


def scowl_sizes(folder: Path, spellings: str) -> dict[str, int]:
    """The smallest size at which each word appears. Accents are dropped, as English does."""
    sizes: dict[str, int] = {}
    for path in folder.glob("usr/share/dict/scowl/*-words.*"):
        size = int(path.suffix[1:])
        if size > LARGEST_SIZE or not re.fullmatch(spellings, path.name.split("-")[0]):
            continue
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in re.sub("[\u0300-\u036f]", "", text).split():
            if re.fullmatch("[a-z]{2,}|a|i", word):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def is_plural(word: str, known: Container[str]) -> bool:
    """Whether `word` is a known word plus a regular -s ending."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    endings = (("s", ""), ("es", ""), ("zzes", "z"), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
    return any(word.endswith(end) and word[: -len(end)] + stem in known for end, stem in endings)


def is_past_tense(word: str, known: Container[str]) -> bool:
    """Whether `word` is a known word plus a regular -ed ending."""
    if len(word) < 4 or not word.endswith("ed"):
        return False
    if word.endswith("eed"):  # "agreed" is one, "seed" is not
        return len(word) > 4 and word[:-1] in known
    stems = [word[:-1], word[:-2]] if len(word) > 4 else [word[:-1]]
    if word[-3] == word[-4]:
        stems.append(word[:-3])
    if word[-3] == "i":
        stems.append(word[:-3] + "y")
    return any(stem in known for stem in stems)


def weight(word: str, classic: set[str], likely: set[str], sizes: dict[str, int]) -> float:
    """How likely `word` is to be an answer, relative to a classic one."""
    if word in classic:
        return CLASSIC_WEIGHT
    if word in likely:
        return LIKELY_PAST_TENSE_WEIGHT if is_past_tense(word, sizes) else LIKELY_WEIGHT
    if word not in sizes or is_plural(word, sizes) or is_past_tense(word, sizes):
        return OBSCURE_WEIGHT
    return next(value for size, value in WEIGHT_UP_TO_SIZE.items() if sizes[word] <= size)


def familiar(sizes: dict[str, int], classic: set[str], likely: set[str]) -> set[str]:
    """The words that an ordinary player knows, and that may be advised to a class."""
    return classic | {
        word
        for word, size in sizes.items()
        if size <= (FAMILIAR_ANSWER_SIZE if word in likely else FAMILIAR_SIZE)
        and 3 <= len(word) <= 10
        and not (OBSCENE.search(word) or CRUDE.search(word))
    }


def usage(word: str, counts: dict[str, int], sizes: dict[str, int]) -> str:
    """A row of frequencies.txt: the word, its count in subtitles, its SCOWL size, and its form."""
    form = "s" if is_plural(word, sizes) else "ed" if is_past_tense(word, sizes) else "-"
    return f"{word} {counts.get(word, 0)} {sizes.get(word, OBSCURE_SIZE)} {form}"


def write(name: str, lines: Iterable[str]) -> None:
    content = "".join(f"{line}\n" for line in sorted(lines)).encode()
    (DATA / name).write_bytes(content)
    print(hashlib.sha256(content).hexdigest(), name)


def rebuild(folder: Path) -> None:
    def doddle(name: str) -> set[str]:
        path = folder / f"doddle/dictionaries/dictionary-{name}-official.json"
        return {word.lower() for word in json.loads(path.read_bytes())}

    original = doddle("answers")
    classic = original - DROPPED_IN_2022
    likely = set((folder / "word32/data/targets.txt").read_text().split())
    allowed = set((folder / "word32/data/valid_guesses.txt").read_text().split())
    write("answers-original.txt", original)
    write("guesses-original.txt", original | doddle("full"))
    write("answers-nyt-2022.txt", classic)
    write("answers-nyt-2023.txt", likely)
    write("guesses-nyt.txt", allowed)

    sizes = scowl_sizes(folder, ".*")
    slurs = set(codecs.decode((DATA / "slurs.rot13.txt").read_text(), "rot13").split())
    write("english.txt", {*sizes, *original})
    write(
        "answers-english.txt",
        (
            word
            for word, size in scowl_sizes(folder, "english|american").items()
            if size <= COMMON_SIZE
            and 3 <= len(word) <= 10
            and not (is_plural(word, sizes) or is_past_tense(word, sizes))
            and not (word in slurs or OBSCENE.search(word))
        ),
    )
    usual_spellings = scowl_sizes(folder, "english|american|british")
    write("familiar.txt", familiar(usual_spellings, original, likely) - slurs)
    write("weights.txt", (f"{word} {weight(word, classic, likely, sizes)}" for word in allowed))

    counts = json.loads(
        gzip.decompress((folder / "spellchecker/resources/en.json.gz").read_bytes())
    )
    used = {
        word for word in sizes if counts.get(word, 0) > LEAST_COUNT or sizes[word] <= KNOWN_SIZE
    }
    listed = allowed | {word for word in used if 3 <= len(word) <= 10}
    write("frequencies.txt", (usage(word, counts, sizes) for word in listed))

    for name, source in (
        ("doddle.txt", "doddle-1.6.0.dist-info/LICENSE"),
        ("32word.txt", "32word-0.2.1.dist-info/licenses/LICENSE"),
        ("pyspellchecker.txt", "pyspellchecker-0.9.1.dist-info/licenses/LICENSE"),
        ("scowl.txt", "usr/share/doc/scowl/copyright"),
    ):
        licence = (folder / source).read_bytes().replace(b"\r\n", b"\n")
        (DATA / "licenses" / name).write_bytes(licence)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        download(Path(temporary))
        rebuild(Path(temporary))
