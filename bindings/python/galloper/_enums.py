# Generated from the public headers by bindings/generate. Do not edit.
"""The library's enumerations. A member is the string that the library calls it by."""

from enum import StrEnum


class When(StrEnum):
    """Which turn's chits are meant."""

    NOW = "now"
    """Those in the bag."""
    NEXT_TURN = "next_turn"
    """Those that galloper_bag_refill() will leave in it."""


class Status(StrEnum):
    """How a call ended."""

    OK = "ok"
    """The call did its work."""
    NULL = "null"
    """A handle or pointer that is needed is NULL."""
    MEMORY = "memory"
    """Memory ran out."""
    BUFFER = "buffer"
    """The caller's buffer is too small."""
    RANGE = "range"
    """A number is outside its range."""
    RESERVED = "reserved"
    """A struct's reserved space is not zero."""
    FACE = "face"
    """The dice rolled cannot show these faces."""
    RATING = "rating"
    """A rating is not 1 to 5."""
    INITIATIVE = "initiative"
    """An initiative is not 1 to 3."""
    PERSONALITY = "personality"
    """A personality is not one of the four."""
    ORDER = "order"
    """An order is not on the ladder."""
    LENGTH = "length"
    """A length or a coordinate is out of range."""
    SYNTAX = "syntax"
    """Text cannot be understood, or is ambiguous."""
    UNKNOWN = "unknown"
    """Nothing has that name or id."""
    BLANK = "blank"
    """The piece has no value for that attribute."""
    RULES = "rules"
    """Settings contradict one another, or the input."""
    ROSTER = "roster"
    """The pieces do not make an army or a scenario."""
    REFUSED = "refused"
    """The rules do not allow that now."""
    EMPTY = "empty"
    """The bag has no such chit."""
    LIMIT = "limit"
    """One of the library's limits would be passed."""
    OVERFLOW = "overflow"
    """An exact number would not fit in 64 bits."""
    SYSTEM = "system"
    """The system refused: a file, or libsodium's start."""
    DAMAGED = "damaged"
    """A saved file is damaged or cut off."""
    NEWER = "newer"
    """A saved file needs a newer release."""
    CHANGED = "changed"
    """Something else has changed the file."""


class Damage(StrEnum):
    """What to do about a damaged save."""

    REFUSE = "refuse"
    """Fail, and name the first line that is wrong."""
    RECOVER = "recover"
    """
    Succeed with the steps before that line, if the rules and the roster are sound. The error is
    then filled even on success: with what was wrong, or with GALLOPER_OK if nothing was.
    """


class Wait(StrEnum):
    """What a game waits for."""

    OVER = "over"
    """Nothing: the game has ended."""
    NEXT = "next"
    """`next`."""
    DICE = "dice"
    """`roll` or `dice`."""
    CHIT = "chit"
    """`roll` or `chit`."""
    DISTANCE = "distance"
    """`distance`."""
    CHOICE = "choice"
    """One of galloper_game_choices()."""


class Reason(StrEnum):
    """Why a game waits."""

    INITIATIVE = "initiative"
    """Dice for an officer's initiative."""
    PERSONALITY = "personality"
    """A die for his personality."""
    RADIUS = "radius"
    """Dice for his radius."""
    ROLLOFF = "rolloff"
    """Dice for the roll-off."""
    INERTIA = "inertia"
    """A die against inertia."""
    INTERPRET = "interpret"
    """A die to read an order."""
    PIPS = "pips"
    """A die for pips."""
    ORDER = "order"
    """Dice or a distance for an order."""
    RIDE = "ride"
    """The distance that an ADC has to go."""
    ACTION = "action"
    """What to do with a chit or a pip, or what a CinC sends."""
    OBJECTIVE = "objective"
    """Which objective an ADC delivers."""
    SEQUENCE = "sequence"
    """Whether to go first or second."""
    REROLL = "reroll"
    """Whether to keep the roll in hand."""


class Kind(StrEnum):
    """A kind of officer or of unit."""

    GENERAL = "general"
    """An officer with one radius for all."""
    BRIGADIER = "brigadier"
    """An officer with a shorter radius for foot and guns."""
    FOOT = "foot"
    """Infantry."""
    HORSE = "horse"
    """Cavalry."""
    GUNS = "guns"
    """Artillery."""


class Presence(StrEnum):
    """Whether a piece is on the table."""

    ABSENT = "absent"
    """Yet to arrive."""
    PRESENT = "present"
    """On the table."""
    REMOVED = "removed"
    """Gone for good."""


