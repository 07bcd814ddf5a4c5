/* Specimens for comparing tallies, and for adding a host's game to one. */
#include "good.h"
#include "harness.h"

#include <galloper/galloper.h>

static galloper_tally *hosts;
static galloper_game *finished;

static void make(const specimens *all)
{
    assert_ok(galloper_tally_new(all->rules, all->scenario, all->dice, GALLOPER_COMMANDER_HOST,
                                 &hosts, NULL));
    assert_ok(galloper_tally_game(all->tally, 0, &finished, NULL));
}

static void release(void)
{
    galloper_tally_free(hosts);
    galloper_game_free(finished);
}

static const char *state(void)
{
    return TEXT(galloper_tally_write, hosts, 0);
}

static bool good(const specimens *all, const function *called, const parameter *given,
                 argument *found)
{
    const struct {
        const char *pattern;
        const void *pointer;
    } pointers[] = {
        {"tally_add tally", hosts},
        {"tally_add game", finished},
        {"tally_compare baseline", all->tally},
        {"tally_compare variant", all->other_tally},
        {"tally_compare *_key", &all->row},
    };
    for (int i = 0; i < COUNT(pointers); i++) {
        if (is_named(pointers[i].pattern, called, given)) {
            *found = (argument){.pointer = (void *)pointers[i].pointer};
            return true;
        }
    }
    return false;
}

const subject tally_subject = {make, release, state, good};
