#include "good.h"

#include "harness.h"

#include <stdio.h>
#include <string.h>

/* The first that fits is taken. Any other number is 2, which suits most. */
static const struct {
    const char *pattern;
    int64_t number;
} numbers[] = {
    {"game_choices capacity", 10},
    {"* capacity", HARNESS_BUFFER},
    {"* limit", 0},
    {"* damage", GALLOPER_DAMAGE_REFUSE},
    {"* index", 0},
    {"* attribute", GALLOPER_ATTRIBUTE_RATING},
    {"fact_* names", GALLOPER_NAMES_VERB},
    {"* names", GALLOPER_NAMES_PERSONALITY},
    {"* part", GALLOPER_PART_PIECE},
    {"army_add_unit kind", GALLOPER_KIND_FOOT},
    {"commander_* side", GALLOPER_NONE},
    {"* side", 1},
    {"game_odds unit", GALLOPER_NONE},
    {"length_* unit", GALLOPER_CM},
    {"dice_fill width", 4},
};

static const struct {
    const char *pattern, *text;
} strings[] = {
    {"* path", "file"},
    {"*_set_text column", "strength"},
    {"* column", "name"},
    {"army_officer id", "foy"},
    {"army_unit id", "jamin"},
    {"scenario_find id", "foy"},
    {"* id", "newcomer"},
    {"name_parse name", "steady"},
    {"* name", "A newcomer"},
    {"rules_word key", "ladder"},
    {"rules_place key", "ladder"},
    {"* key", "adc.cost"},
    {"* word", "attack"},
    {"* value", "3"},
    {"game_* text", "dice 3 4"},
    {"* text", "18cm"},
    {"* seed", "a seed"},
    {"* label", "a label"},
    {"text_decode bytes", "Ney"},
};

/* A star stands for any text. */
static bool matches(const char *pattern, const char *name)
{
    if (*pattern == '*')
        return matches(pattern + 1, name) || (*name && matches(pattern, name + 1));
    return *pattern == *name && (!*name || matches(pattern + 1, name + 1));
}

bool is_named(const char *pattern, const function *called, const parameter *given)
{
    char name[128];

    (void)snprintf(name, sizeof name, "%s %s", called->name, given->name);
    return matches(pattern, name);
}

/* The text of what the function's name begins with. */
static const char *subject_written(const specimens *all, const function *called)
{
    return specimens_written(all, format("%.*s", (int)strcspn(called->name, "_"), called->name));
}

static int64_t good_number(const specimens *all, const function *called, const parameter *given)
{
    if (is_named("*_read* size", called, given))
        return (int64_t)strlen(subject_written(all, called));
    for (int i = 0; i < COUNT(numbers); i++)
        if (is_named(numbers[i].pattern, called, given))
            return numbers[i].number;
    return 2;
}

static const void *good_pointer(specimens *all, const function *called, const parameter *given)
{
    static char bytes[HARNESS_BUFFER];
    static galloper_request chain[GALLOPER_LIMIT_LIST];
    for (int i = 0; i < COUNT(chain); i++)
        chain[i] = all->result.request;
    const galloper_army *french = all->armies[0];
    const struct {
        const char *pattern;
        const void *pointer;
    } by_name[] = {
        {"officer_next_officer officer", galloper_army_chief(french)},
        {"officer_next_officer after", galloper_army_officer(french, "foy")},
        {"officer_remove officer", galloper_army_officer(french, "spare")},
        {"* officer", galloper_army_officer(french, "foy")},
        {"* commander", galloper_army_officer(french, "pire")},
        {"* unit", galloper_army_unit(french, "jamin")},
        {"* after", galloper_army_unit(french, "jamin")},
        {"* army", french},
        {"* armies", all->armies},
        {"adc_measure adc", all->adc_by_tape},
        {"* adc", all->adc_on_map},
        {"* bag", all->bag},
        {"* dice", all->dice},
        {"* rules", all->rules},
        {"* scenario", all->scenario},
        {"* game", all->game},
        {"* tally", all->tally},
        {"* other", all->other_tally},
        {"* step", &all->step},
        {"* chain", chain},
        {"* request", &all->result.request},
        {"* result", &all->result},
        {"* faces", all->result.faces},
        {"* odds", &all->odds},
        {"tally_find key", &all->row},
    };

    if (is_named("*_read* bytes", called, given)) {
        (void)snprintf(bytes, sizeof bytes, "%s", subject_written(all, called));
        return bytes;
    }
    if (strcmp(given->type, "point") == 0)
        return &all->point;
    if (strcmp(given->type, "estimate") == 0)
        return &all->row.estimate;
    for (int i = 0; i < COUNT(by_name); i++)
        if (is_named(by_name[i].pattern, called, given))
            return by_name[i].pointer;
    for (int i = 0; i < COUNT(strings); i++)
        if (is_named(strings[i].pattern, called, given))
            return strings[i].text;
    ck_abort_msg("good.c needs a value for the %s of %s", given->name, called->name);
    return NULL;
}

argument good_argument(specimens *all, const function *called, const parameter *given)
{
    argument own;

    for (int i = 0; i < COUNT(subjects); i++)
        if (subjects[i]->argument && subjects[i]->argument(all, called, given, &own))
            return own;
    if (given->role == ROLE_NUMBER || given->role == ROLE_WIDE_NUMBER)
        return (argument){.number = good_number(all, called, given)};

    const argument good = {.pointer = (void *)good_pointer(all, called, given)};
    if (is_named("*_load path", called, given)) {
        FILE *file = fopen(good.pointer, "w");
        assert_that(file && fputs(subject_written(all, called), file) >= 0 && fclose(file) == 0);
    }
    return good;
}
