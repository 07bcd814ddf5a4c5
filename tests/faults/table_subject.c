#include "good.h"
#include "harness.h"

#include <string.h>

static galloper_table *table;

static void table_make(const specimens *all)
{
    assert_ok(
        galloper_table_new(all->game, &(galloper_table_options){.real_dice = 1}, &table, NULL));
}

static void table_release(void)
{
    galloper_table_free(table);
}

/* A refusal is itself a reply, so only the game has to stay as it was. */
static const char *table_state(void)
{
    return TEXT(galloper_game_write, galloper_table_game(table), 0);
}

static bool table_argument(const specimens *all, const function *called, const parameter *given,
                           argument *good)
{
    static galloper_table_options options;
    static char line[] = "3 4";
    static char text[HARNESS_BUFFER];
    static char parts[] = "story ask log all_answers";

    (void)all;
    if (is_named("table_from_text *", called, given))
        assert_ok(galloper_table_to_text(table, 0, text, sizeof text, NULL));
    if (is_named("table_* table", called, given))
        good->pointer = table;
    else if (is_named("table_from_text bytes", called, given))
        good->pointer = text;
    else if (is_named("table_from_text size", called, given))
        good->number = (int64_t)strlen(text);
    else if (is_named("table_json_parts parts", called, given))
        good->pointer = parts;
    else if (is_named("table_* options", called, given))
        good->pointer = &options;
    else if (is_named("table_say line", called, given) ||
             is_named("table_refuse why", called, given))
        good->pointer = line;
    else if (is_named("table_* section", called, given))
        good->number = GALLOPER_SECTION_QUESTION;
    else
        return false;
    return true;
}

const subject table_subject = {table_make, table_release, table_state, table_argument};
