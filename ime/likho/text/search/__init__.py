"""Search that does not mind the script or the spelling."""

from likho.text.search.files import Hit, Results, search
from likho.text.search.index import remove_index
from likho.text.search.matcher import Matcher

__all__ = ["Hit", "Matcher", "Results", "remove_index", "search"]
