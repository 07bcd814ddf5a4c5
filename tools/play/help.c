#include "play/help.h"

#include "cli/table.h"
#include "cli/terminal.h"
#include "play/status.h"

#include <stdio.h>

enum {
    CLAUSEWITZ = 1,
    TRICORNE = 2,
    BOTH = CLAUSEWITZ | TRICORNE,
    ON_MAP = 4
};

/* An entry without a meaning is a heading. */
static const struct {
    int when;
    const char *form, *meaning;
} entries[] = {
    {BOTH, "Answers", NULL},
    {BOTH, "3, or 3 5 6", "a numbered choice, or several in a row"},
    {BOTH, "Enter", "what the prompt shows in [brackets]"},
    {CLAUSEWITZ, "send TARGET [N]", "send an ADC, with objective N; it saves up by itself"},
    {CLAUSEWITZ, "order UNIT", "roll for an active unit's actions"},
    {CLAUSEWITZ, "division [GENERAL] KIND", "one roll for all his active units"},
    {CLAUSEWITZ, "move [GENERAL] [X Y]", "he spends the chit on moving"},
    {CLAUSEWITZ, "save [GENERAL]", "he keeps the chit's point"},
    {CLAUSEWITZ, "pass [GENERAL]", "he, or the side, sits out the rest of the turn"},
    {TRICORNE, "send TARGET ORDER", "the commander-in-chief sends an order"},
    {TRICORNE, "order TARGET", "an officer passes his order on, within his radius"},
    {TRICORNE, "send TARGET", "he sends it by ADC"},
    {TRICORNE, "all", "he does one or the other for all who lack it"},
    {TRICORNE, "done", "he gives no more orders"},
    {TRICORNE, "pass OFFICER|SIDE", "ask nothing more of them this turn"},
    {BOTH, "4 3, or 18", "your own dice, or a distance"},
    {BOTH, "What happened on the table", NULL},
    {BOTH | ON_MAP, "place PIECE X Y", "it is there now"},
    {CLAUSEWITZ, "spend UNIT N", "it has used N actions"},
    {BOTH, "enter PIECE, remove PIECE", "it arrives, or is gone"},
    {BOTH, "attach UNIT OFFICER", "it changes commander"},
    {BOTH, "capture N", "ADC number N is lost"},
    {CLAUSEWITZ, "set PIECE WHAT VALUE", "change its rating or objectives"},
    {TRICORNE, "set PIECE WHAT VALUE", "change order, personality, initiative or radius"},
    {TRICORNE, "contact OFFICER", "he meets the enemy, and reads his order afresh"},
    {BOTH, "At any time", NULL},
    {BOTH, "status [SIDE], choices", "show the armies, or the question again"},
    {BOTH, "odds, hint", "the chances; what the standard commander would do"},
    {BOTH, "undo", "take back your last answer"},
    {CLAUSEWITZ, "real dice|chits|both|off", "use your own"},
    {TRICORNE, "real dice|off", "use your own"},
    {TRICORNE, "skip on|off", "skip officers with nothing new to pass on"},
    {BOTH, "write FILE", "save the game there from now on"},
    {BOTH, "hash, help, quit", "the state's hash; this list; leave"},
};

void help_print(const match *played)
{
    table *list = NULL;
    for (int32_t i = 0; i < COUNT(entries); i++) {
        if (!(entries[i].when & (played->tricorne ? TRICORNE : CLAUSEWITZ)) ||
            (entries[i].when & ON_MAP && !played->on_map))
            continue;
        if (entries[i].meaning) {
            table_add(list, entries[i].form);
            table_add(list, entries[i].meaning);
            continue;
        }
        if (list)
            table_print(list);
        puts(styled(STYLE_BOLD, entries[i].form));
        list = table_new("ll", 2);
    }
    table_print(list);
    puts("The first letters of a word or a name will do, and Tab completes them.");
}

const char *chance_text(const match *played, const aide *helper)
{
    const char *dice = helper->real_dice ? "You roll the dice" : "The dice are rolled for you";
    if (played->tricorne)
        return text_format("%s.", dice);
    return text_format("%s, and %s.", dice,
                       helper->real_chits ? "you draw the chits" : "the chits are drawn for you");
}

void welcome_print(const match *played, const aide *helper, const char *path)
{
    print_wrapped(STYLE_BOLD, text_format("%s against %s, under %s, %s.", side_name(played, 0),
                                          side_name(played, 1),
                                          played->tricorne ? "Tricorne Wars" : "Clausewitz",
                                          played->on_map ? "on a map" : "by tape"));
    objectives_print(played);
    for (int32_t side = 0; side < played->sides; side++)
        if (helper->automatic[side])
            printf("The %s commander plays %s.\n",
                   galloper_name(GALLOPER_NAMES_COMMANDER, helper->commander),
                   side_name(played, side));
    if (aide_is_unattended(helper))
        return;
    if (played->on_map)
        print_wrapped(STYLE_PLAIN,
                      "Distances come from the map, so `place` what moves (or start with --tape).");
    print_wrapped(STYLE_PLAIN, chance_text(played, helper));
    print_wrapped(STYLE_PLAIN, path ? text_format("Every step is saved in %s.", text_clean(path))
                                    : "The game is not being saved; `write FILE` starts that.");
    puts("`help` lists what you can type.\n");
}
