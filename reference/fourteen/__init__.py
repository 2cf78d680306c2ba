"""The reference implementation of Le Quatorze and 斗十四. Only the names below are public."""

from fourteen._cards.game import CardGame, CardRules
from fourteen._cards.score import Line, Score
from fourteen._cards.state import CardResult
from fourteen._computer.choice import computer_action
from fourteen._dice.game import DiceGame, DiceRules
from fourteen._dice.state import DiceResult
from fourteen._errors import FourteenError, IllegalMoveError, SetupError, SpecError
from fourteen._load import load
from fourteen._moves import Action, Step
from fourteen._rules.catalog import names
from fourteen._rules.ruleset import Rule

__all__ = [
    "Action",
    "CardGame",
    "CardResult",
    "CardRules",
    "DiceGame",
    "DiceResult",
    "DiceRules",
    "FourteenError",
    "IllegalMoveError",
    "Line",
    "Rule",
    "Score",
    "SetupError",
    "SpecError",
    "Step",
    "computer_action",
    "load",
    "names",
]
