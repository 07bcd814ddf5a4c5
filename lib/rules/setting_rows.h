/*
 * Every setting, as SETTING(key, field, type, usual, since, role, source, meaning). settings.c
 * makes a table of the first six and help.c of the last two, so that only a program that shows the
 * help has to link it.
 */
/* clang-format off */
SETTING("system", system, SYSTEM, "clausewitz", V1_0, GLPR_FIXED, MIXED,
    "The turn sequence. The chit bag is published; that of Tricorne Wars is ours.")
SETTING("turns", turns, COUNT(0, 1000000), "30", V1_0, GLPR_RULING, OURS,
    "The last turn; 0 for a game with no end.")
SETTING("unit", unit, UNIT, "cm", V1_0, GLPR_NO_RULING, PUBLISHED,
    "The unit that lengths are told in. It decides no ruling.")
SETTING("distances.asked", distances.asked, SWITCH, "off", V1_2, GLPR_FIXED, OURS,
    "Whether a game on a map still asks for each distance, as for hexes, roads or terrain.")

SETTING("adc.actions", adc.actions, COUNT(1, 100), "5", V1_0, GLPR_RULING, MIXED,
    "The actions in an ADC's ride. Published for Clausewitz; ours for Tricorne Wars.")
SETTING("adc.move", adc.move, LENGTH(1), "8cm", V1_0, GLPR_RULING, MIXED,
    "How far an ADC rides in an action. Published for Clausewitz; ours for Tricorne Wars.")
