/* Making, copying and merging tallies. */
#include "sim/tally.h"

#include "base/memory.h"
#include "sim/commander.h"

#include <galloper/names.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static galloper_status check_experiment(const glpr_setup *setup, galloper_commander commander,
                                        galloper_error *error)
{
    if (!galloper_name(GALLOPER_NAMES_COMMANDER, commander))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "there is no commander number %d", commander);
    if (!setup->on_map)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "the scenario has no positions, and a simulation cannot use a tape; give "
                         "every piece an x and a y");
    if (!setup->rules.turns)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "with turns = 0 a game has no end; set `turns` to simulate");
    if (!setup->seeded)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES, "a simulation needs a seed");
    return GALLOPER_OK;
}

static galloper_status digest_experiment(galloper_tally *tally, galloper_error *error)
{
    const glpr_setup *setup = tally->setup;
    galloper_game *game;
    GLPR_TRY(glpr_game_begin(tally->setup, false, &game, error));
    const galloper_status status =
        galloper_game_hash(game, tally->experiment, sizeof tally->experiment, NULL);
    galloper_game_free(game);
    glpr_digest digest;
    if (status != GALLOPER_OK || glpr_digest_begin(&digest) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_SYSTEM);

    glpr_digest_string(&digest, tally->experiment);
    GLPR_DIGEST(&digest, tally->commander, tally->revision, setup->rules.pace.foot,
                setup->rules.pace.horse, setup->rules.pace.guns, setup->rules.pace.officer);
    for (int32_t i = 0; i < GLPR_OBJECTIVES; i++)
        GLPR_DIGEST(&digest, setup->scenario.objectives[i].traits.place.x,
                    setup->scenario.objectives[i].traits.place.y);
    for (int32_t i = 0; i < GLPR_KEY_SIZE; i++)
        GLPR_DIGEST(&digest, setup->dice.stream.key[i]);
    glpr_digest_end(&digest, tally->experiment);
    return GALLOPER_OK;
}

static galloper_status fill(galloper_tally *tally, galloper_error *error)
{
    GLPR_TRY(glpr_layout_make(tally->setup, &tally->layout, error));
    tally->words = calloc((size_t)tally->layout.words, sizeof *tally->words);
    return tally->words ? GALLOPER_OK : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
}

/* `experiment` is its digest, if that is known already. */
static galloper_status make(glpr_setup *setup, galloper_commander commander, int32_t revision,
                            const char *experiment, galloper_tally **tally, galloper_error *error)
{
    galloper_tally *made = calloc(1, sizeof *made);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    made->setup = glpr_setup_share(setup);
    made->commander = commander;
    made->revision = revision;
    galloper_status status = fill(made, error);
    if (experiment)
        memcpy(made->experiment, experiment, sizeof made->experiment);
    else if (status == GALLOPER_OK)
        status = digest_experiment(made, error);
    if (status == GALLOPER_OK)
        *tally = made;
    else
        galloper_tally_free(made);
    return status;
}

galloper_status glpr_tally_begin(glpr_setup *setup, galloper_commander commander, int32_t revision,
                                 galloper_tally **tally, galloper_error *error)
{
    GLPR_TRY(check_experiment(setup, commander, error));
    return make(setup, commander, revision, NULL, tally, error);
}

galloper_status glpr_tally_blank(const galloper_tally *tally, galloper_tally **blank,
                                 galloper_error *error)
{
    return make(tally->setup, tally->commander, tally->revision, tally->experiment, blank, error);
}

galloper_status galloper_tally_new(const galloper_rules *rules, const galloper_scenario *scenario,
                                   const galloper_dice *dice, galloper_commander commander,
                                   galloper_tally **tally, galloper_error *error)
{
    if (!rules || !scenario || !dice || !tally)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_dice from_start = *dice;
    (void)galloper_dice_seek(&from_start, 0, 0);
    glpr_setup *setup;
    GLPR_TRY(glpr_setup_new(rules, scenario, &from_start, &setup, error));
    const galloper_status status =
        glpr_tally_begin(setup, commander, GLPR_COMMANDER_REVISION, tally, error);
    glpr_setup_release(setup);
    return status;
}

