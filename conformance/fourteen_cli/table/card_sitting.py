"""Hands of cards. The screen only ever holds what the person at the keyboard may see."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain, islice

from fourteen import Action, CardGame, CardResult, CardRules
from fourteen.engine import view
from fourteen_cli.table import card_story, dealing, hints
from fourteen_cli.table.record import RecordFile
from fourteen_cli.table.screen import Rows
from fourteen_cli.table.sitting import Sitting
from fourteen_table.typed_cards import Notation
from fourteen_table.typed_moves import card_move, listed_move
from fourteen_table.voice import Voice, signed


class CardSitting(Sitting[CardGame]):
    help, unit = "help-cards", "hand"

    def __init__(self, voice: Voice, humans: int, seed: int, record: RecordFile) -> None:
        super().__init__(voice, humans, seed, record)
        assert isinstance(voice.rules, CardRules)
        self.rules, self.notation = voice.rules, Notation(voice.rules, voice)
        self.dealer: int | None = None  # a player
        self.winner: int | None = None  # a seat
        self.story: list[list[card_story.Event]] = []  # the deal, and then each move
        self.told: Counter[int | None] = Counter()  # how much of the story each seat has read
        self.looking: int | None = None  # the seat whose cards are on the screen, where people share it

    def name(self, player: int) -> str:
        return self.voice("player", letter=dealing.letter(player))

    def worded(self, move: str) -> str:
        return self.notation.move(move)

    def play(self) -> None:
        rules = self.rules
        self.dealer = dealing.next_dealer(self, rules, self.notation, self.dealer, self.winner)
        self.screen.say(self.voice("deals", who=self.name(self.dealer)))
        piao = sorted(map(self._seat, dealing.piao(self, rules)))
        cards = iter(self.rng.sample(rules.deck, len(rules.deck)))
        hands, stock = [list(islice(cards, size)) for size in rules.hand_sizes], list(cards)
        game = rules.start(hands=hands, stock=stock, piao=piao)
        self.story = [list(card_story.events(self.notation, self._at, None, {}, game))]
        self.told.clear()
        game = self.play_out(game, {"piao": piao, "hands": hands, "stock": stock})
        assert game.result
        self._settle(game, game.result)

    def tell(self, before: CardGame, move: Mapping[int, str], after: CardGame) -> None:
        self.story.append(list(card_story.events(self.notation, self._at, before.offer, move, after)))

    def forget(self, moves_made: int) -> None:
        del self.story[moves_made + 1 :]
        self.told = Counter({seat: min(read, len(self.story)) for seat, read in self.told.items()})

    def reasons(self, game: CardGame, seat: int, best: Action) -> Rows:
        return hints.card_reasons(self.rules, self.notation, view(game, seat), best)

    def player_at(self, seat: int) -> int:
        return (seat + (self.dealer or 0)) % self.rules.players

    def _seat(self, player: int) -> int:
        return (player - (self.dealer or 0)) % self.rules.players

    def _at(self, seat: int) -> str:
        return self.name(self.player_at(seat))

    def hand_over(self, seat: int) -> None:
        if self.humans > 1 and self.looking != seat:
            self._look_away()
            self.ask(self.voice("pass-keyboard", who=self._at(seat)), str)
            self.looking = seat

    def decide(self, game: CardGame, seat: int) -> str:
        self._catch_up(seat)
        voice, seen = self.voice, view(game, seat)
        self.screen.say()
        self.screen.rows(card_story.table_rows(self.rules, self.notation, self._at, seen, self.screen.out.width))
        moves = [str(action) for action in seen.actions]
        self.screen.menu(f"{number}) {self.worded(move)}" for number, move in enumerate(moves, 1))

        def read(line: str) -> str:
            move = listed_move(line, seen, self.notation) or card_move(line, seen, self.notation)
            if lacking := Counter(move.split()[1:]) - Counter(seen.hand):
                self.screen.say(voice("not-held", cards=self.notation.row(lacking.elements())), "yellow")
            return move

        return self.ask_move(game, seat, self._at(seat) + ("" if moves[1:] else " [1]"), read)

    def _look_away(self) -> None:
        if self.looking is not None:
            self.screen.wipe()
        self.looking = None

    def _catch_up(self, seat: int | None) -> None:
        for event in chain(*self.story[self.told[seat] :]):
            if text := event.told_to(seat):
                self.screen.say(text)
        self.told[seat] = len(self.story)

    def _settle(self, game: CardGame, result: CardResult) -> None:
        voice, notation = self.voice, self.notation
        self._look_away()
        # People who share the screen get the public story, from where the first of them left off.
        self.told[None] = min((self.told[self._seat(player)] for player in range(self.humans)), default=0)
        self._catch_up(self._seat(0) if self.humans == 1 else None)
        self.winner = result.winner
        for seat, gain in enumerate(result.payments):
            self.totals[self.player_at(seat)] += gain
        rows = card_story.ending_rows(notation, self._at, game)
        totals = voice.listed(f"{self.name(player)} {signed(self.totals[player])}" for player in self.players)
        self.screen.say()
        self.screen.rows([*rows, (voice("running-score"), totals)])
