"""Every request of a class. Each socket's are carried out in the order sent."""

from . import lesson, results, work
from .access import requests

__all__ = ["lesson", "requests", "results", "work"]  # importing a module registers its requests
