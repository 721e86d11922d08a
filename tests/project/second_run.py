"""A student's pass through the lessons that need the engine, in the kernel that nbval has used.

Their long searches have just run there, and a process of its own would have to repeat them.
"""

from nbformat.v4 import new_code_cell, new_output
from nbval.plugin import IPyNbCell

from tests.project.student import BARE

FIRST = "from tests.project import student\nstudent.remember_long_searches()"


def cell_like(item, name, source, printed=""):
    outputs = [new_output("stream", text=printed)] if printed else []
    cell = new_code_cell(source, outputs=outputs, execution_count=1)  # nbval checks no unrun cell
    details = {"cell_num": item.cell_num, "cell": cell, "options": item.options}
    return IPyNbCell.from_parent(item.parent, name=name, **details)


def add_second_runs(items):
    """Put one more cell before those of each such notebook, and one after."""
    for path in sorted({item.path for item in items if isinstance(item, IPyNbCell)}):
        if path.name[:2] not in BARE:
            places = [place for place, item in enumerate(items) if item.path == path]
            first, last = places[0], places[-1]
            source = f"student.work_through({path.name!r})"
            name = "every cell runs twice and every solution is right"
            items.insert(last + 1, cell_like(items[first], name, source, f"{path.stem}\n"))
            items.insert(first, cell_like(items[first], "long searches are remembered", FIRST))
