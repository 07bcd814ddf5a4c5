#include "report/runs.h"

#include "base/unicode.h"
#include "sim/tally.h"

#include <galloper/names.h>
#include <string.h>

enum {
    MOST_CELLS_TOLD = 12 /* a roster with more changes has a number instead */
};

/* Describing them */

static int32_t side_of(const glpr_report *whole, int32_t run, int32_t piece)
{
    return glpr_roster_of(whole, run)->entries[piece].traits.side ^ whole->runs[run].swaps_sides;
}

/* A piece comes no sooner than its commander, who is before it in the roster. */
static void find_arrivals(const glpr_report *made, int32_t run)
{
    const glpr_roster *roster = glpr_roster_of(made, run);
    glpr_run *own = &made->runs[run];
    int32_t *turns = glpr_pool_zeros(made->pool, roster->count);
    own->arrivals = glpr_pool_zeros(made->pool, own->setup->rules.turns + 1);
    for (int32_t piece = 0; turns && own->arrivals && piece < roster->count; piece++) {
        const glpr_traits *traits = &roster->entries[piece].traits;
        int32_t turn = traits->arrives == GALLOPER_ARRIVES_ON_CALL ? INT32_MAX : traits->arrives;
        if (traits->commander != GALLOPER_NONE && turns[traits->commander] > turn)
            turn = turns[traits->commander];
        turns[piece] = turn;
        if (glpr_within(turn, 2, own->setup->rules.turns) && glpr_is_unit(traits->kind))
            own->arrivals[turn] |= 1 << side_of(made, run, piece);
    }
}

/* The number of the first run with the same roster, or the next number. The baseline's is 1. */
static int32_t number_roster(const glpr_report *made, int32_t run)
{
    int32_t highest = 1;
    for (const glpr_run *earlier = made->runs; earlier < made->runs + run; earlier++) {
        glpr_changes cells;
        if (earlier->roster <= highest)
            continue;
        highest = earlier->roster;
        if (glpr_cell_changes(made->pool, &earlier->setup->scenario,
                              &made->runs[run].setup->scenario, &cells) &&
            !cells.count)
            return highest;
    }
    return highest + 1;
}

static void describe_run(const glpr_report *made, int32_t run)
{
    glpr_run *own = &made->runs[run];
    const glpr_setup *baseline = made->runs->setup;
    own->preset = glpr_nearest_preset(made->pool, &own->setup->rules, &own->from_preset);
    own->settings = glpr_setting_changes(made->pool, &baseline->rules, &own->setup->rules);
    if (!glpr_cell_changes(made->pool, &baseline->scenario, &own->setup->scenario, &own->cells) ||
        own->cells.count > MOST_CELLS_TOLD)
        own->roster = number_roster(made, run);
    own->swaps_sides = glpr_same_side(glpr_roster_of(made, run), 0, glpr_roster_of(made, 0));
    find_arrivals(made, run);
}

/* Pieces of two rosters are the same if their id and their side are. */
static int32_t list_piece(glpr_report *made, int32_t run, int32_t piece)
{
    const char *id = glpr_id_of(glpr_roster_of(made, run), piece);
    for (int32_t earlier = 0; earlier < run; earlier++) {
        const int32_t same = glpr_roster_find(glpr_roster_of(made, earlier), id);
        if (same != GALLOPER_NONE && side_of(made, earlier, same) == side_of(made, run, piece))
            return made->runs[earlier].piece_places[same];
    }
    GLPR_APPEND(made->pool, made->pieces, (glpr_piece_source){run, piece});
    return made->pieces.count - 1;
}

static bool list_all_pieces(glpr_report *made)
{
    for (int32_t run = 0; run < made->run_count; run++) {
        const int32_t count = glpr_roster_of(made, run)->count;
        int32_t *places = made->runs[run].piece_places = glpr_pool_zeros(made->pool, count);
        if (!places)
            return false;
        for (int32_t piece = 0; piece < count; piece++)
            places[piece] = list_piece(made, run, piece);
    }
    for (glpr_run *own = made->runs; own < made->runs + made->run_count; own++) {
        if (!(own->pieces = glpr_pool_zeros(made->pool, made->pieces.count)))
            return false;
        for (int32_t place = 0; place < made->pieces.count; place++)
            own->pieces[place] = GALLOPER_NONE;
        for (int32_t piece = 0; piece < own->setup->scenario.roster.count; piece++)
            own->pieces[own->piece_places[piece]] = piece;
    }
    return true;
}

