# Copy mazewalk.js into _static/, then run `sphinx-build . _build`.
from pygments.lexers.special import TextLexer

project = "Graph search"
extensions = ["myst_parser"]  # Only for pages in Markdown.
html_theme_options = {"navigation_with_keys": True}

html_static_path = ["_static"]
html_js_files = ["mazewalk.js"]


def setup(app):
    # Sphinx warns of a language that it does not know.
    app.add_lexer("maze", TextLexer)