class Attribute(StrEnum):
    """A number that a piece may have."""

    KIND = "kind"
    """Its galloper_kind."""
    SIDE = "side"
    """Its side in a scenario or a game."""
    COMMANDER = "commander"
    """The piece above it in a scenario or a game."""
    RATING = "rating"
    """1 (best) to 5; 3 unless set."""
    PERSONALITY = "personality"
    """An officer's galloper_personality."""
    INITIATIVE = "initiative"
    """An officer's initiative, 1 to 3."""
    RADIUS = "radius"
    """An officer's command radius."""
    FOOT_RADIUS = "foot_radius"
    """A brigadier's radius for foot and guns."""
    OBJECTIVES = "objectives"
    """Those held: bit n - 1 stands for objective n."""
    ARRIVES = "arrives"
    """A turn, or GALLOPER_ARRIVES_ON_CALL."""
    X = "x"
    """Its place on the map."""
    Y = "y"
    """Its place on the map."""
    ORDER = "order"
    """Tricorne Wars: the order that it is on."""
    PRESENCE = "presence"
    """Its galloper_presence."""
    ORDERED = "ordered"
    """1 once it has been ordered this turn."""
    REROLLS = "rerolls"
    """The re-rolls that an officer has left this turn."""
    POINTS = "points"
    """Clausewitz: an officer's saved points."""
    CHITS = "chits"
    """Clausewitz: the chits that he has taken this turn."""
    ALLOWANCE = "allowance"
    """Clausewitz: the chits that he may take this turn."""
    BLUNDERED = "blundered"
    """Clausewitz: 1 once he has blundered this turn."""
    ACTIONS = "actions"
    """Clausewitz: the actions that a unit has left."""
    RESTRICTED = "restricted"
    """Clausewitz: its place in `division.orders`, or 0."""
    WRITTEN = "written"
    """Tricorne Wars: an officer's order as written."""
    PENDING = "pending"
    """Tricorne Wars: one that he has yet to heed, or 0."""
    PIPS = "pips"
    """Tricorne Wars: the pips that he has left."""


class Roll(StrEnum):
    """A kind of roll."""

    INITIATIVE = "initiative"
    """Two d3. The outcome is the initiative."""
    PERSONALITY = "personality"
    """A d4. The outcome is a galloper_personality."""
    RADIUS = "radius"
    """Three average dice. The outcome is in whole inches."""
    ROLLOFF = "rolloff"
    """A d6 each. The outcome is the winner, 0 or 1; -1 is a tie."""
    INERTIA = "inertia"
    """A d6. The outcome is 1 for a pass and 0 for a failure."""
    INTERPRET = "interpret"
    """A d6. The outcome is the order as it is read."""
    PIPS = "pips"
    """A d6. The outcome is the pips."""
    ORDER = "order"
    """Two d6. The outcome is the brigade's actions: 0 for a blunder."""


class Personality(StrEnum):
    """An officer's character."""

    POLITICAL = "political"
    """Looks to his career, and often holds."""
    AGGRESSIVE = "aggressive"
    """Quick, and reads orders boldly."""
    STEADY = "steady"
    """Quick, and seldom errs."""
    CAREFUL = "careful"
    """Slow, and reads orders timidly."""


class Special(StrEnum):
    """What overrode a roll's arithmetic."""

    BLUNDER = "blunder"
    """An order roll of `order.blunder` or less."""
    PERFECT = "perfect"
    """An order roll of `order.perfect` or more."""
    FAIL = "fail"
    """An inertia roll of `inertia.fail` or more."""
    HOLD = "hold"
    """The chart says that the order is read as Hold."""


class Preset(StrEnum):
    """A starting point for rules."""

    CLAUSEWITZ = "clausewitz"
    """Clausewitz, as revised in March 2021."""
    TRICORNE = "tricorne"
    """Tricorne Wars."""
    TRICORNE_2008 = "tricorne-2008"
    """Tricorne Wars with the author's later Steady."""
    COMBINED = "combined"
    """Tricorne officers in the Clausewitz turn."""


class System(StrEnum):
    """A turn sequence, and the number of the setting `system`."""

    CLAUSEWITZ = "clausewitz"
    """The chit bag."""
    TRICORNE = "tricorne"
    """Alternate moves."""


class About(StrEnum):
    """Something to ask about a setting."""

    KEY = "key"
    """Its name, such as "adc.cost"."""
    MEANING = "meaning"
    """What it does, in a sentence."""
    RANGE = "range"
    """What it may be, such as "1 to 100"."""
    SOURCE = "source"
    """Whose its preset values are: "published", "ours" or "mixed"."""


