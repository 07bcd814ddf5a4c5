/*
 * Every setting, as SETTING(key, field, type, usual, since, role, source, meaning). settings.c
 * makes a table of the first six and help.c of the last two, so that only a program that shows the
 * help has to link it.
 */
/* clang-format off */
SETTING("system", system, SYSTEM, "clausewitz", V1_0, GLPR_FIXED, MIXED,
    "Whose sequence of play is used. That of Clausewitz is published, and that of Tricorne Wars is "
    "ours.")
SETTING("turns", turns, COUNT(0, 1000000), "30", V1_0, GLPR_RULING, OURS,
    "How many turns the game lasts. With 0 it has no end.")
SETTING("unit", unit, UNIT, "cm", V1_0, GLPR_NO_RULING, PUBLISHED,
    "The unit in which lengths are shown. It changes no rule.")
SETTING("distances.asked", distances.asked, SWITCH, "off", V1_2, GLPR_FIXED, OURS,
    "Whether a game on a map still asks you for each distance, which suits hexes, roads or rough "
    "ground.")

SETTING("adc.actions", adc.actions, COUNT(1, 100), "5", V1_0, GLPR_RULING, MIXED,
    "How many moves of adc.move an ADC rides in a turn. It is published for Clausewitz, and ours "
    "for Tricorne Wars.")
SETTING("adc.move", adc.move, LENGTH(1), "8cm", V1_0, GLPR_RULING, MIXED,
    "How far an ADC rides in each of his adc.actions. It is published for Clausewitz, and ours for "
    "Tricorne Wars.")