bool glpr_describe_runs(glpr_report *made, const galloper_tally *const *tallies, int32_t count)
{
    const int32_t runs = count / made->commanders;
    made->runs = glpr_pool_array(made->pool, runs, sizeof *made->runs);
    for (; made->runs && made->run_count < runs; tallies += made->commanders) {
        glpr_run *own = &made->runs[made->run_count];
        *own =
            (glpr_run){.setup = glpr_setup_share(tallies[0]->setup), .name = "", .roster_name = ""};
        for (int32_t i = 0; i < made->commanders; i++)
            (void)galloper_tally_summary(tallies[i], &own->summaries[i]);
        describe_run(made, made->run_count++);
    }
    return made->runs && list_all_pieces(made) && !made->pool->failed;
}

/* Names */

const char *glpr_commander_name(const glpr_report *whole, int32_t commander)
{
    return galloper_name(GALLOPER_NAMES_COMMANDER, whole->runs->summaries[commander].commander);
}

const char *glpr_side_label(const glpr_report *whole, int32_t side)
{
    return side == GLPR_BOTH_SIDES ? "Both sides" : glpr_roster_of(whole, 0)->sides[side].name.text;
}

const char *glpr_side_id(const glpr_report *whole, int32_t side)
{
    return glpr_roster_of(whole, 0)->sides[side].id.text;
}

const char *glpr_piece_label(const glpr_report *whole, int32_t piece)
{
    const glpr_piece_source *who = &whole->pieces.items[piece];
    return glpr_name_of(glpr_roster_of(whole, who->run), who->piece);
}

const char *glpr_piece_id(const glpr_report *whole, int32_t piece)
{
    const glpr_piece_source *who = &whole->pieces.items[piece];
    return glpr_id_of(glpr_roster_of(whole, who->run), who->piece);
}

bool glpr_has_arrivals(const glpr_report *whole, int32_t run, int32_t side, int32_t turn)
{
    const glpr_run *own = &whole->runs[run];
    return turn <= own->setup->rules.turns &&
           (side == GLPR_BOTH_SIDES ? own->arrivals[turn] : own->arrivals[turn] >> side & 1);
}

const char *glpr_run_rules(const glpr_report *whole, int32_t run)
{
    const glpr_run *own = &whole->runs[run];
    return glpr_pool_join(whole->pool, galloper_name(GALLOPER_NAMES_PRESET, own->preset), " with ",
                          glpr_changes_text(whole->pool, own->from_preset));
}

const char *glpr_run_roster(const glpr_report *whole, int32_t run)
{
    const glpr_run *own = &whole->runs[run];
    if (*own->roster_name)
        return own->roster_name;
    return own->roster ? glpr_pool_format(whole->pool, "roster %d", own->roster)
                       : glpr_changes_text(whole->pool, own->cells);
}

const char *glpr_run_label(const glpr_report *whole, int32_t run)
{
    const glpr_run *own = &whole->runs[run];
    if (*own->name)
        return own->name;
    if (run == 0)
        return "baseline";
    const bool is_other_preset = own->settings.count > 1 + own->from_preset.count;
    const char *label =
        glpr_pool_join(whole->pool, glpr_run_roster(whole, run), "; ",
                       is_other_preset ? glpr_run_rules(whole, run)
                                       : glpr_changes_text(whole->pool, own->settings));
    return *label ? label : "unchanged";
}

