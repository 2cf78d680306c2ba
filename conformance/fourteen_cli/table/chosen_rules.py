"""The one rule set that a command at the table works under."""

from collections.abc import Sequence

from fourteen import CardRules, FourteenError
from fourteen.engine import BUNDLED
from fourteen_cli import flags
from fourteen_kit.core import tables
from fourteen_table.voice import Voice, phrases

_USUAL_CARD_TABLE = 4


def voice_for(sources: Sequence[str], settings: Sequence[str], players: int | None, lang: str) -> Voice:
    """Reads --rules, --set, --players and --lang. The voice holds the rules."""
    lang = flags.language(lang)
    if len(sources) != 1:
        names = ", ".join([*BUNDLED.names(), *BUNDLED.tables])
        raise FourteenError(phrases()["one-rule-set"][lang].format(names=names))
    (chosen,) = tables.choose(sources, settings)
    rules = tables.seat(chosen.book, players, chosen.settings)
    if players is None and isinstance(rules, CardRules) and _USUAL_CARD_TABLE in chosen.sizes:
        rules = tables.seat(chosen.book, _USUAL_CARD_TABLE, chosen.settings)
    return Voice(rules, lang)
