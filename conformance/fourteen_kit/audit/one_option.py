"""Looks for a single option under which a game with a finding is right."""

from collections import Counter
from functools import lru_cache

from fourteen import SpecError
from fourteen.engine import Rules, book_of
from fourteen_kit.audit.findings import explained, suspected
from fourteen_kit.audit.lines import parse
from fourteen_kit.audit.records import Reader, Record
from fourteen_kit.audit.replay import replay, replay_if_playable
from fourteen_kit.core.messages import Message
from fourteen_kit.search.variations import Variation, option_variations

_PATIENCE = 5  # searches in vain for one rule
_MOST_REPLAYS = 10_000


class OneOption:
    """A search replays the game under every option, so a long log has only so many searches."""

    def __init__(self, reader: Reader, lang: str) -> None:
        self.reader, self.lang = reader, lang
        self.in_vain: Counter[tuple[str, str]] = Counter()
        self.replays = 0

    def explain(self, found: Message, line: str, *, is_log: bool) -> Message:
        key = found["ruleset"], found["rule"]
        is_rationed = is_log or "suspects" not in found
        if is_rationed and (self.in_vain[key] >= _PATIENCE or self.replays >= _MOST_REPLAYS):
            return found
        record = self.reader.read(parse(line))
        first = suspected(record, replay(record, record.rules))
        for option in sorted(_other_options(record.rules), key=lambda option: option.rule not in first):
            self.replays += is_rationed
            if _is_right_under(option, record):
                return explained(found, record, option.change, option.rule, self.lang)
        self.in_vain[key] += 1
        return found


def _is_right_under(option: Variation, record: Record) -> bool:
    try:
        outcome = replay_if_playable(record, option.of(record.rules))
    except SpecError:  # the rules make no sense under this option
        return False
    return outcome is not None and outcome.is_right


@lru_cache(maxsize=32)
def _other_options(rules: Rules) -> list[Variation]:
    in_force = rules.options.items()
    return [option for option in option_variations(book_of(rules), {}) if not option.options.items() <= in_force]