SETTING("adc.cost", adc.cost, COUNT(1, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
    "The points that it costs to send an ADC.")
SETTING("adc.limit", adc.limit, COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
    "How many ADCs an officer may have out at once. With 0 there is no limit.")
SETTING("adc.units", adc.units, SWITCH, "on", V1_0, GLPR_FIXED, PUBLISHED,
    "Whether each brigade needs an ADC of its own. If off, it shares its general's objectives.")
SETTING("adc.inertia", adc.inertia, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether a general must pass a roll against inertia before he takes an objective from an ADC.")
SETTING("adc.hazard", adc.hazard, COUNT(0, 5), "0", V1_1, GLPR_RULING, OURS,
    "A d6 is rolled before each of an ADC's rides, and he is lost if it is this or less. With 0 "
    "there is no roll.")
SETTING("adc.direct", adc.direct, SWITCH, "off", V1_1, GLPR_RULING, OURS,
    "Whether a commander-in-chief in Clausewitz may send an ADC to any of his officers, and not "
    "only to those directly under him.")

SETTING("chits.commander", chits.commander, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "How many chits a commander-in-chief puts in the bag in each turn.")
SETTING("chits.general", chits.general, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "How many chits each other active general puts in the bag in each turn.")
SETTING("chits.carry", chits.carry, COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
    "How many saved points a general may keep for the next turn.")
SETTING("chits.rolloff", chits.rolloff, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether the commanders-in-chief roll off for the first chit of each turn.")
SETTING("chits.rating", chits.rating, BY_RATING(-100, 100), "0,0,0,0,0", V1_1, GLPR_RULING, OURS,
    "The extra chits of a general of each rating, from 1 to 5. With 2,1,0,0,0 the best generals "
    "get two more. He always has at least one.")
SETTING("chits.end", chits.end, COUNT(0, 100), "0", V1_1, GLPR_RULING, OURS,
    "How many chits of a third colour go in the bag. The turn ends when the last of them is drawn.")

SETTING("objectives.count", objectives.count, COUNT(1, GLPR_OBJECTIVES), "6",
    V1_0, GLPR_FIXED, PUBLISHED,
    "How many objectives there are on the battlefield.")
SETTING("objectives.max", objectives.max, COUNT(1, GLPR_OBJECTIVES), "2",
    V1_0, GLPR_FIXED, PUBLISHED,
    "How many objectives a general or a brigade may hold at once.")

SETTING("order.cost", order.cost, COUNT(1, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "The points that an order roll costs.")
SETTING("order.actions", order.actions, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "How many actions a brigade gets when its order roll reaches the target.")
SETTING("order.bonus", order.bonus, COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "How many extra actions a perfect order roll gives.")
SETTING("order.target", order.target, COUNT(-20, 20), "0", V1_0, GLPR_RULING, OURS,
    "An order roll's target is the two ratings plus this, so a higher number makes orders harder.")
SETTING("order.free", order.free, LENGTH(0), "8cm", V1_0, GLPR_RULING, MIXED,
    "Up to this distance an order roll has no penalty. That there is none at exactly this distance "
    "is our ruling.")
SETTING("order.step", order.step, LENGTH(1), "8cm", V1_0, GLPR_RULING, PUBLISHED,
    "Beyond order.free, an order roll loses 1 for each full length of this in the whole distance.")
SETTING("order.blunder", order.blunder, COUNT(0, 12), "2", V1_0, GLPR_RULING, PUBLISHED,
    "An order roll is a blunder if the dice show this or less, before any modifier. It must be "
    "below order.perfect.")
SETTING("order.perfect", order.perfect, COUNT(2, 13), "12", V1_0, GLPR_RULING, PUBLISHED,
    "An order roll is perfect if the dice show this or more, before any modifier.")
SETTING("order.rerolls", order.rerolls, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether a general may re-roll orders: once in a turn if his initiative is 2, or twice if it "
    "is 3.")
SETTING("order.dice", order.dice, DICE(2, 20), "2d6", V1_1, GLPR_RULING, MIXED,
    "The dice of an order roll. Give order.blunder and order.perfect as if for 2d6: on 3d6, 2 and "
    "12 stand for 3 and 18.")
SETTING("order.loss", order.loss, COUNT(1, 100), "1", V1_1, GLPR_RULING, MIXED,
    "How many actions a brigade loses for each point by which its order roll falls short.")
SETTING("order.range", order.range, LENGTH(0), "0cm", V1_1, GLPR_RULING, MIXED,
    "A brigade that is farther than this from its general gets no actions. With 0 there is no "
    "limit.")
SETTING("order.attached", order.attached, COUNT(0, 20), "0", V1_1, GLPR_RULING, OURS,
    "This is added to an order roll if the general is with the brigade.")
SETTING("order.touch", order.touch, LENGTH(0), "2cm", V1_1, GLPR_RULING, OURS,
    "A general is with a brigade if it is no farther away than this.")
SETTING("order.made", order.made, ACTION_CHART(0, 100), "", V1_2, GLPR_RULING, OURS,
    "A chart of the actions when an order roll beats its target by 0, by 1, by 2 and so on. If it "
    "is empty, order.actions is used.")
SETTING("order.missed", order.missed, ACTION_CHART(0, 100), "", V1_2, GLPR_RULING, OURS,
    "A chart of the actions when an order roll falls short by 1, by 2, by 3 and so on. If it is "
    "empty, order.loss is used.")

SETTING("division.cost", division.cost, COUNT(1, 100), "2", V1_0, GLPR_RULING, OURS,
    "The points that one order to a whole division costs.")
SETTING("division.orders", division.orders, LIST(0), "advance,fire,formation",
    V1_0, GLPR_FIXED, MIXED,
    "The kinds of order that a whole division can be given, if any. The author names them, but how "
    "they work is ours.")

SETTING("inertia.political", inertia.of[0], COUNT(0, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
    "A Political officer takes up a new order if a d6 is no higher than this plus his initiative.")
SETTING("inertia.aggressive", inertia.of[1], COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
    "An Aggressive officer takes up a new order if a d6 is no higher than this plus his "
    "initiative.")
SETTING("inertia.steady", inertia.of[2], COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
    "A Steady officer takes up a new order if a d6 is no higher than this plus his initiative. The "
    "author made it 2 in 2008.")
SETTING("inertia.careful", inertia.of[3], COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "A Careful officer takes up a new order if a d6 is no higher than this plus his initiative.")
SETTING("inertia.hold", inertia.hold, COUNT(0, 100), "0", V1_0, GLPR_RULING, PUBLISHED,
    "This is added to the inertia of an officer who is on Hold, which helps him pass. It was 1 in "
    "one of the author's playtests.")
SETTING("inertia.fail", inertia.fail, COUNT(1, 7), "6", V1_0, GLPR_RULING, PUBLISHED,
    "A roll of this or more always fails against inertia. With 7, no roll is sure to fail.")
SETTING("inertia.opening", inertia.opening, SWITCH, "off", V1_1, GLPR_FIXED, PUBLISHED,
    "Whether armies in Tricorne Wars start on Hold, and must roll against inertia for their first "
    "orders. Initiative is not added in turn 1.")

SETTING("pips.chart", pips.chart, BY_FACE(0, 100), "1,2,3,4,5,6", V1_2, GLPR_RULING, MIXED,
    "How many pips an officer gets for each face of a d6. If he gets none, he gives no orders in "
    "that turn.")

SETTING("ladder", ladder, LIST(1), "assault,attack,advance,defend,hold", V1_0, GLPR_FIXED, MIXED,
    "The orders of Tricorne Wars, with the boldest first. The names are published, but the places "
    "of the last two are ours.")
SETTING("ladder.hold", ladder_hold, WORD, "hold", V1_0, GLPR_FIXED, PUBLISHED,
    "The order on the ladder that counts as Hold.")

SETTING("interpret.political", interpret[0], CHART_ROW, "h,h,0/h,0,0,+1", V1_0, GLPR_RULING, OURS,
    "How a Political officer reads an order, for each face of a d6: 0 is as written, +1 is a step "
    "bolder, and -1 a step more timid.")
SETTING("interpret.aggressive", interpret[1], CHART_ROW, "0,0,0,0,+1,+2", V1_0, GLPR_RULING, OURS,
    "How an Aggressive officer reads an order, for each face of a d6.")
SETTING("interpret.steady", interpret[2], CHART_ROW, "-1,0,0,0,0,0", V1_0, GLPR_RULING, OURS,
    "How a Steady officer reads an order, for each face of a d6.")
SETTING("interpret.careful", interpret[3], CHART_ROW, "-2/h,-1,0,0,0,0", V1_0, GLPR_RULING, OURS,
    "How a Careful officer reads an order, for each face of a d6.")

SETTING("pace.foot", pace.foot, LENGTH(0), "2cm", V1_0, GLPR_NO_RULING, MIXED,
    "How far a built-in commander moves foot in an action, or in a turn of Tricorne Wars. It is "
    "published only for Clausewitz.")
SETTING("pace.horse", pace.horse, LENGTH(0), "4cm", V1_0, GLPR_NO_RULING, OURS,
    "How far a built-in commander moves horse in an action, or in a turn of Tricorne Wars.")
SETTING("pace.guns", pace.guns, LENGTH(0), "1.5cm", V1_0, GLPR_NO_RULING, OURS,
    "How far a built-in commander moves guns in an action, or in a turn of Tricorne Wars.")
SETTING("pace.officer", pace.officer, LENGTH(0), "8cm", V1_0, GLPR_NO_RULING, OURS,
    "How far a built-in commander moves an officer in one move.")
