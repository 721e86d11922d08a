import json

import pandas as pd
import pytest

import wordle_nb as wn


@pytest.fixture
def read(tmp_path):
    """The chosen columns as tuples. A lost game's turns are "X"."""

    def read_source(source, shown="player puzzle turns", name="games.txt", **options):
        if not isinstance(source, pd.DataFrame):
            content = source if isinstance(source, str | bytes) else json.dumps(source)
            source = tmp_path / name
            source.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = wn.read_games(source, **options)
        table["date"] = table["date"].dt.strftime("%Y-%m-%d")
        table["turns"] = table["turns"].astype(object).where(table["solved"].fillna(True), "X")
        table = table[shown.split()].astype(object)
        return list(table.where(table.notna(), None).itertuples(index=False, name=None))

    return read_source
