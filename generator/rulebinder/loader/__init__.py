"""YAML and Markdown into checked, linked games, with every problem at its file, line and column."""

from .problems import Problem
from .project import Memory, Project, load_project

__all__ = ["Memory", "Problem", "Project", "load_project"]
