"""Pyodide, bytecode, and the bundles that the browser loads."""
