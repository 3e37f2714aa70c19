"""Keys in; preedit, candidates and commits out. Adapters only translate events and draw."""

from likho.composer.answers import Answer, Field, View
from likho.composer.composer import Composer
from likho.suggest.candidate import Candidate, Source
from likho.user.keys import Key

__all__ = ["Answer", "Candidate", "Composer", "Field", "Key", "Source", "View"]
