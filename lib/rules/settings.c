#include "rules/settings.h"

#include "base/words.h"

#include <galloper/length.h>
#include <string.h>

#define AT(field) offsetof(galloper_rules, field)
#define COUNT(lowest, highest) GLPR_SETTING_COUNT, lowest, highest
#define LENGTH(lowest) GLPR_SETTING_LENGTH, lowest, GALLOPER_LONGEST
#define LIST(fewest) GLPR_SETTING_LIST, fewest, GALLOPER_LIMIT_LIST
#define SWITCH GLPR_SETTING_SWITCH, 0, 0
#define CHART_ROW GLPR_SETTING_CHART_ROW, 0, 0

#define V1_0 GLPR_RELEASE_1_0
#define V1_1 GLPR_RELEASE_1_1

#define PUBLISHED "published"
#define OURS "ours"
#define MIXED "mixed"

/* clang-format off */
static const glpr_setting settings[] = {
    {"system", AT(system), GLPR_SETTING_SYSTEM, 0, 0, "clausewitz", V1_0, GLPR_FIXED, MIXED,
     "The turn sequence. The chit bag is published; that of Tricorne Wars is ours."},
    {"turns", AT(turns), COUNT(0, 1000000), "30", V1_0, GLPR_RULING, OURS,
     "The last turn; 0 for a game with no end."},
    {"unit", AT(unit), GLPR_SETTING_UNIT, 0, 0, "cm", V1_0, GLPR_NO_RULING, PUBLISHED,
     "The unit that lengths are told in. It decides no ruling."},

    {"adc.actions", AT(adc.actions), COUNT(1, 100), "5", V1_0, GLPR_RULING, MIXED,
     "The actions in an ADC's ride. Published for Clausewitz; ours for Tricorne Wars."},
    {"adc.move", AT(adc.move), LENGTH(1), "8cm", V1_0, GLPR_RULING, MIXED,
     "How far an ADC rides in an action. Published for Clausewitz; ours for Tricorne Wars."},
    {"adc.cost", AT(adc.cost), COUNT(1, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
     "The points that it costs to send an ADC."},
    {"adc.limit", AT(adc.limit), COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
     "The ADCs that an officer may have out at once; 0 for no limit."},
    {"adc.units", AT(adc.units), SWITCH, "on", V1_0, GLPR_FIXED, PUBLISHED,
     "Whether each brigade needs an ADC of its own. If off, it shares its general's objectives."},
    {"adc.inertia", AT(adc.inertia), SWITCH, "off", V1_0, GLPR_FIXED, OURS,
     "Whether a general must beat inertia before he takes an objective from an ADC."},
    {"adc.hazard", AT(adc.hazard), COUNT(0, 5), "0", V1_1, GLPR_RULING, OURS,
     "Each ride begins with a d6, and at or under this the ADC is lost; 0 for no roll."},
    {"adc.direct", AT(adc.direct), SWITCH, "off", V1_1, GLPR_RULING, OURS,
     "Whether a Clausewitz commander-in-chief may send to any of his officers, at any depth."},

    {"chits.commander", AT(chits.commander), COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
     "The chits of a commander-in-chief in each turn."},
    {"chits.general", AT(chits.general), COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
     "The chits of each other active general in each turn."},
    {"chits.carry", AT(chits.carry), COUNT(0, 100), "0", V1_0, GLPR_RULING, OURS,
     "The saved points that a general may carry into the next turn."},
    {"chits.rolloff", AT(chits.rolloff), SWITCH, "off", V1_0, GLPR_FIXED, OURS,
     "Whether the commanders-in-chief roll off for the first chit of each turn."},
    {"chits.rating", AT(chits.rating), GLPR_SETTING_BY_RATING, -100, 100, "0,0,0,0,0", V1_1,
     GLPR_RULING, OURS,
     "Added to a general's chits, for each rating from 1 to 5. He always has at least one."},
    {"chits.end", AT(chits.end), COUNT(0, 100), "0", V1_1, GLPR_RULING, OURS,
     "The chits of a third colour in the bag. The last of them to be drawn ends the turn."},

    {"objectives.count", AT(objectives.count), COUNT(1, GLPR_OBJECTIVES), "6", V1_0, GLPR_FIXED, PUBLISHED,
     "The objectives on the table."},
    {"objectives.max", AT(objectives.max), COUNT(1, GLPR_OBJECTIVES), "2", V1_0, GLPR_FIXED, PUBLISHED,
     "The objectives that a piece may hold at once."},

    {"order.cost", AT(order.cost), COUNT(1, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
     "The points that an order roll costs."},
    {"order.actions", AT(order.actions), COUNT(1, 100), "5", V1_0, GLPR_RULING, PUBLISHED,
     "The actions of a brigade whose order roll reaches its target."},
    {"order.bonus", AT(order.bonus), COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
     "The extra actions for a perfect order roll."},
    {"order.target", AT(order.target), COUNT(-20, 20), "0", V1_0, GLPR_RULING, OURS,
     "Added to the two ratings to make an order roll's target."},
    {"order.free", AT(order.free), LENGTH(0), "8cm", V1_0, GLPR_RULING, MIXED,
     "Within this distance an order roll has no modifier. That exactly this far is within is ours."},
    {"order.step", AT(order.step), LENGTH(1), "8cm", V1_0, GLPR_RULING, PUBLISHED,
     "Farther off, the roll takes -1 for each full step of the whole distance."},
    {"order.blunder", AT(order.blunder), COUNT(0, 12), "2", V1_0, GLPR_RULING, PUBLISHED,
     "A natural roll of this or less is a blunder. It must be below order.perfect."},
    {"order.perfect", AT(order.perfect), COUNT(2, 13), "12", V1_0, GLPR_RULING, PUBLISHED,
     "A natural roll of this or more is perfect."},
    {"order.rerolls", AT(order.rerolls), SWITCH, "off", V1_0, GLPR_FIXED, OURS,
     "Whether a general has as many re-rolls of orders in a turn as his initiative less one."},
    {"order.dice", AT(order.dice), GLPR_SETTING_DICE, 2, 20, "2d6", V1_1, GLPR_RULING, MIXED,
     "The order roll's dice. order.blunder and order.perfect keep their distance from the ends."},
    {"order.loss", AT(order.loss), COUNT(1, 100), "1", V1_1, GLPR_RULING, MIXED,
     "The actions lost for each point that an order roll falls short."},
    {"order.range", AT(order.range), LENGTH(0), "0cm", V1_1, GLPR_RULING, MIXED,
     "A unit farther than this from its general gets no actions; 0 for no limit."},
    {"order.attached", AT(order.attached), COUNT(0, 20), "0", V1_1, GLPR_RULING, OURS,
     "Added to an order roll for a unit that its general is with."},
    {"order.touch", AT(order.touch), LENGTH(0), "2cm", V1_1, GLPR_RULING, OURS,
     "A general is with a unit that is no farther than this."},

    {"division.cost", AT(division.cost), COUNT(1, 100), "2", V1_0, GLPR_RULING, OURS,
     "The points that one order to a whole division costs."},
    {"division.orders", AT(division.orders), LIST(0), "advance,fire,formation", V1_0, GLPR_FIXED, MIXED,
     "The kinds of division order; empty for none. The author names them; how they work is ours."},

    {"inertia.political", AT(inertia.of[0]), COUNT(0, 100), "2", V1_0, GLPR_RULING, PUBLISHED,
     "A Political officer heeds an order on a d6 at or under this plus his initiative."},
    {"inertia.aggressive", AT(inertia.of[1]), COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
     "The same for an Aggressive officer."},
    {"inertia.steady", AT(inertia.of[2]), COUNT(0, 100), "3", V1_0, GLPR_RULING, PUBLISHED,
     "The same for a Steady officer. The author made it 2 in 2008."},
    {"inertia.careful", AT(inertia.of[3]), COUNT(0, 100), "1", V1_0, GLPR_RULING, PUBLISHED,
     "The same for a Careful officer."},
    {"inertia.hold", AT(inertia.hold), COUNT(0, 100), "0", V1_0, GLPR_RULING, PUBLISHED,
     "Added for an officer who is now on Hold. It was 1 in one of the author's playtests."},
    {"inertia.fail", AT(inertia.fail), COUNT(1, 7), "6", V1_0, GLPR_RULING, PUBLISHED,
     "A face of this or more always fails against inertia."},
    {"inertia.opening", AT(inertia.opening), SWITCH, "off", V1_1, GLPR_FIXED, PUBLISHED,
     "Whether Tricorne armies start on Hold, with their orders pending and no initiative in turn 1."},

    {"ladder", AT(ladder), LIST(1), "assault,attack,advance,defend,hold", V1_0, GLPR_FIXED, MIXED,
     "The orders, boldest first. The names are published; the places of the last two are ours."},
    {"ladder.hold", AT(ladder_hold), GLPR_SETTING_WORD, 0, 0, "hold", V1_0, GLPR_FIXED, PUBLISHED,
     "The order on the ladder that counts as Hold."},

    {"interpret.political", AT(interpret[0]), CHART_ROW, "h,h,0/h,0,0,+1", V1_0, GLPR_RULING, OURS,
     "How a Political officer reads an order, for each face of a d6. A positive shift is bolder."},
    {"interpret.aggressive", AT(interpret[1]), CHART_ROW, "0,0,0,0,+1,+2", V1_0, GLPR_RULING, OURS,
     "The same for an Aggressive officer."},
    {"interpret.steady", AT(interpret[2]), CHART_ROW, "-1,0,0,0,0,0", V1_0, GLPR_RULING, OURS,
     "The same for a Steady officer."},
    {"interpret.careful", AT(interpret[3]), CHART_ROW, "-2/h,-1,0,0,0,0", V1_0, GLPR_RULING, OURS,
     "The same for a Careful officer."},

    {"pace.foot", AT(pace.foot), LENGTH(0), "2cm", V1_0, GLPR_NO_RULING, MIXED,
     "How far the built-in commander moves foot in an action. Published only for Clausewitz."},
    {"pace.horse", AT(pace.horse), LENGTH(0), "4cm", V1_0, GLPR_NO_RULING, OURS,
     "The same for horse."},
    {"pace.guns", AT(pace.guns), LENGTH(0), "1.5cm", V1_0, GLPR_NO_RULING, OURS,
     "The same for guns."},
    {"pace.officer", AT(pace.officer), LENGTH(0), "8cm", V1_0, GLPR_NO_RULING, OURS,
     "How far he moves an officer in one move."},
};
/* clang-format on */

_Static_assert(GLPR_COUNT(settings) == GLPR_SETTINGS, "GLPR_SETTINGS must count the table's rows");

const glpr_setting *glpr_setting_at(int32_t index)
{
    return &settings[index];
}

bool glpr_setting_is_dormant(const glpr_setting *setting, const galloper_rules *rules)
{
    if (setting->since == GLPR_RELEASE_1_0)
        return false;
    char value[GLPR_LONGEST_SETTING];
    glpr_text text = GLPR_TEXT_IN(value);
    glpr_put_setting(&text, setting, rules, GALLOPER_CM);
    return strcmp(value, setting->usual) == 0;
}

galloper_status glpr_setting_find(const char *key, int32_t *index, galloper_error *error)
{
    for (int32_t i = 0; i < GLPR_SETTINGS; i++) {
        if (glpr_alike(key, settings[i].key)) {
            *index = i;
            return GALLOPER_OK;
        }
    }
    glpr_nearest nearest = {.typed = key};
    for (int32_t i = 0; i < GLPR_SETTINGS; i++)
        glpr_nearest_offer(&nearest, settings[i].key);
    return GLPR_FAIL(error, GALLOPER_ERROR_UNKNOWN,
                     "there is no setting \"%.60s\"; the nearest is \"%s\"", key, nearest.best);
}

int32_t galloper_setting_count(void)
{
    return GLPR_SETTINGS;
}

galloper_status galloper_setting_text(int32_t index, galloper_about about, char *buffer,
                                      uint64_t capacity, uint64_t *length)
{
    if (!glpr_within(index, 0, GLPR_SETTINGS - 1))
        return GALLOPER_ERROR_RANGE;
    const glpr_setting *setting = &settings[index];
    switch (about) {
    case GALLOPER_ABOUT_KEY:
        return glpr_text_give(setting->key, buffer, capacity, length);
    case GALLOPER_ABOUT_MEANING:
        return glpr_text_give(setting->meaning, buffer, capacity, length);
    case GALLOPER_ABOUT_SOURCE:
        return glpr_text_give(setting->source, buffer, capacity, length);
    case GALLOPER_ABOUT_RANGE: {
        glpr_text text = glpr_text_in(buffer, capacity);
        glpr_put_setting_range(&text, setting);
        return glpr_text_end(&text, length);
    }
    default:
        return GALLOPER_ERROR_RANGE;
    }
}