SETTING("adc.cost", adc.cost, COUNT(1, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
    "The points that it costs to send an ADC.")
SETTING("adc.limit", adc.limit, COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
    "The ADCs that an officer may have out at once; 0 for no limit.")
SETTING("adc.units", adc.units, SWITCH, "on", V1_0, GLPR_FIXED, PUBLISHED,
    "Whether each brigade needs an ADC of its own. If off, it shares its general's objectives.")
SETTING("adc.inertia", adc.inertia, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether a general must beat inertia before he takes an objective from an ADC.")
SETTING("adc.hazard", adc.hazard, COUNT(0, 5), "0", V1_1, GLPR_RULING, OURS,
    "Each ride begins with a d6, and at or under this the ADC is lost; 0 for no roll.")
SETTING("adc.direct", adc.direct, SWITCH, "off", V1_1, GLPR_RULING, OURS,
    "Whether a Clausewitz commander-in-chief may send to any of his officers, at any depth.")

SETTING("chits.commander", chits.commander, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "The chits of a commander-in-chief in each turn.")
SETTING("chits.general", chits.general, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "The chits of each other active general in each turn.")
SETTING("chits.carry", chits.carry, COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
    "The saved points that a general may carry into the next turn.")
SETTING("chits.rolloff", chits.rolloff, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether the commanders-in-chief roll off for the first chit of each turn.")
SETTING("chits.rating", chits.rating, BY_RATING(-100, 100), "0,0,0,0,0", V1_1, GLPR_RULING, OURS,
    "Added to a general's chits, for each rating from 1 to 5. He always has at least one.")
SETTING("chits.end", chits.end, COUNT(0, 100), "0", V1_1, GLPR_RULING, OURS,
    "The chits of a third colour in the bag. The last of them to be drawn ends the turn.")

SETTING("objectives.count", objectives.count, COUNT(1, GLPR_OBJECTIVES), "6",
    V1_0, GLPR_FIXED, PUBLISHED,
    "The objectives on the table.")
SETTING("objectives.max", objectives.max, COUNT(1, GLPR_OBJECTIVES), "2",
    V1_0, GLPR_FIXED, PUBLISHED,
    "The objectives that a piece may hold at once.")

SETTING("order.cost", order.cost, COUNT(1, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "The points that an order roll costs.")
SETTING("order.actions", order.actions, COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
    "The actions of a brigade whose order roll reaches its target.")
SETTING("order.bonus", order.bonus, COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "The extra actions for a perfect order roll.")
SETTING("order.target", order.target, COUNT(-20, 20), "0", V1_0, GLPR_RULING, OURS,
    "Added to the two ratings to make an order roll's target.")
SETTING("order.free", order.free, LENGTH(0), "8cm", V1_0, GLPR_RULING, MIXED,
    "Within this distance an order roll has no modifier. That exactly this far is within is ours.")
SETTING("order.step", order.step, LENGTH(1), "8cm", V1_0, GLPR_RULING, PUBLISHED,
    "Farther off, the roll takes -1 for each full step of the whole distance.")
SETTING("order.blunder", order.blunder, COUNT(0, 12), "2", V1_0, GLPR_RULING, PUBLISHED,
    "A natural roll of this or less is a blunder. It must be below order.perfect.")
SETTING("order.perfect", order.perfect, COUNT(2, 13), "12", V1_0, GLPR_RULING, PUBLISHED,
    "A natural roll of this or more is perfect.")
SETTING("order.rerolls", order.rerolls, SWITCH, "off", V1_0, GLPR_FIXED, OURS,
    "Whether a general has as many re-rolls of orders in a turn as his initiative less one.")
SETTING("order.dice", order.dice, DICE(2, 20), "2d6", V1_1, GLPR_RULING, MIXED,
    "The order roll's dice. order.blunder and order.perfect keep their distance from the ends.")
SETTING("order.loss", order.loss, COUNT(1, 100), "1", V1_1, GLPR_RULING, MIXED,
    "The actions lost for each point that an order roll falls short.")
SETTING("order.range", order.range, LENGTH(0), "0cm", V1_1, GLPR_RULING, MIXED,
    "A unit farther than this from its general gets no actions; 0 for no limit.")
SETTING("order.attached", order.attached, COUNT(0, 20), "0", V1_1, GLPR_RULING, OURS,
    "Added to an order roll for a unit that its general is with.")
SETTING("order.touch", order.touch, LENGTH(0), "2cm", V1_1, GLPR_RULING, OURS,
    "A general is with a unit that is no farther than this.")
SETTING("order.made", order.made, ACTION_CHART(0, 100), "", V1_2, GLPR_RULING, OURS,
    "The actions if an order roll beats its target by 0, 1, 2 and so on; empty for order.actions.")
SETTING("order.missed", order.missed, ACTION_CHART(0, 100), "", V1_2, GLPR_RULING, OURS,
    "The actions if it falls short by 1, 2, 3 and so on; empty to go by order.loss.")

SETTING("division.cost", division.cost, COUNT(1, 100), "2", V1_0, GLPR_RULING, OURS,
    "The points that one order to a whole division costs.")
SETTING("division.orders", division.orders, LIST(0), "advance,fire,formation",
    V1_0, GLPR_FIXED, MIXED,
    "The kinds of division order; empty for none. The author names them; how they work is ours.")

SETTING("inertia.political", inertia.of[0], COUNT(0, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
    "A Political officer heeds an order on a d6 at or under this plus his initiative.")
SETTING("inertia.aggressive", inertia.of[1], COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
    "The same for an Aggressive officer.")
SETTING("inertia.steady", inertia.of[2], COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
    "The same for a Steady officer. The author made it 2 in 2008.")
SETTING("inertia.careful", inertia.of[3], COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
    "The same for a Careful officer.")
SETTING("inertia.hold", inertia.hold, COUNT(0, 100), "0", V1_0, GLPR_RULING, PUBLISHED,
    "Added for an officer who is now on Hold. It was 1 in one of the author's playtests.")
SETTING("inertia.fail", inertia.fail, COUNT(1, 7), "6", V1_0, GLPR_RULING, PUBLISHED,
    "A face of this or more always fails against inertia.")
SETTING("inertia.opening", inertia.opening, SWITCH, "off", V1_1, GLPR_FIXED, PUBLISHED,
    "Whether Tricorne armies start on Hold, with their orders pending and no initiative in turn 1.")

SETTING("pips.chart", pips.chart, BY_FACE(0, 100), "1,2,3,4,5,6", V1_2, GLPR_RULING, MIXED,
    "An officer's pips, for each face of a d6. With none, he gives no orders in that turn.")

SETTING("ladder", ladder, LIST(1), "assault,attack,advance,defend,hold", V1_0, GLPR_FIXED, MIXED,
    "The orders, boldest first. The names are published; the places of the last two are ours.")
SETTING("ladder.hold", ladder_hold, WORD, "hold", V1_0, GLPR_FIXED, PUBLISHED,
    "The order on the ladder that counts as Hold.")

SETTING("interpret.political", interpret[0], CHART_ROW, "h,h,0/h,0,0,+1", V1_0, GLPR_RULING, OURS,
    "How a Political officer reads an order, for each face of a d6. A positive shift is bolder.")
SETTING("interpret.aggressive", interpret[1], CHART_ROW, "0,0,0,0,+1,+2", V1_0, GLPR_RULING, OURS,
    "The same for an Aggressive officer.")
SETTING("interpret.steady", interpret[2], CHART_ROW, "-1,0,0,0,0,0", V1_0, GLPR_RULING, OURS,
    "The same for a Steady officer.")
SETTING("interpret.careful", interpret[3], CHART_ROW, "-2/h,-1,0,0,0,0", V1_0, GLPR_RULING, OURS,
    "The same for a Careful officer.")

SETTING("pace.foot", pace.foot, LENGTH(0), "2cm", V1_0, GLPR_NO_RULING, MIXED,
    "How far the built-in commander moves foot in an action. Published only for Clausewitz.")
SETTING("pace.horse", pace.horse, LENGTH(0), "4cm", V1_0, GLPR_NO_RULING, OURS,
    "The same for horse.")
SETTING("pace.guns", pace.guns, LENGTH(0), "1.5cm", V1_0, GLPR_NO_RULING, OURS,
    "The same for guns.")
SETTING("pace.officer", pace.officer, LENGTH(0), "8cm", V1_0, GLPR_NO_RULING, OURS,
    "How far he moves an officer in one move.")