galloper_status galloper_tally_clone(const galloper_tally *tally, galloper_tally **copy)
{
    if (!tally || !copy)
        return GALLOPER_ERROR_NULL;
    galloper_tally *made;
    GLPR_TRY(glpr_tally_blank(tally, &made, NULL));
    const galloper_status status = galloper_tally_merge(made, tally, NULL);
    if (status == GALLOPER_OK)
        *copy = made;
    else
        galloper_tally_free(made);
    return status;
}

void galloper_tally_free(galloper_tally *tally)
{
    if (!tally)
        return;
    glpr_setup_release(tally->setup);
    free(tally->layout.slots);
    free(tally->ranges);
    free(tally->words);
    free(tally);
}

static galloper_status refuse_twice(uint64_t game, galloper_error *error)
{
    return GLPR_FAIL(error, GALLOPER_ERROR_RANGE,
                     "game %" PRIu64 " is counted already, and would be counted twice", game);
}

galloper_status glpr_tally_check_new(const galloper_tally *tally, glpr_range range,
                                     galloper_error *error)
{
    for (int32_t i = 0; i < tally->range_count; i++) {
        const glpr_range held = tally->ranges[i];
        if (held.first <= range.last && range.first <= held.last)
            return refuse_twice(held.first > range.first ? held.first : range.first, error);
    }
    return GALLOPER_OK;
}

galloper_status glpr_tally_append(galloper_tally *tally, glpr_range range, galloper_error *error)
{
    const int32_t count = tally->range_count;
    if (count && range.first <= tally->ranges[count - 1].last)
        return refuse_twice(range.first, error);
    if (range.last - range.first >= UINT64_MAX - tally->games)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);
    if (count && range.first - 1 == tally->ranges[count - 1].last) {
        tally->ranges[count - 1].last = range.last;
    } else {
        if (!GLPR_RESERVE(tally->ranges, tally->range_capacity, count + 1))
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
        tally->ranges[tally->range_count++] = range;
    }
    tally->games += range.last - range.first + 1;
    return GALLOPER_OK;
}

static galloper_status interleave_ranges(const galloper_tally *a, const galloper_tally *b,
                                         galloper_tally *both, galloper_error *error)
{
    for (int32_t i = 0, j = 0; i < a->range_count || j < b->range_count;) {
        const bool from_a =
            j == b->range_count || (i < a->range_count && a->ranges[i].first < b->ranges[j].first);
        GLPR_TRY(glpr_tally_append(both, from_a ? a->ranges[i++] : b->ranges[j++], error));
    }
    return GALLOPER_OK;
}

galloper_status galloper_tally_merge(galloper_tally *tally, const galloper_tally *other,
                                     galloper_error *error)
{
    if (!tally || !other)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (strcmp(tally->experiment, other->experiment) != 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_RULES,
                         "the two tallies differ in their rules, scenario, seed or commander");
    bool overflows = tally->steps > UINT64_MAX - other->steps;
    for (int32_t i = 0; i < tally->layout.words; i++)
        overflows |= tally->words[i] > UINT64_MAX - other->words[i];
    if (overflows)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_OVERFLOW);

    galloper_tally both = {0};
    const galloper_status status = interleave_ranges(tally, other, &both, error);
    if (status != GALLOPER_OK) {
        free(both.ranges);
        return status;
    }
    free(tally->ranges);
    tally->ranges = both.ranges;
    tally->range_count = both.range_count;
    tally->range_capacity = both.range_capacity;
    tally->games = both.games;
    tally->steps += other->steps;
    for (int32_t i = 0; i < tally->layout.words; i++)
        tally->words[i] += other->words[i];
    return GALLOPER_OK;
}
