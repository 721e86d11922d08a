"""Sphinx's settings for the site."""

import tomllib
from pathlib import Path
from typing import Any

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx

project = "wordle_nb"
_SETTINGS = (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
release = tomllib.loads(_SETTINGS)["project"]["version"]
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx_copybutton"]

nb_execution_mode = "off"  # the tests hold the stored results true
myst_enable_extensions = ["dollarmath", "html_image"]
myst_heading_anchors = 4
smartquotes = False  # it would turn the hyphens of a pattern into dashes

default_role = "code"  # the docstrings put code between single backticks
autodoc_typehints = "none"
autodoc_member_order = "bysource"
add_module_names = False

html_theme = "furo"
html_title = f"{project} {release}"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_show_copyright = html_copy_source = False
html_math_renderer = "mathml"
copybutton_prompt_text = r">>> |\.\.\. "
copybutton_prompt_is_regexp = True


def _write_formula(writer: Any, formula: nodes.Element) -> None:
    display = "block" if isinstance(formula, nodes.math_block) else "inline"
    writer.body.append(convert(formula.astext(), display=display))
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    # Browsers draw MathML themselves, so the site loads nothing from anywhere else.
    renderers = (_write_formula, None)
    app.add_html_math_renderer("mathml", renderers, renderers)
