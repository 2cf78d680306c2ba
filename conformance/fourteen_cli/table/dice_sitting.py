"""Games of dice. Nothing is hidden, so everything is told as it happens."""

from collections.abc import Mapping

from fourteen import Action, DiceGame, DiceRules
from fourteen.engine import odds, settings_of, state_of
from fourteen_cli.table import hints
from fourteen_cli.table.odds_page import standing
from fourteen_cli.table.screen import Rows
from fourteen_cli.table.sitting import Sitting
from fourteen_table.advice import with_outcome
from fourteen_table.typed_moves import dice_move
from fourteen_table.voice import spaced

_EVENTS_TOLD = ("convaincante", "save", "score", "stage", "skip", "win", "hopeless", "no-naming", "target-reset")


class DiceSitting(Sitting[DiceGame]):
    help, unit = "help-dice", "game"

    def name(self, player: int) -> str:
        return self.voice.seat(player).capitalize()

    def worded(self, move: str) -> str:
        verb, *dice = move.split()
        outcome = [self.voice(f"verdict-{each}") for each in dice] if verb == "petarde" else dice
        return spaced([self.voice(f"verb-{verb}"), *outcome])

    def play(self) -> None:
        rules, voice = self.voice.rules, self.voice
        assert isinstance(rules, DiceRules)
        game = rules.start()
        self._tell_steps(game)
        game = self.play_out(game, {"target": game.target, "scores": list(game.scores)})
        assert game.result
        self.totals[game.result.winner] += 1
        won = voice.listed(voice("labelled", label=self.name(each), text=self.totals[each]) for each in self.players)
        self.screen.rows([(voice("games-won"), won)])

    def tell(self, before: DiceGame, move: Mapping[int, str], after: DiceGame) -> None:
        self._tell_move(before, *move.values())
        self._tell_steps(after)

    def reasons(self, game: DiceGame, seat: int, best: Action) -> Rows:
        return hints.dice_reasons(self.voice, game, seat, best)

    def decide(self, game: DiceGame, seat: int) -> str:
        voice, actions, settings = self.voice, game.legal[seat], settings_of(game.rules)
        usual = "roll" if actions[0].verb == "roll" else ""
        if actions[0].verb == "target":
            choices = voice("target-range", lowest=settings.targets[0], highest=settings.targets[-1])
        else:
            saved = game.saved_throws[seat] if odds.takes_saved_throws(settings, state_of(game).stage) else 0
            self.screen.say("  " + standing(voice, game.stage, game.goal, game.kept, game.thrown, saved), "cyan")
            choices = " | ".join(self.worded(str(action)) for action in actions)
            if actions[0].verb == "keep":
                choices = spaced([voice("verb-keep"), " | ".join(spaced(action.args) for action in actions)])
        if len(actions) > 1 or not usual:
            self.screen.menu([choices])

        def read(line: str) -> str:
            if not line and not usual:
                raise voice.error("choose-from", choices=choices)
            return dice_move(line, actions, settings.face_names, voice) if line else usual

        return self.ask_move(game, seat, self.name(seat) + (f" [{self.worded(usual)}]" if usual else ""), read)

    def with_outcome(self, game: DiceGame, seat: int, action: str) -> str:
        if action == "petarde" and seat < self.humans:
            prompt = f"{self.voice('ask-verdict')} [{self.voice('toss')}]"
            action = f"petarde {self.ask(prompt, lambda line: self.either('verdict', line, ('hit', 'miss')))}".strip()
        return with_outcome(game, action, self.rng)

    def _tell_move(self, before: DiceGame, move: str) -> None:
        verb, *dice = move.split()
        shown = self.voice(f"verdict-{dice[0]}") if verb == "petarde" else spaced(dice)
        total = sum(before.kept) + sum(int(die) for die in dice if die.isdecimal())
        if verb == "stay" and not before.thrown:
            verb = "decline"
        elif verb == "target" and settings_of(before.rules).target_scope == "own":
            verb = "own-target"
        self.screen.say("  " + self.voice(f"did-{verb}", dice=shown, total=total))

    def _tell_steps(self, game: DiceGame) -> None:
        voice = self.voice
        for rule, seat, event, args in game.steps:
            if event == "turn":
                scores = " / ".join(map(str, game.scores))
                self.screen.say()
                self.screen.say(voice("turn-of", who=self.introduced(seat), target=game.target, scores=scores), "bold")
            elif event == "no-next-stage":  # a player who was one off will wonder why nothing follows
                self.screen.say("  " + voice.rule(rule))
            elif event == "turn-ends" and rule != "target/next-player":
                self.screen.say("  " + voice("turn-ends"))
            elif event in _EVENTS_TOLD:
                value = voice.stage(args[0]) if event == "stage" else spaced(args)
                self.screen.say(f"  {voice(f'step-{event}', who=self.name(seat), value=value)} [{rule}]", "green")
