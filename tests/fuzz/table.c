/*
 * The first byte chooses the rules and map or tape, and the second how the table is run. Each line
 * after them is said, and these must hold:
 *
 * - The game changes only when the host is told to save it, and a table opens on what was saved.
 * - The table reads back from its text.
 * - The dice stream goes back only for an `undo`, and undoing a `fix` gives the old game again.
 * - A commander's hidden reserves make no difference to any reply.
 */
#include "battle.h"

#include <stdlib.h>
#include <string.h>

enum {
    BY_TAPE = 4 /* in the first byte */
};

enum {
    REAL_DICE = 1,
    REAL_CHITS = 2,
    SECRET = 4,
    AGAINST_COMMANDER = 8,
    EXACT = 16,
    UNDOES_FIXES = 32,
    HAS_TWIN = 64
};

/* The skirmish, with namesakes of its pieces in the Allied reserve. */
static const galloper_scenario *with_reserves(void)
{
    static const char reserves[] =
        "Allied,zq,Foy,wellington,general,2,steady,1,10in,,,,call,0,0\n"
        "Allied,zq1,Jamin,zq,foot,3,,,,,,,,0,0\nAllied,zq2,Kempt,zq,foot,3,,,,,,,,0,0\n";
    static galloper_scenario *scenario;
    if (scenario)
        return scenario;
    char *text;
    TAKE_TEXT(text, galloper_scenario_write, skirmish());
    const size_t size = strlen(text) + strlen(reserves);
    char *whole = room_for(size);
    memcpy(whole, text, strlen(text) + 1);
    memcpy(whole + strlen(text), reserves, sizeof reserves);
    require_ok(galloper_scenario_read(whole, size, 0, &scenario, NULL));
    free(whole);
    free(text);
    return scenario;
}

static galloper_table_options options_chosen_by(uint8_t byte)
{
    if (byte & EXACT)
        return (galloper_table_options){.exact = 1};
    /* The random commander's play would depend on the size of his army. */
    const galloper_commander commander =
        byte & HAS_TWIN ? GALLOPER_COMMANDER_STANDARD : GALLOPER_COMMANDER_RANDOM;
    return (galloper_table_options){
        .real_dice = (byte & REAL_DICE) != 0,
        .real_chits = (byte & REAL_CHITS) != 0,
        .secret = (byte & SECRET) != 0,
        .automatic = {0, byte & AGAINST_COMMANDER ? commander : 0},
    };
}

static galloper_table *table_for(const galloper_game *game, uint8_t byte)
{
    const galloper_table_options options = options_chosen_by(byte);
    galloper_table *table;
    require_ok(galloper_table_new(game, &options, &table, NULL));
    return table;
}

static galloper_table *table_chosen_by(const uint8_t *bytes, const galloper_scenario *armies)
{
    galloper_rules *rules;
    galloper_scenario *scenario;
    require_ok(galloper_rules_new(1 + bytes[0] % 4, &rules));
    require_ok(galloper_rules_set(rules, "turns", "3", NULL));
    require_ok(galloper_scenario_clone(armies, &scenario));
    if (bytes[0] & BY_TAPE)
        require_ok(galloper_scenario_drop_map(scenario));
    galloper_game *game = game_of(rules, scenario);
    galloper_table *table = table_for(game, bytes[1]);
    galloper_game_free(game);
    galloper_scenario_free(scenario);
    galloper_rules_free(rules);
    return table;
}

/* Enough to tell whether a game has changed. */
typedef struct standing {
    char hash[65];
    int32_t steps;
    uint64_t position;
} standing;

static standing standing_of(const galloper_table *table)
{
    const galloper_game *game = galloper_table_game(table);
    standing now;
    galloper_prompt prompt;
    galloper_dice *dice;
    require_ok(galloper_game_hash(game, now.hash, sizeof now.hash, NULL));
    require_ok(galloper_game_prompt(game, &prompt));
    require_ok(galloper_game_dice(game, &dice));
    require_ok(galloper_dice_tell(dice, &(uint64_t){0}, &now.position));
    galloper_dice_free(dice);
    now.steps = prompt.steps;
    return now;
}

