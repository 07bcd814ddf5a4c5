#include "table/reply/help.h"

#include "table/part.h"
#include "table/read/commands.h"
#include "table/reply/status.h"
#include "table/secrets.h"
#include "table/steps/autoplay.h"

#include <string.h>

/* Rows of the table's own, and then a place for the system's. Each page fits 80 by 24. */
typedef struct passage {
    const char *rows;
    glpr_help_place then;
    int traits; /* of its commands, if a seat may not have them */
} passage;

static const passage players_page[] = {
    {"3, or 3 5 6\ta numbered choice, or several in a row\n"
     "Enter\twhat the prompt shows in [brackets]\n",
     GLPR_HELP_CHOICES, 0},
    {"NAME: CHOICE, CHOICE\this whole turn; `NAME:` withdraws it\n"
     "again [NAME]\tthe same as last turn\n",
     GLPR_HELP_FIGURES, 0},
    {"status [SIDE], choices\tthe armies; the whole menu\n"
     "odds, hint, story\tthe chances; what to do; the game so far\n"
     "log, undo [N], fix, queued\tyour answers; take back; correct one; what waits\n",
     0, 0},
    {"", GLPR_HELP_SWITCHES, GLPR_UMPIRES},
    {"auto SIDE|both|off\tlet a built-in commander play\n"
     "write FILE, hash, quit\tsave there from now on; the state's hash; leave\n",
     0, GLPR_HOSTS},
    {"help umpire\tlosses, arrivals, and changes to the rules\n", 0, GLPR_UMPIRES},
    {0},
};

static const passage umpires_page[] = {
    {"", GLPR_HELP_SPENDING, 0},
    {"enter PIECE, remove PIECE\tit arrives, or is gone\n"
     "OFFICER has fallen\ta successor takes over\n"
     "PIECE has rallied\tit comes back\n"
     "PIECE joins OFFICER\ta unit, or a whole command, changes hands\n",
     GLPR_HELP_CHANGES, 0},
    {"rule KEY VALUE\tchange a setting, from the next turn\n"
     "play N more turns, end now\tthe game runs longer, or stops\n"
     "reveal\tshow the secrets of a game that is over\n"
     "note TEXT\tput it in the log\n"
     "tell SIDE TEXT, announce TEXT\tlikewise, for one side to see, or both\n",
     0, 0},
    {0},
};

static void show_rows(glpr_table_draft *draft, const char *rows)
{
    for (const char *end; rows && (end = strchr(rows, '\n')) != NULL; rows = end + 1)
        GLPR_SHOW(draft, GALLOPER_LOOK_ROW, "%.*s", (int)(end - rows), rows);
}

void glpr_show_help(glpr_table_draft *draft, bool for_umpire)
{
    glpr_table_show(draft, GALLOPER_LOOK_HEADER, "Type\tFor");
    if (for_umpire && draft->game->setup->on_map)
        show_rows(draft, "place PIECE X Y\tit is there now\n");
    for (const passage *each = for_umpire ? umpires_page : players_page; each->rows; each++) {
        if (glpr_is_barred(&draft->next, each->traits))
            continue;
        show_rows(draft, each->rows);
        show_rows(draft, part_of(draft->game)->help[each->then]);
    }
    if (glpr_is_seat(&draft->next))
        glpr_table_show(draft, GALLOPER_LOOK_PLAIN,
                        "Only the umpire says where a piece is, and gives real chits.");
    glpr_table_show(draft, GALLOPER_LOOK_PLAIN,
                    "Names work as they are printed, and their first letters will do.");
}

void glpr_show_chance(glpr_table_draft *draft)
{
    const galloper_table_options *options = &draft->next.options;
    const char *chits =
        options->real_chits ? ", and you draw the chits" : ", and the chits are drawn for you";
    GLPR_SHOW(draft, GALLOPER_LOOK_PLAIN, "%s%s.",
              options->real_dice ? "You roll the dice" : "The dice are rolled for you",
              has_bag(draft->game) ? chits : "");
}

void glpr_show_automatic(glpr_table_draft *draft)
{
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        const char *name =
            galloper_name(GALLOPER_NAMES_COMMANDER, draft->next.options.automatic[side]);
        if (name)
            GLPR_SHOW(draft, GALLOPER_LOOK_PLAIN, "The %s commander plays %s.", name,
                      side_name(draft->game, side));
    }
    if (draft->next.viewer == GALLOPER_NONE || glpr_is_shared(&draft->next.options))
        return;
    if (draft->game->setup->asks_distances)
        GLPR_SHOW(draft, GALLOPER_LOOK_PLAIN,
                  "Only you can measure for him, so you will learn whom his orders go to, but not "
                  "what they say.%s",
                  draft->game->setup->on_map ? "" : " On a map, that too stays secret.");
    if (!draft->game->setup->seeded)
        glpr_table_show(draft, GALLOPER_LOOK_PLAIN,
                        "You roll his dice too, but are not told what the secret ones are for.");
}

void glpr_show_welcome(glpr_table_draft *draft)
{
    const galloper_game *game = draft->game;
    GLPR_SHOW(draft, GALLOPER_LOOK_TITLE, "%s against %s, under %s, %s.", side_name(game, 0),
              side_name(game, 1), game->setup->system->title,
              game->setup->on_map ? "on a map" : "by tape");
    glpr_show_objectives(draft);
    glpr_show_automatic(draft);
    if (!glpr_is_unattended(&draft->next))
        glpr_show_chance(draft);
}
