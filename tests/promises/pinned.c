/*
 * What programs have compiled in: enumeration values, their names, and struct layouts. Lines are
 * added here and never changed, except where a new field takes the start of `reserved`.
 */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define VALUE(name, value) _Static_assert(GALLOPER_##name == (value), #name " has changed")
#define SIZE(type, size) _Static_assert(sizeof(galloper_##type) == (size), #type " has changed")
#define FIELD(type, field, offset, size)                                                           \
    _Static_assert(offsetof(galloper_##type, field) == (offset) &&                                 \
                       sizeof(((galloper_##type *)0)->field) == (size),                            \
                   #field " has moved")

SIZE(fraction, 16);
FIELD(fraction, numerator, 0, 8);
FIELD(fraction, denominator, 8, 8);

SIZE(point, 8);
FIELD(point, x, 0, 4);
FIELD(point, y, 4, 4);

SIZE(error, 512);
FIELD(error, status, 0, 4);
FIELD(error, line, 4, 4);
FIELD(error, column, 8, 4);
FIELD(error, system, 12, 4);
FIELD(error, message, 16, 480);
FIELD(error, reserved, 500, 12);

SIZE(estimate, 40);
FIELD(estimate, value, 0, 8);
FIELD(estimate, low, 8, 8);
FIELD(estimate, high, 16, 8);
FIELD(estimate, known, 24, 4);
FIELD(estimate, reserved, 28, 12);

SIZE(odds, 416);
FIELD(odds, denominator, 0, 8);
FIELD(odds, weights, 8, 256);
FIELD(odds, outcomes, 264, 128);
FIELD(odds, count, 392, 4);
FIELD(odds, reserved, 396, 20);

SIZE(request, 64);
FIELD(request, roll, 0, 4);
FIELD(request, personality, 4, 4);
FIELD(request, initiative, 8, 4);
FIELD(request, rival, 12, 4);
FIELD(request, current, 16, 4);
FIELD(request, order, 20, 4);
FIELD(request, sender, 24, 4);
FIELD(request, foot, 28, 4);
FIELD(request, general, 32, 4);
FIELD(request, brigade, 36, 4);
FIELD(request, distance, 40, 4);
FIELD(request, reserved, 44, 20);

SIZE(summary, 48);
FIELD(summary, games, 0, 8);
FIELD(summary, steps, 8, 8);
FIELD(summary, rows, 16, 4);
FIELD(summary, commander, 20, 4);
FIELD(summary, revision, 24, 4);
FIELD(summary, inert, 28, 4);
FIELD(summary, reserved, 32, 16);

SIZE(advice, 56);
FIELD(advice, if_kept, 0, 16);
FIELD(advice, if_rerolled, 16, 16);
FIELD(advice, reroll, 32, 4);
FIELD(advice, reserved, 36, 20);

SIZE(dispatch, 48);
FIELD(dispatch, number, 0, 4);
FIELD(dispatch, from, 4, 4);
FIELD(dispatch, to, 8, 4);
FIELD(dispatch, order, 12, 4);
FIELD(dispatch, turn, 16, 4);
FIELD(dispatch, waiting, 20, 4);
FIELD(dispatch, place, 24, 8);
FIELD(dispatch, on_map, 32, 4);
FIELD(dispatch, reserved, 36, 12);

SIZE(ride, 48);
FIELD(ride, message, 0, 4);
FIELD(ride, arrived, 4, 4);
FIELD(ride, actions, 8, 4);
FIELD(ride, distance, 12, 4);
FIELD(ride, place, 16, 8);
FIELD(ride, on_map, 24, 4);
FIELD(ride, reserved, 28, 20);

SIZE(step, 56);
FIELD(step, verb, 0, 4);
FIELD(step, piece, 4, 4);
FIELD(step, target, 8, 4);
FIELD(step, value, 12, 4);
FIELD(step, attribute, 16, 4);
FIELD(step, place, 20, 8);
FIELD(step, faces, 28, 12);
FIELD(step, reserved, 44, 12);

SIZE(row, 96);
FIELD(row, measure, 0, 4);
FIELD(row, shape, 4, 4);
FIELD(row, side, 8, 4);
FIELD(row, piece, 12, 4);
FIELD(row, bin, 16, 4);
FIELD(row, last, 20, 4);
FIELD(row, numerator, 24, 8);
FIELD(row, denominator, 32, 8);
FIELD(row, estimate, 40, 40);
FIELD(row, reserved, 80, 16);

SIZE(result, 128);
FIELD(result, request, 0, 64);
FIELD(result, dice, 64, 4);
FIELD(result, faces, 68, 12);
FIELD(result, outcome, 80, 4);
FIELD(result, special, 84, 4);
FIELD(result, target, 88, 4);
FIELD(result, modifier, 92, 4);
FIELD(result, radius, 96, 4);
FIELD(result, foot_radius, 100, 4);
FIELD(result, reserved, 104, 24);

SIZE(event, 176);
FIELD(event, kind, 0, 4);
FIELD(event, side, 4, 4);
FIELD(event, piece, 8, 4);
FIELD(event, target, 12, 4);
FIELD(event, value, 16, 4);
FIELD(event, adc, 20, 4);
FIELD(event, result, 24, 128);
FIELD(event, reserved, 152, 24);

SIZE(prompt, 224);
FIELD(prompt, turn, 0, 4);
FIELD(prompt, wait, 4, 4);
FIELD(prompt, reason, 8, 4);
FIELD(prompt, who, 12, 4);
FIELD(prompt, side, 16, 4);
FIELD(prompt, phase, 20, 4);
FIELD(prompt, officer, 24, 4);
FIELD(prompt, unit, 28, 4);
FIELD(prompt, division, 32, 4);
FIELD(prompt, adc, 36, 4);
FIELD(prompt, lowest, 40, 4);
FIELD(prompt, highest, 44, 4);
FIELD(prompt, rerolls, 48, 4);
FIELD(prompt, steps, 52, 4);
FIELD(prompt, adcs, 56, 4);
FIELD(prompt, result, 60, 128);
FIELD(prompt, reserved, 208, 16);

VALUE(WHEN_NOW, 1);
VALUE(WHEN_NEXT_TURN, 2);

VALUE(OK, 0);
VALUE(ERROR_NULL, 1);
VALUE(ERROR_MEMORY, 2);
VALUE(ERROR_BUFFER, 3);
VALUE(ERROR_RANGE, 4);
VALUE(ERROR_RESERVED, 5);
VALUE(ERROR_FACE, 6);
VALUE(ERROR_RATING, 7);
VALUE(ERROR_INITIATIVE, 8);
VALUE(ERROR_PERSONALITY, 9);
VALUE(ERROR_ORDER, 10);
VALUE(ERROR_LENGTH, 11);
VALUE(ERROR_SYNTAX, 12);
VALUE(ERROR_UNKNOWN, 13);
VALUE(ERROR_BLANK, 14);
VALUE(ERROR_RULES, 15);
VALUE(ERROR_ROSTER, 16);
VALUE(ERROR_REFUSED, 17);
VALUE(ERROR_EMPTY, 18);
VALUE(ERROR_LIMIT, 19);
VALUE(ERROR_OVERFLOW, 20);
VALUE(ERROR_SYSTEM, 21);
VALUE(ERROR_DAMAGED, 22);
VALUE(ERROR_NEWER, 23);

VALUE(NONE, -1);

VALUE(LIMIT_LIST, 16);
VALUE(LIMIT_LEVELS, 64);
VALUE(LIMIT_NAME, 255);
VALUE(LIMIT_NOTES, 256);
VALUE(LIMIT_SEED, 1024);
VALUE(LIMIT_PIECES, 100000);
VALUE(LIMIT_FILE, 16777216);

VALUE(DAMAGE_REFUSE, 0);
VALUE(DAMAGE_RECOVER, 1);

VALUE(WAIT_OVER, 0);
VALUE(WAIT_NEXT, 1);
VALUE(WAIT_DICE, 2);
VALUE(WAIT_CHIT, 3);
VALUE(WAIT_DISTANCE, 4);
VALUE(WAIT_CHOICE, 5);

VALUE(REASON_INITIATIVE, 1);
VALUE(REASON_PERSONALITY, 2);
VALUE(REASON_RADIUS, 3);
VALUE(REASON_ROLLOFF, 4);
VALUE(REASON_INERTIA, 5);
VALUE(REASON_INTERPRET, 6);
VALUE(REASON_PIPS, 7);
VALUE(REASON_ORDER, 8);
VALUE(REASON_RIDE, 9);
VALUE(REASON_ACTION, 10);
VALUE(REASON_OBJECTIVE, 11);
VALUE(REASON_SEQUENCE, 12);
VALUE(REASON_REROLL, 13);

VALUE(MM, 1000);
VALUE(CM, 10000);
VALUE(IN, 25400);
VALUE(M, 1000000);
VALUE(FARTHEST, 100000000);
VALUE(LONGEST, 300000000);

VALUE(NAMES_STATUS, 1);
VALUE(NAMES_LIMIT, 2);
VALUE(NAMES_LENGTH, 3);
VALUE(NAMES_PRESET, 4);
VALUE(NAMES_SYSTEM, 5);
VALUE(NAMES_ABOUT, 6);
VALUE(NAMES_ROLL, 7);
VALUE(NAMES_PERSONALITY, 8);
VALUE(NAMES_SPECIAL, 9);
VALUE(NAMES_KIND, 10);
VALUE(NAMES_ATTRIBUTE, 11);
VALUE(NAMES_PRESENCE, 12);
VALUE(NAMES_WHEN, 13);
VALUE(NAMES_WAIT, 14);
VALUE(NAMES_REASON, 15);
VALUE(NAMES_VERB, 16);
VALUE(NAMES_EVENT, 17);
VALUE(NAMES_COMMANDER, 18);
VALUE(NAMES_MEASURE, 19);
VALUE(NAMES_SHAPE, 20);
VALUE(NAMES_DAMAGE, 21);
VALUE(NAMES_PART, 22);
VALUE(NAMES_KNOWN, 23);

VALUE(OUTCOME_BLUNDER, -1);

VALUE(KIND_GENERAL, 1);
VALUE(KIND_BRIGADIER, 2);
VALUE(KIND_FOOT, 3);
VALUE(KIND_HORSE, 4);
VALUE(KIND_GUNS, 5);

VALUE(PRESENCE_ABSENT, 1);
VALUE(PRESENCE_PRESENT, 2);
VALUE(PRESENCE_REMOVED, 3);

VALUE(ARRIVES_ON_CALL, 0);

VALUE(ATTRIBUTE_KIND, 1);
VALUE(ATTRIBUTE_SIDE, 2);
VALUE(ATTRIBUTE_COMMANDER, 3);
VALUE(ATTRIBUTE_RATING, 4);
VALUE(ATTRIBUTE_PERSONALITY, 5);
VALUE(ATTRIBUTE_INITIATIVE, 6);
VALUE(ATTRIBUTE_RADIUS, 7);
VALUE(ATTRIBUTE_FOOT_RADIUS, 8);
VALUE(ATTRIBUTE_OBJECTIVES, 9);
VALUE(ATTRIBUTE_ARRIVES, 10);
VALUE(ATTRIBUTE_X, 11);
VALUE(ATTRIBUTE_Y, 12);
VALUE(ATTRIBUTE_ORDER, 13);
VALUE(ATTRIBUTE_PRESENCE, 14);
VALUE(ATTRIBUTE_ORDERED, 15);
VALUE(ATTRIBUTE_REROLLS, 16);
VALUE(ATTRIBUTE_POINTS, 17);
VALUE(ATTRIBUTE_CHITS, 18);
VALUE(ATTRIBUTE_ALLOWANCE, 19);
VALUE(ATTRIBUTE_BLUNDERED, 20);
VALUE(ATTRIBUTE_ACTIONS, 21);
VALUE(ATTRIBUTE_RESTRICTED, 22);
VALUE(ATTRIBUTE_WRITTEN, 23);
VALUE(ATTRIBUTE_PENDING, 24);
VALUE(ATTRIBUTE_PIPS, 25);

VALUE(ROLL_INITIATIVE, 1);
VALUE(ROLL_PERSONALITY, 2);
VALUE(ROLL_RADIUS, 3);
VALUE(ROLL_ROLLOFF, 4);
VALUE(ROLL_INERTIA, 5);
VALUE(ROLL_INTERPRET, 6);
VALUE(ROLL_PIPS, 7);
VALUE(ROLL_ORDER, 8);

VALUE(PERSONALITY_POLITICAL, 1);
VALUE(PERSONALITY_AGGRESSIVE, 2);
VALUE(PERSONALITY_STEADY, 3);
VALUE(PERSONALITY_CAREFUL, 4);

VALUE(SPECIAL_BLUNDER, 1);
VALUE(SPECIAL_PERFECT, 2);
VALUE(SPECIAL_FAIL, 3);
VALUE(SPECIAL_HOLD, 4);

VALUE(PRESET_CLAUSEWITZ, 1);
VALUE(PRESET_TRICORNE, 2);
VALUE(PRESET_TRICORNE_2008, 3);
VALUE(PRESET_COMBINED, 4);

VALUE(SYSTEM_CLAUSEWITZ, 1);
VALUE(SYSTEM_TRICORNE, 2);

VALUE(ABOUT_KEY, 1);
VALUE(ABOUT_MEANING, 2);
VALUE(ABOUT_RANGE, 3);
VALUE(ABOUT_SOURCE, 4);

VALUE(PART_PIECE, 1);
VALUE(PART_SIDE, 2);
VALUE(PART_OBJECTIVE, 3);
VALUE(PART_NOTE, 4);

VALUE(COMMANDER_STANDARD, 1);
VALUE(COMMANDER_RANDOM, 2);

VALUE(SHAPE_MEAN, 1);
VALUE(SHAPE_SHARE, 2);
VALUE(SHAPE_MEAN_BY_TURN, 3);
VALUE(SHAPE_SHARE_BY_TURN, 4);
VALUE(SHAPE_DISTRIBUTION, 5);

VALUE(MEASURE_ACTING, 1);
VALUE(MEASURE_ACTIONS, 2);
VALUE(MEASURE_DRAWS, 3);
VALUE(MEASURE_ROLLS, 4);
VALUE(MEASURE_FIRST_ACTION, 5);
VALUE(MEASURE_FIRST_OBJECTIVE, 6);
VALUE(MEASURE_ACTIVATED, 7);
VALUE(MEASURE_BLUNDERS, 8);
VALUE(MEASURE_IDLE, 9);
VALUE(MEASURE_LAPSED, 10);
VALUE(MEASURE_DISCARDED, 11);
VALUE(MEASURE_ROLLOFFS, 12);
VALUE(MEASURE_OBEDIENCE, 13);
VALUE(MEASURE_MISREAD, 14);
VALUE(MEASURE_PIPS, 15);
VALUE(MEASURE_NEEDED, 16);
VALUE(MEASURE_SHORT, 17);

VALUE(KNOWN_NOTHING, 0);
VALUE(KNOWN_VALUE, 1);
VALUE(KNOWN_INTERVAL, 2);

VALUE(VERB_NEXT, 1);
VALUE(VERB_ROLL, 2);
VALUE(VERB_DICE, 3);
VALUE(VERB_CHIT, 4);
VALUE(VERB_DISTANCE, 5);
VALUE(VERB_SAVE, 6);
VALUE(VERB_MOVE, 7);
VALUE(VERB_SEND, 8);
VALUE(VERB_ORDER, 9);
VALUE(VERB_DIVISION, 10);
VALUE(VERB_OBJECTIVE, 11);
VALUE(VERB_FIRST, 12);
VALUE(VERB_SECOND, 13);
VALUE(VERB_KEEP, 14);
VALUE(VERB_REROLL, 15);
VALUE(VERB_DONE, 16);
VALUE(VERB_PLACE, 17);
VALUE(VERB_SPEND, 18);
VALUE(VERB_ENTER, 19);
VALUE(VERB_REMOVE, 20);
VALUE(VERB_ATTACH, 21);
VALUE(VERB_CAPTURE, 22);
VALUE(VERB_SET, 23);
VALUE(VERB_CONTACT, 24);

VALUE(EVENT_TURN, 1);
VALUE(EVENT_PHASE, 2);
VALUE(EVENT_OVER, 3);
VALUE(EVENT_ENTER, 4);
VALUE(EVENT_ROLL, 5);
VALUE(EVENT_KEEP, 6);
VALUE(EVENT_REROLL, 7);
VALUE(EVENT_SEQUENCE, 8);
VALUE(EVENT_LAPSE, 9);
VALUE(EVENT_FILL, 10);
VALUE(EVENT_DRAW, 11);
VALUE(EVENT_DISCARD, 12);
VALUE(EVENT_SAVE, 13);
VALUE(EVENT_MOVE, 14);
VALUE(EVENT_ORDER, 15);
VALUE(EVENT_DIVISION, 16);
VALUE(EVENT_ACTIONS, 17);
VALUE(EVENT_BLUNDER, 18);
VALUE(EVENT_SEND, 19);
VALUE(EVENT_RIDE, 20);
VALUE(EVENT_ARRIVE, 21);
VALUE(EVENT_OBJECTIVE, 22);
VALUE(EVENT_LOST, 23);
VALUE(EVENT_PASS, 24);
VALUE(EVENT_TOO_FAR, 25);
VALUE(EVENT_HEED, 26);
VALUE(EVENT_PIPS, 27);
VALUE(EVENT_DONE, 28);
VALUE(EVENT_PLACE, 29);
VALUE(EVENT_SPEND, 30);
VALUE(EVENT_REMOVE, 31);
VALUE(EVENT_ATTACH, 32);
VALUE(EVENT_SET, 33);
VALUE(EVENT_CONTACT, 34);

/* Files and JSON hold these. */
static const struct {
    galloper_names names;
    const char *values;
} named[] = {
    {GALLOPER_NAMES_STATUS,
     "ok=0 null=1 memory=2 buffer=3 range=4 reserved=5 face=6 rating=7 initiative=8 personality=9 "
     "order=10 length=11 syntax=12 unknown=13 blank=14 rules=15 roster=16 refused=17 empty=18 "
     "limit=19 overflow=20 system=21 damaged=22 newer=23"},
    {GALLOPER_NAMES_LIMIT,
     "list=16 levels=64 name=255 notes=256 seed=1024 pieces=100000 file=16777216"},
    {GALLOPER_NAMES_LENGTH,
     "mm=1000 cm=10000 in=25400 m=1000000 farthest=100000000 longest=300000000"},
    {GALLOPER_NAMES_PRESET, "clausewitz=1 tricorne=2 tricorne-2008=3 combined=4"},
    {GALLOPER_NAMES_SYSTEM, "clausewitz=1 tricorne=2"},
    {GALLOPER_NAMES_ABOUT, "key=1 meaning=2 range=3 source=4"},
    {GALLOPER_NAMES_ROLL,
     "initiative=1 personality=2 radius=3 rolloff=4 inertia=5 interpret=6 pips=7 order=8"},
    {GALLOPER_NAMES_PERSONALITY, "political=1 aggressive=2 steady=3 careful=4"},
    {GALLOPER_NAMES_SPECIAL, "blunder=1 perfect=2 fail=3 hold=4"},
    {GALLOPER_NAMES_KIND, "general=1 brigadier=2 foot=3 horse=4 guns=5"},
    {GALLOPER_NAMES_ATTRIBUTE,
     "kind=1 side=2 commander=3 rating=4 personality=5 initiative=6 radius=7 foot_radius=8 "
     "objectives=9 arrives=10 x=11 y=12 order=13 presence=14 ordered=15 rerolls=16 points=17 "
     "chits=18 allowance=19 blundered=20 actions=21 restricted=22 written=23 pending=24 pips=25"},
    {GALLOPER_NAMES_PRESENCE, "absent=1 present=2 removed=3"},
    {GALLOPER_NAMES_WHEN, "now=1 next_turn=2"},
    {GALLOPER_NAMES_WAIT, "over=0 next=1 dice=2 chit=3 distance=4 choice=5"},
    {GALLOPER_NAMES_REASON, "initiative=1 personality=2 radius=3 rolloff=4 inertia=5 interpret=6 "
                            "pips=7 order=8 ride=9 action=10 objective=11 sequence=12 reroll=13"},
    {GALLOPER_NAMES_VERB,
     "next=1 roll=2 dice=3 chit=4 distance=5 save=6 move=7 send=8 order=9 division=10 objective=11 "
     "first=12 second=13 keep=14 reroll=15 done=16 place=17 spend=18 enter=19 remove=20 attach=21 "
     "capture=22 set=23 contact=24"},
    {GALLOPER_NAMES_EVENT,
     "turn=1 phase=2 over=3 enter=4 roll=5 keep=6 reroll=7 sequence=8 lapse=9 fill=10 draw=11 "
     "discard=12 save=13 move=14 order=15 division=16 actions=17 blunder=18 send=19 ride=20 "
     "arrive=21 objective=22 lost=23 pass=24 too_far=25 heed=26 pips=27 done=28 place=29 spend=30 "
     "remove=31 attach=32 set=33 contact=34"},
    {GALLOPER_NAMES_COMMANDER, "standard=1 random=2"},
    {GALLOPER_NAMES_MEASURE, "acting=1 actions=2 draws=3 rolls=4 first_action=5 first_objective=6 "
                             "activated=7 blunders=8 idle=9 lapsed=10 discarded=11 rolloffs=12 "
                             "obedience=13 misread=14 pips=15 needed=16 short=17"},
    {GALLOPER_NAMES_SHAPE, "mean=1 share=2 mean_by_turn=3 share_by_turn=4 distribution=5"},
    {GALLOPER_NAMES_DAMAGE, "refuse=0 recover=1"},
    {GALLOPER_NAMES_PART, "piece=1 side=2 objective=3 note=4"},
    {GALLOPER_NAMES_KNOWN, "nothing=0 value=1 interval=2"},
};

TEST(every_value_keeps_its_name)
{
    for (int i = 0; i < COUNT(named); i++) {
        char *rest = NULL;

        for (char *pair = strtok_r(at_end(strdup(named[i].values), free), " ", &rest); pair;
             pair = strtok_r(NULL, " ", &rest)) {
            const int32_t value = (int32_t)strtol(strchr(pair, '=') + 1, NULL, 10);
            assert_text(format("%s=%d", galloper_name(named[i].names, value), value), pair);
        }
    }
}
