"""Command and control for horse-and-musket wargames: dice, rolls, odds, a referee and simulation.

>>> import galloper
>>> galloper.OrderRoll(general=3, brigade=4, distance="18cm").resolve(4, 4).outcome
4
"""

from . import _native
from ._adc import Adc
from ._army import Army, Officer, Unit
from ._bag import Bag
from ._dice import Dice
from ._enums import (
    Commander,
    EventKind,
    Kind,
    Measure,
    Personality,
    Presence,
    Preset,
    Reason,
    Refusal,
    Section,
    Shape,
    Special,
    Status,
    Verb,
    Wait,
)
from ._errors import Error, InvalidError, RefusedError, UnknownError
from ._game import Game
from ._length import CM, IN, MM, Length, Point
from ._odds import Advice, Link, Obedience, Odds, mean_delay, obedience
from ._records import Dispatch, Event, Prompt, Step, Verdict
from ._remarks import Remark
from ._report import Report, Variant, study, vary
from ._rolls import (
    HazardRoll,
    InertiaRoll,
    InitiativeRoll,
    InterpretRoll,
    OrderRoll,
    PersonalityRoll,
    PipsRoll,
    RadiusRoll,
    Result,
    Roll,
    RolloffRoll,
)
from ._rules import Rules, Setting, settings
from ._scenario import Import, Objective, Piece, Scenario
from ._simulation import Comparison, Estimate, Tally, simulate
from ._states import PieceState
from ._table import Table

__all__ = [
    "Adc",
    "Advice",
    "Army",
    "Bag",
    "CM",
    "Commander",
    "Comparison",
    "Dice",
    "Dispatch",
    "Error",
    "Estimate",
    "Event",
    "EventKind",
    "Game",
    "HazardRoll",
    "IN",
    "Import",
    "InertiaRoll",
    "InitiativeRoll",
    "InterpretRoll",
    "InvalidError",
    "Kind",
    "Length",
    "Link",
    "MM",
    "Measure",
    "Obedience",
    "Objective",
    "Odds",
    "Officer",
    "OrderRoll",
    "Personality",
    "PersonalityRoll",
    "Piece",
    "PieceState",
    "PipsRoll",
    "Point",
    "Presence",
    "Preset",
    "Prompt",
    "RadiusRoll",
    "Reason",
    "Refusal",
    "RefusedError",
    "Remark",
    "Report",
    "Result",
    "Roll",
    "RolloffRoll",
    "Rules",
    "Scenario",
    "Section",
    "Setting",
    "Shape",
    "Special",
    "Status",
    "Step",
    "Table",
    "Tally",
    "Unit",
    "UnknownError",
    "Variant",
    "Verb",
    "Verdict",
    "Wait",
    "mean_delay",
    "obedience",
    "settings",
    "simulate",
    "study",
    "vary",
]

__version__ = str(_native.version_string())
