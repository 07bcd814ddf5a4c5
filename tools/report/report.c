#include "report/report.h"

#include "report/changes.h"

#include <stdlib.h>

const section *report_section(const report *whole, galloper_measure measure, galloper_shape shape)
{
    for (int32_t i = 0; i < whole->section_count; i++)
        if (whole->sections[i].about.measure == measure && whole->sections[i].about.shape == shape)
            return &whole->sections[i];
    return NULL;
}

const char *side_text(const report *whole, int32_t side, const char *column)
{
    return scenario_text(whole->trial->scenario, GALLOPER_PART_SIDE, side, column);
}

const char *piece_text(const report *whole, int32_t piece, const char *column)
{
    return scenario_text(whole->trial->scenario, GALLOPER_PART_PIECE, piece, column);
}

const char *verdict_name(verdict judged)
{
    static const char *const names[] = {NULL, "unknown", "noise", "higher", "lower"};
    return names[judged];
}

static run describe_run(const experiment *trial, int32_t index)
{
    const galloper_rules *baseline = trial->rules[0];
    const galloper_rules *rules = trial->rules[index];
    run described = {.label = "baseline"};
    must(galloper_tally_summary(trial->tallies[index], &described.summary));
    described.preset_rules = nearest_preset(rules, &described.preset);
    described.rules =
        text_join(described.preset, " with ", changes_text(described.preset_rules, rules));
    if (index == 0)
        return described;

    const int32_t changes = change_count(baseline, rules);
    if (changes == 0)
        described.label = "unchanged";
    else if (changes > 1 + change_count(described.preset_rules, rules))
        described.label = described.rules;
    else
        described.label = changes_text(baseline, rules);
    return described;
}

/* A tally does not hold the name of its scenario's file, so the commanders-in-chief stand in. */
static const char *title_of(const report *whole)
{
    const galloper_scenario *scenario = whole->trial->scenario;
    const char *title = "";
    for (int32_t piece = 0, side = 0; side < SIDES; piece++) {
        int32_t own = 0;
        must(galloper_scenario_get(scenario, piece, GALLOPER_ATTRIBUTE_SIDE, &own));
        if (own == side)
            title = text_join(title, " against ",
                              text_format("%s (%s)", piece_text(whole, piece, "name"),
                                          side_text(whole, side++, "name")));
    }
    return title;
}

static const char *method_of(const report *whole)
{
    const galloper_summary *baseline = &whole->runs[0].summary;
    const char *counts = "";
    bool alike = true;
    for (int32_t i = 0; i < whole->run_count; i++) {
        counts = text_join(counts, " / ", grouped_text(whole->runs[i].summary.games));
        alike &= whole->runs[i].summary.games == baseline->games;
    }
    return text_format("%s game%s%s%s, seed %s, %s commander (revision %d)",
                       alike ? grouped_text(baseline->games) : counts,
                       alike && baseline->games == 1 ? "" : "s",
                       alike && whole->run_count > 1 ? " each" : "",
                       whole->trial->interrupted ? " (interrupted)" : "", whole->trial->seed,
                       whole->commander, baseline->revision);
}

static void add_warnings(report *made)
{
    if (made->trial->interrupted)
        made->warnings[made->warning_count++] =
            text_format("interrupted: this reports the %s games that were finished",
                        grouped_text(made->runs[0].summary.games));
    for (int32_t i = 0; i < made->run_count; i++)
        if (made->runs[i].summary.inert)
            made->warnings[made->warning_count++] =
                text_format("nobody ever acted, in any game, under %s", made->runs[i].rules);

    bool turns_differ = false;
    for (int32_t i = 1; i < made->run_count; i++)
        turns_differ |= rules_number(made->trial->rules[i], "turns") !=
                        rules_number(made->trial->rules[0], "turns");
    if (turns_differ)
        made->warnings[made->warning_count++] =
            "the runs differ in their turns, so figures for a whole game are not like for like";
}

