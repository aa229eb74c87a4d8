"""The one Markdown parser. HTML is off, so that text from data stays text."""

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
