/* Every public function, with each argument in turn made bad. */
#include "attempt.h"
#include "referee.h"

#include <inttypes.h>
#include <string.h>

static const char *const may_be_anything[] = {"adc_new_* message", "odds_* outcome",
                                              "status_message status"};

static const char *const may_be_largest[] = {
    "commander_play last_turn",
    "* limit",
    "* capacity",
    "* need",
    "dice_* sides",
    "dice_seek *",
    "dice_new_integer seed",
    "tally_add number",
    "tally_game number",
};

#define IS_LISTED(list, tried, index) is_listed(list, COUNT(list), (tried)->called, index)

static bool is_listed(const char *const *patterns, int count, const function *called, int index)
{
    for (int i = 0; i < count; i++)
        if (is_named(patterns[i], called, &called->parameters[index]))
            return true;
    return false;
}

static void for_each_parameter(void (*try_it)(attempt *tried, int index, const parameter *given))
{
    work_in_scratch_folder();
    for (const function *called = functions; called < functions + function_count; called++) {
        attempt tried;

        attempt_begin(&tried, called);
        for (int i = 0; i < called->count; i++) {
            context("the %s of %s", called->parameters[i].name, called->name);
            try_it(&tried, i, &called->parameters[i]);
        }
        attempt_end(&tried);
    }
}

static void try_null(attempt *tried, int index, const parameter *given)
{
    if (given->role == ROLE_NUMBER || given->role == ROLE_WIDE_NUMBER)
        return;
    const galloper_status status = attempt_with(tried, index, (argument){0});
    if (!given->nullable)
        assert_status(status, tried->called->gives_status ? GALLOPER_ERROR_NULL : 1);
    else if (is_named("army_* commander", tried->called, given))
        assert_status(status, GALLOPER_ERROR_ROSTER); /* He would be a second chief. */
    else if (given->role == ROLE_OUTPUT && index + 1 < tried->called->count &&
             strcmp(given[1].name, "capacity") == 0)
        assert_status(status, GALLOPER_ERROR_NULL); /* Its capacity is not 0. */
    else
        assert_ok(status);
}

TEST(null_is_refused_unless_the_header_allows_it)
{
    for_each_parameter(try_null);
}

static bool is_taken(attempt *tried, int index, int64_t number)
{
    context("%" PRId64 " as the %s of %s", number, tried->called->parameters[index].name,
            tried->called->name);
    return attempt_with(tried, index, (argument){.number = number}) == GALLOPER_OK;
}

static void try_numbers(attempt *tried, int index, const parameter *given)
{
    const bool anything = IS_LISTED(may_be_anything, tried, index);
    const bool largest = anything || IS_LISTED(may_be_largest, tried, index);

    if (given->role == ROLE_WIDE_NUMBER) {
        assert_int(is_taken(tried, index, -1), largest);
        (void)is_taken(tried, index, 0);
        (void)is_taken(tried, index, 1);
    } else if (given->role == ROLE_NUMBER) {
        assert_int(is_taken(tried, index, INT32_MIN), anything);
        assert_int(is_taken(tried, index, INT32_MAX), largest);
        if (given->highest)
            assert_int(is_taken(tried, index, given->highest + 1), anything);
        for (int64_t number = -2; number <= given->highest + 7; number++)
            if (!is_named("scenario_new count", tried->called, given) || number < 3)
                (void)is_taken(tried, index, number);
    }
}

TEST(a_number_out_of_range_is_refused)
{
    for_each_parameter(try_numbers);
}

static void try_fields(attempt *tried, int index, const parameter *given)
{
    static const int32_t values[] = {INT32_MIN, -1, 1, 9, INT32_MAX};

    for (size_t at = 0; given->role == ROLE_DATA && at < given->size; at += sizeof(int32_t)) {
        for (int i = 0; i < COUNT(values); i++) {
            _Alignas(max_align_t) unsigned char changed[sizeof(galloper_odds)];

            context("%d at byte %zu of the %s of %s", values[i], at, given->name,
                    tried->called->name);
            memcpy(changed, tried->arguments[index].pointer, given->size);
            memcpy(changed + at, &values[i], sizeof values[i]);
            const galloper_status status =
                attempt_with(tried, index, (argument){.pointer = changed});
            if (at >= given->reserved)
                assert_status(status, GALLOPER_ERROR_RESERVED);
        }
    }
}

TEST(any_field_of_a_struct_may_be_wrong_and_its_reserved_space_must_be_zero)
{
    for_each_parameter(try_fields);
}

static void try_strings(attempt *tried, int index, const parameter *given)
{
    static char long_text[5000];
    const char *const texts[] = {"", " ", "\xFF\xC3", "\033[2J%s%n\n", long_text};

    memset(long_text, '7', sizeof long_text - 1);
    for (int i = 0; given->role == ROLE_STRING && i < COUNT(texts); i++)
        (void)attempt_with(tried, index, (argument){.pointer = (void *)texts[i]});
}

TEST(odd_text_gets_a_clean_message_and_changes_nothing)
{
    for_each_parameter(try_strings);
}

static void try_wild_steps(const galloper_game *game)
{
    static const int32_t values[] = {INT32_MIN, GALLOPER_NONE, 99, INT32_MAX};
    galloper_game *copy = clone_of(game);

    for (galloper_verb verb = 1; galloper_name(GALLOPER_NAMES_VERB, verb); verb++) {
        for (int i = 0; i < 3 * COUNT(values); i++) {
            const int32_t wild = values[i / 3];
            const galloper_step step = {
                .verb = verb,
                .piece = i % 3 == 0 ? wild : 1,
                .target = i % 3 == 1 ? wild : 2,
                .value = wild,
                .attribute = GALLOPER_ATTRIBUTE_RATING + i % 10,
                .place = {wild, wild},
                .faces = {wild, wild},
            };
            if (galloper_game_apply(copy, &step, NULL) == GALLOPER_OK) {
                assert_that(*TEXT(galloper_game_step_text, game, &step));
                copy = clone_of(game);
            }
        }
    }
    assert_text(snapshot(copy), snapshot(game));
}

TEST_EACH(a_step_with_wild_fields_is_refused_or_can_be_saved, 2)
{
    galloper_game *game = game_from(_i ? "tricorne turns=1" : "combined turns=1",
                                    scenario_in(skirmish_on_map("combined")), "wild");
    galloper_step step;

    while (
        !galloper_commander_step(GALLOPER_COMMANDER_STANDARD, game, GALLOPER_NONE, &step, NULL)) {
        try_wild_steps(game);
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    assert_text(awaited(game), "over");
}