class Part(StrEnum):
    """A list in a scenario whose members have texts."""

    PIECE = "piece"
    """Officers and units, from 0."""
    SIDE = "side"
    """Sides, from 0."""
    OBJECTIVE = "objective"
    """Objectives, from 1."""
    NOTE = "note"
    """Columns of notes, from 0. The "name" of one is its header."""
    TITLE = "title"
    """
    The pieces again. The "name" of one is what sentences call it: an officer goes by his "leader"
    note if he has one, and namesakes are told apart, as in "1st Brigade (Billard)".
    """


class Commander(StrEnum):
    """Who plays."""

    STANDARD = "standard"
    """Plays sensibly, by the doctrine in the manual."""
    RANDOM = "random"
    """Takes any legal choice, each as likely as the next."""
    PLANNER = "planner"
    """Plans each general's turn by the exact odds."""
    HOST = "host"
    """Not built in: a tally's games come by galloper_tally_add()."""


class Shape(StrEnum):
    """How to read a measure's rows."""

    MEAN = "mean"
    """One row: a mean."""
    SHARE = "share"
    """One row: a share, from 0 to 1."""
    MEAN_BY_TURN = "mean_by_turn"
    """A mean for each turn, which is the row's `bin`."""
    SHARE_BY_TURN = "share_by_turn"
    """A share for each turn."""
    DISTRIBUTION = "distribution"
    """The share of cases that had each value of `bin`."""


class Measure(StrEnum):
    """What a row of a tally counts."""

    ACTING = "acting"
    """The share of the brigades present that get an action: by turn, and in all."""
    ACTIONS = "actions"
    """The actions given: by turn, and in a game."""
    DRAWS = "draws"
    """The chits that the players draw: by turn, and in a game."""
    ROLLS = "rolls"
    """The rolls that they make: by turn, and in a game. A roll-off counts for both sides."""
    FIRST_ACTION = "first_action"
    """The turn when a brigade first acts: its distribution, its mean, and how often it comes."""
    FIRST_OBJECTIVE = "first_objective"
    """Likewise the turn when a brigade first reaches one of its objectives."""
    ACTIVATED = "activated"
    """Likewise the turn when a division or brigade is first present and active; only by piece."""
    BLUNDERS = "blunders"
    """Blunders in a game."""
    IDLE = "idle"
    """Chits in a game that were saved by a general with nobody left to order or to activate."""
    LAPSED = "lapsed"
    """Points in a game that lapsed, or were lost to a blunder. Most began as idle chits."""
    DISCARDED = "discarded"
    """Chits in a game that nobody could take."""
    ROLLOFFS = "rolloffs"
    """The share of roll-offs won."""
    OBEDIENCE = "obedience"
    """Turns from an order's dispatch until it is heeded: distribution and mean; also by piece."""
    MISREAD = "misread"
    """The share of orders that are misread; also by piece."""
    PIPS = "pips"
    """An officer's pips when he has somebody to order: distribution and mean; also by piece."""
    NEEDED = "needed"
    """The mean number of his own pieces that need his order then; also by piece."""
    SHORT = "short"
    """The share of those turns with fewer pips than that; also by piece."""
    ACTED = "acted"
    """The share of the brigades come so far that have ever acted: by turn, and at the end."""
    USED = "used"
    """The actions that are spent: by turn, and in a game."""


class Known(StrEnum):
    """How much of an estimate its games can give."""

    NOTHING = "nothing"
    """No game gave a value."""
    VALUE = "value"
    """Too few did for an interval."""
    INTERVAL = "interval"
    """The value and its interval."""


