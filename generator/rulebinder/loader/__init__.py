"""A project on disk into games: its files are parsed, then compiled, and its examples run."""

from ..compiler import Problem
from .project import LoadCache, Project, ProjectError, load_project

__all__ = ["LoadCache", "Problem", "Project", "ProjectError", "load_project"]
