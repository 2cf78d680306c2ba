"""The messages of `check`, `identify`, `audit` and `init`, in English, French and Chinese. It is not public.

Write a message as one whole sentence with `say`, join messages with `listed` and its kin, and run `make messages`.
An f-string, a slice or `str.join` keeps only the English.
"""

from fourteen_words.catalogue import current_language, speak, speaking, translated
from fourteen_words.common import clauses, either, joined, labelled, listed, noted, statements, system_error
from fourteen_words.said import Said, as_given, say, say_count, say_in

__all__ = [
    "Said", "as_given", "clauses", "current_language", "either", "joined", "labelled", "listed", "noted", "say",
    "say_count", "say_in", "speak", "speaking", "statements", "system_error", "translated",
]  # fmt: skip