class Verb(StrEnum):
    """What a step does."""

    NEXT = "next"
    """`next`: begins a turn or a phase."""
    ROLL = "roll"
    """`roll`: the game's stream rolls the dice or draws the chit."""
    DICE = "dice"
    """`dice FACES`: real dice."""
    CHIT = "chit"
    """`chit VALUE`: a real bag gave that side's chit."""
    DISTANCE = "distance"
    """`distance VALUE`: the tape's answer."""
    SAVE = "save"
    """`save PIECE`: he keeps the point."""
    MOVE = "move"
    """`move PIECE`: he moves."""
    SEND = "send"
    """`send PIECE TARGET [VALUE]`: a Tricorne CinC names an order."""
    ORDER = "order"
    """`order PIECE TARGET`: an order roll, or a pip."""
    DIVISION = "division"
    """`division PIECE VALUE`: a place in `division.orders`."""
    OBJECTIVE = "objective"
    """`objective VALUE`: what an ADC delivers."""
    FIRST = "first"
    """`first`: the winner of the roll-off goes first."""
    SECOND = "second"
    """`second`: he goes second."""
    KEEP = "keep"
    """`keep`: the roll in hand stands."""
    REROLL = "reroll"
    """`reroll`: it is thrown away."""
    DONE = "done"
    """`done`: the officer gives no more orders."""
    PLACE = "place"
    """Umpire. `place PIECE PLACE`."""
    SPEND = "spend"
    """Umpire. `spend PIECE VALUE`: uses a unit's actions."""
    ENTER = "enter"
    """Umpire. `enter PIECE`."""
    REMOVE = "remove"
    """Umpire. `remove PIECE`."""
    ATTACH = "attach"
    """Umpire. `attach PIECE TARGET`: a unit, to an officer."""
    CAPTURE = "capture"
    """Umpire. `capture VALUE`: an ADC's number."""
    SET = "set"
    """Umpire. `set PIECE ATTRIBUTE VALUE`."""
    CONTACT = "contact"
    """Umpire. `contact PIECE`: he reads his order afresh."""


class EventKind(StrEnum):
    """What happened."""

    TURN = "turn"
    """Turn `value` begins."""
    PHASE = "phase"
    """The phase of `side` begins."""
    OVER = "over"
    """The game ends, after turn `value`."""
    ENTER = "enter"
    """`piece` enters."""
    ROLL = "roll"
    """`piece` rolls `result`; an order roll is for `target`."""
    KEEP = "keep"
    """`piece` keeps the roll in hand."""
    REROLL = "reroll"
    """`piece` throws it away, and has `value` re-rolls left."""
    SEQUENCE = "sequence"
    """`piece` chooses that side `value` goes first."""
    LAPSE = "lapse"
    """`value` of the points saved by `piece` lapse."""
    FILL = "fill"
    """`side` puts `value` chits in the bag."""
    DRAW = "draw"
    """A chit of `side` comes out; `value` are left in all."""
    DISCARD = "discard"
    """Nobody of `side` can take it."""
    SAVE = "save"
    """`piece` saves, and has `value` points."""
    MOVE = "move"
    """`piece` moves."""
    ORDER = "order"
    """`piece` gives an order to `target`."""
    DIVISION = "division"
    """`piece` gives division order `value`."""
    ACTIONS = "actions"
    """The roll of `piece` stands: `target` has `value` actions."""
    BLUNDER = "blunder"
    """`piece` blunders, and loses `value` points."""
    SEND = "send"
    """`piece` sends `adc` to `target`, with order `value` or 0."""
    RIDE = "ride"
    """That ADC rides, and has the length `value` to go."""
    ARRIVE = "arrive"
    """That ADC arrives, with order `value` or 0."""
    OBJECTIVE = "objective"
    """That ADC gives `target` objective `value`."""
    LOST = "lost"
    """That ADC is lost, or has nothing left to give."""
    PASS = "pass"
    """`piece` passes order `value` to `target` for a pip."""
    TOO_FAR = "too_far"
    """`target`, at `value`, is beyond the radius of `piece`."""
    HEED = "heed"
    """`piece` heeds an order that was sent `value` turns ago."""
    PIPS = "pips"
    """The roll of `piece` stands: he has `value` pips."""
    DONE = "done"
    """`piece` is done, and drops `value` pips."""
    PLACE = "place"
    """`piece` is put somewhere."""
    SPEND = "spend"
    """`piece` uses `value` actions."""
    REMOVE = "remove"
    """`piece` is removed."""
    ATTACH = "attach"
    """`piece` passes to `target`."""
    SET = "set"
    """The galloper_attribute `value` of `piece` is set."""
    CONTACT = "contact"
    """`piece` makes contact."""


# Which enumeration each is, for galloper_name and galloper_name_parse.
NAMES: dict[type[StrEnum], int] = {
    When: 13,
    Status: 1,
    Damage: 21,
    Wait: 14,
    Reason: 15,
    Kind: 10,
    Presence: 12,
    Attribute: 11,
    Roll: 7,
    Personality: 8,
    Special: 9,
    Preset: 4,
    System: 5,
    About: 6,
    Part: 22,
    Commander: 18,
    Shape: 20,
    Measure: 19,
    Known: 23,
    Verb: 16,
    EventKind: 17,
}
