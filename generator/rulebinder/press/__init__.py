"""The build's own compiler and page writer, run in the page for a table's house rules.

It has a worker of its own, which starts only when somebody edits. What it makes is an edition:
the pages, forms, search files and entries that differ from the site's. The device keeps those, so
reading under house rules needs none of this.
"""