static bool is_same(const standing *one, const standing *other)
{
    return strcmp(one->hash, other->hash) == 0 && one->steps == other->steps &&
           one->position == other->position;
}

static bool asks_for_save(const galloper_table *table)
{
    galloper_item item;
    for (int32_t i = 0; !galloper_table_item(table, GALLOPER_SECTION_DUTIES, i, &item); i++)
        if (item.duty == GALLOPER_DUTY_SAVE)
            return true;
    return false;
}

static char *reply_of(const galloper_table *table)
{
    static char room[1 << 16];
    uint64_t length = 0;
    if (galloper_table_json(table, room, sizeof room, &length) == GALLOPER_OK)
        return strdup(room);
    char *reply = room_for(length);
    require_ok(galloper_table_json(table, reply, length + 1, NULL));
    return reply;
}

static bool reply_has(const galloper_table *table, const char *part)
{
    char *reply = reply_of(table);
    const bool has = strstr(reply, part) != NULL;
    free(reply);
    return has;
}

static void try_line(galloper_table *table, const char *line, bool is_exact)
{
    const standing before = standing_of(table);
    galloper_error error;
    const galloper_status status = galloper_table_say(table, line, &error);
    require(is_accepted(status, &error) || status != GALLOPER_ERROR_MEMORY);
    const standing after = standing_of(table);
    require(asks_for_save(table) ? !status : is_same(&before, &after));
    require(after.position >= before.position || is_exact || reply_has(table, "Taken back: "));
}

static void try_fix_and_undo(galloper_table *table, const char *line)
{
    char *before;
    TAKE_TEXT(before, galloper_game_write, galloper_table_game(table), 0);
    try_line(table, line, false);
    if (reply_has(table, "\"answers\":[{\"line\":\"fix ") &&
        reply_has(table, "Later answers stand")) {
        require_ok(galloper_table_say(table, "undo", NULL));
        if (reply_has(table, "\"kind\":\"confirm\""))
            require_ok(galloper_table_say(table, "yes", NULL));
        char *after;
        TAKE_TEXT(after, galloper_game_write, galloper_table_game(table), 0);
        require_same(strdup(before), after);
    }
    free(before);
}

/* False once the player has called up the reserves by their ids, or changed his place. */
static bool try_at_twin(const galloper_table *table, galloper_table *twin, const char *line)
{
    char *reply = reply_of(table);
    if (strpbrk(line, "zZ") || !strstr(reply, "\"viewer\":\"french\"")) {
        free(reply);
        return false;
    }
    (void)galloper_table_say(twin, line, NULL);
    require_same(reply, reply_of(twin));
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return 0;
    const bool is_exact = bytes[1] & EXACT;
    const bool undoes_fixes = !is_exact && bytes[1] & UNDOES_FIXES;
    galloper_table *table = table_chosen_by(bytes, skirmish());
    bool are_twins =
        !is_exact && !undoes_fixes && bytes[1] & HAS_TWIN && bytes[1] & AGAINST_COMMANDER;
    galloper_table *twin = are_twins ? table_chosen_by(bytes, with_reserves()) : NULL;

    char *text = string_of(bytes + 2, size - 2);
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        if (undoes_fixes && strncmp(line, "fix ", strlen("fix ")) == 0)
            try_fix_and_undo(table, line);
        else
            try_line(table, line, is_exact);
        are_twins = are_twins && try_at_twin(table, twin, line);
    }
    /* JSON costs far more than play, and any line is the last of some input. */
    require_clean(reply_of(table));
    require_save_reads_back(galloper_table_game(table));
    require_table_reads_back(table);
    galloper_table_free(table_for(galloper_table_game(table), bytes[1]));
    free(text);
    galloper_table_free(twin);
    galloper_table_free(table);
    return 0;
}