static const char *players_of(const glpr_report *whole, int32_t run)
{
    const galloper_summary *own = whole->runs[run].summaries;
    if (own->commander == GALLOPER_COMMANDER_HOST)
        return "played by a host";
    if (whole->commanders == 1)
        return glpr_pool_format(whole->pool, "%s commander (revision %d)",
                                galloper_name(GALLOPER_NAMES_COMMANDER, own->commander),
                                own->revision);
    if (own[0].revision == own[1].revision)
        return glpr_pool_format(whole->pool, "standard and planner commanders (revision %d)",
                                own->revision);
    return glpr_pool_format(whole->pool, "standard (revision %d) and planner (revision %d)",
                            own[0].revision, own[1].revision);
}

static bool players_differ(const glpr_report *whole)
{
    bool differ = false;
    for (int32_t i = 0; i < whole->run_count * whole->commanders; i++) {
        const galloper_summary *first = &whole->runs->summaries[i % whole->commanders];
        const galloper_summary *own =
            &whole->runs[i / whole->commanders].summaries[i % whole->commanders];
        differ |= own->commander != first->commander || own->revision != first->revision;
    }
    return differ;
}

const char *glpr_run_line(const glpr_report *whole, int32_t run)
{
    const glpr_run *own = &whole->runs[run];
    const char *role = run ? "Variant" : "Baseline";
    const char *link = own->from_preset.count ? "; " : " with ";
    const char *setup = glpr_pool_join(whole->pool, glpr_run_rules(whole, run),
                                       *own->roster_name || own->roster ? ", on " : link,
                                       glpr_run_roster(whole, run));
    return glpr_pool_format(whole->pool, "%s%s: %s", whole->run_count == 1 ? "Rules" : role,
                            *own->name ? glpr_pool_format(whole->pool, " (%s)", own->name) : "",
                            glpr_pool_join(whole->pool, setup, ", ",
                                           players_differ(whole) ? players_of(whole, run) : ""));
}

/* The head of a report */

/* A tally does not hold the name of its scenario's file, so the commanders-in-chief stand in. */
const char *glpr_report_title(const glpr_report *whole)
{
    const int32_t *chiefs = whole->runs->setup->chiefs;
    if (*whole->title)
        return whole->title;
    return glpr_pool_format(whole->pool, "%s (%s) against %s (%s)",
                            glpr_piece_label(whole, chiefs[0]), glpr_side_label(whole, 0),
                            glpr_piece_label(whole, chiefs[1]), glpr_side_label(whole, 1));
}

const char *glpr_report_seed(const glpr_report *whole, bool to_type)
{
    const galloper_dice *dice = &whole->runs->setup->dice;
    if (!dice->seed_size || memchr(dice->seed, '\0', dice->seed_size))
        return NULL;
    const char *seed = glpr_pool_format(whole->pool, "%.*s", (int)dice->seed_size, dice->seed);
    for (const char *rest = seed; *rest;) {
        const uint32_t character = glpr_utf8_next(&rest);
        if (character == GLPR_NOT_UTF8 || (to_type && glpr_is_control(character)))
            return NULL;
    }
    return seed;
}

const char *glpr_method(const glpr_report *whole)
{
    const int32_t tallies = whole->run_count * whole->commanders;
    const uint64_t games = whole->runs->summaries->games;
    const char *seed = glpr_report_seed(whole, true);
    bool alike = true;
    for (int32_t i = 0; i < tallies; i++)
        alike &= whole->runs[i / whole->commanders].summaries[i % whole->commanders].games == games;

    glpr_text text = GLPR_TEXT_ON_HEAP;
    for (int32_t i = 0; i < (alike ? 1 : tallies); i++) {
        const glpr_run *own = &whole->runs[i / whole->commanders];
        glpr_put_format(
            &text, "%s%s", i ? " / " : "",
            glpr_grouped_text(whole->pool, own->summaries[i % whole->commanders].games));
    }
    glpr_put_format(&text, " game%s%s%s, %s%s", alike && games == 1 ? "" : "s",
                    alike && tallies > 1 ? " each" : "",
                    whole->options.interrupted ? " (interrupted)" : "",
                    seed ? "seed " : "an unprintable seed", seed ? seed : "");
    if (!players_differ(whole))
        glpr_put_format(&text, ", %s", players_of(whole, 0));
    return glpr_pool_adopt(whole->pool, &text);
}
