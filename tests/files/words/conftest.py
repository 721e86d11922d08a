import pytest

import wordle_nb as wn


@pytest.fixture
def read(tmp_path):
    def read_file(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return wn.Lexicon.from_file(path, **options)

    return read_file