static int compare_keys(const void *first, const void *second)
{
    const galloper_row *a = &((const figure *)first)->key;
    const galloper_row *b = &((const figure *)second)->key;
    const int32_t differences[] = {
        topic_rank(a) - topic_rank(b), a->measure - b->measure, a->shape - b->shape,
        a->piece - b->piece,           a->side - b->side,       a->bin - b->bin};
    for (int32_t i = 0; i < COUNT(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

/* Runs may differ in their turns or even their system, so this is every key that any one has. */
static void gather_keys(report *made)
{
    size_t count = 0;
    for (int32_t i = 0; i < made->run_count; i++) {
        const int32_t rows = made->runs[i].summary.rows;
        made->figures = resize(made->figures, count + (size_t)rows, sizeof *made->figures);
        for (int32_t row = 0; row < rows; row++) {
            made->figures[count] = (figure){0};
            must(galloper_tally_row(made->trial->tallies[i], row, &made->figures[count++].key));
        }
    }
    if (count)
        qsort(made->figures, count, sizeof *made->figures, compare_keys);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || compare_keys(&made->figures[made->figure_count - 1], &made->figures[i]) != 0)
            made->figures[made->figure_count++] = made->figures[i];
}

static void compare(const cell *baseline, cell *variant)
{
    /* A bin that also holds all higher values is not like one that does not. */
    if (!baseline->row.measure || !variant->row.measure || baseline->row.last != variant->row.last)
        return;
    galloper_estimate *difference = &variant->difference;
    must(galloper_estimate_difference(&baseline->row.estimate, &variant->row.estimate, difference));
    if (difference->known != GALLOPER_KNOWN_INTERVAL)
        variant->verdict = VERDICT_UNKNOWN;
    else if (difference->low > 0)
        variant->verdict = VERDICT_HIGHER;
    else
        variant->verdict = difference->high < 0 ? VERDICT_LOWER : VERDICT_NOISE;
}

static void fill_cells(const report *whole, figure *each)
{
    each->cells = resize(NULL, (size_t)whole->run_count, sizeof *each->cells);
    for (int32_t i = 0; i < whole->run_count; i++) {
        each->cells[i] = (cell){0};
        const galloper_status status =
            galloper_tally_find(whole->trial->tallies[i], &each->key, &each->cells[i].row);
        if (status != GALLOPER_ERROR_UNKNOWN)
            must(status);
        if (i > 0)
            compare(&each->cells[0], &each->cells[i]);
    }
}

static section *section_for(report *made, const galloper_row *key)
{
    section *latest = made->section_count ? &made->sections[made->section_count - 1] : NULL;
    if (latest && latest->about.measure == key->measure && latest->about.shape == key->shape)
        return latest;
    made->sections = resize(made->sections, (size_t)made->section_count + 1, sizeof *latest);
    made->sections[made->section_count] = (section){.about = topic_of(key)};
    return &made->sections[made->section_count++];
}

static series *series_for(section *part, const galloper_row *key)
{
    if (key->piece == GALLOPER_NONE)
        return &part->sides[key->side];
    series *latest = part->piece_count ? &part->pieces[part->piece_count - 1] : NULL;
    if (latest && latest->figures->key.piece == key->piece)
        return latest;
    part->pieces = resize(part->pieces, (size_t)part->piece_count + 1, sizeof *latest);
    part->pieces[part->piece_count] = (series){0};
    return &part->pieces[part->piece_count++];
}

void report_make(report *made, const experiment *trial)
{
    *made = (report){.trial = trial, .run_count = trial->runs};
    for (int32_t i = 0; i < trial->runs; i++)
        made->runs[i] = describe_run(trial, i);
    made->commander = galloper_name(GALLOPER_NAMES_COMMANDER, made->runs[0].summary.commander);
    made->title = title_of(made);
    made->method = method_of(made);
    add_warnings(made);

    gather_keys(made);
    for (int32_t i = 0; i < made->figure_count; i++) {
        figure *each = &made->figures[i];
        fill_cells(made, each);
        series *own = series_for(section_for(made, &each->key), &each->key);
        if (own->count++ == 0)
            own->figures = each;
    }
}

void report_free(report *made)
{
    for (int32_t i = 0; i < made->run_count; i++)
        galloper_rules_free(made->runs[i].preset_rules);
    for (int32_t i = 0; i < made->figure_count; i++)
        free(made->figures[i].cells);
    for (int32_t i = 0; i < made->section_count; i++)
        free(made->sections[i].pieces);
    free(made->figures);
    free(made->sections);
}
