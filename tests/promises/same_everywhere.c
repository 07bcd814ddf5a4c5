/*
 * A simulation gives the same sums and intervals with every compiler and on every machine. These
 * digests change only with the commanders' revision, a new measure or a corrected figure.
 */
#include "fixtures.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

static const struct {
    const char *rules, *scenario;
    galloper_commander commander;
    const char *digest;
} runs[] = {
    {"clausewitz", "quatre-bras", GALLOPER_COMMANDER_STANDARD, "6bc6c95ca0a7a944a906e1787203db39"},
    {"tricorne turns=10", "mollwitz", GALLOPER_COMMANDER_STANDARD,
     "977067068eea4bee40d422450b521e09"},
    {"combined turns=5", "scattered", GALLOPER_COMMANDER_RANDOM,
     "7cdec78c930813283af72471cc3140b1"},
    {"clausewitz-early turns=10", "scattered", GALLOPER_COMMANDER_PLANNER,
     "df1081bd65bdc90dbbd503378150682b"},
    {"combined turns=8 chits.end=2 adc.hazard=1 chits.carry=1", "quatre-bras",
     GALLOPER_COMMANDER_PLANNER, "95dc4f82c2f564d54b13e36b80075313"},
    {"tricorne-2007 turns=10", "mollwitz", GALLOPER_COMMANDER_PLANNER,
     "92ec8ea2e5a145294a9a5d3f02e25b45"},
};

/* Intervals are compared to six places, since an x87 unit rounds its last digits differently. */
static const char *figures_of(const galloper_row *row)
{
    return format("%" PRIu64 "/%" PRIu64 " %d %" PRId64 " %" PRId64 "\n", row->numerator,
                  row->denominator, row->estimate.known, (int64_t)(row->estimate.low * 1e6 + 0.25),
                  (int64_t)(row->estimate.high * 1e6 + 0.25));
}

TEST_EACH(a_simulation_has_its_pinned_digest, COUNT(runs))
{
    galloper_tally *tally = NULL;
    galloper_summary summary;
    crypto_generichash_state state;
    unsigned char digest[16];
    char hex[2 * sizeof digest + 1];

    assert_ok(galloper_tally_new(rules_from(runs[_i].rules), scenario_named(runs[_i].scenario),
                                 dice_from("1815"), runs[_i].commander, &tally, NULL));
    assert_ok(galloper_tally_run(tally, UINT32_MAX - 20, 50, NULL));
    assert_ok(galloper_tally_summary(tally, &summary));
    assert_int(summary.revision, 3);

    assert_int(crypto_generichash_init(&state, NULL, 0, sizeof digest), 0);
    for (int32_t i = 0; i < summary.rows; i++) {
        galloper_row row;

        assert_ok(galloper_tally_row(tally, i, &row));
        const char *figures = figures_of(&row);
        assert_int(
            crypto_generichash_update(&state, (const unsigned char *)figures, strlen(figures)), 0);
    }
    galloper_tally_free(tally);
    assert_int(crypto_generichash_final(&state, digest, sizeof digest), 0);
    assert_text(sodium_bin2hex(hex, sizeof hex, digest, sizeof digest), runs[_i].digest);
}
