#include "report/figures.h"

#include "report/runs.h"

#include <math.h>
#include <stdlib.h>

/* Gathering */

static int compare_keys(const void *first, const void *second)
{
    const galloper_row *a = &((const glpr_figure *)first)->key;
    const galloper_row *b = &((const glpr_figure *)second)->key;
    const int32_t differences[] = {(int32_t)(glpr_topic_of(a) - glpr_topic_of(b)),
                                   a->piece - b->piece, a->side - b->side, a->bin - b->bin};
    for (int32_t i = 0; i < GLPR_COUNT(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

/* Adds a key after the first `sorted` figures, unless it is among them. */
static void offer_key(glpr_report *made, int32_t sorted, const galloper_row *key)
{
    const glpr_figure offered = {.key = *key};
    if (!sorted ||
        !bsearch(&offered, made->figures.items, (size_t)sorted, sizeof offered, compare_keys))
        GLPR_APPEND(made->pool, made->figures, offered);
}

/* Runs may differ in their turns, pieces or system, so a report has every key that any one has. */
static void gather_keys(glpr_report *made, const glpr_run *own, const galloper_tally *tally)
{
    const int32_t sorted = made->figures.count;
    galloper_row key;
    galloper_row first = {0}; /* of the measure in hand */
    for (int32_t i = 0; galloper_tally_row(tally, i, &key) == GALLOPER_OK; i++) {
        first = key.measure == first.measure ? first : key;
        galloper_row joint = key;
        joint.side = joint.piece = GALLOPER_NONE;
        if (key.side == first.side && key.piece == first.piece &&
            galloper_tally_find(tally, &joint, &joint) == GALLOPER_OK) {
            joint.side = GLPR_BOTH_SIDES;
            offer_key(made, sorted, &joint);
        }
        key.side ^= own->swaps_sides;
        key.piece = key.piece == GALLOPER_NONE ? GALLOPER_NONE : own->piece_places[key.piece];
        offer_key(made, sorted, &key);
    }
    if (made->figures.count > sorted)
        qsort(made->figures.items, (size_t)made->figures.count, sizeof *made->figures.items,
              compare_keys);
}

static glpr_judgement verdict_on(const galloper_estimate *difference)
{
    if (difference->known != GALLOPER_KNOWN_INTERVAL)
        return GLPR_JUDGED_UNKNOWN;
    if (difference->low > 0)
        return GLPR_JUDGED_HIGHER;
    return difference->high < 0 ? GLPR_JUDGED_LOWER : GLPR_JUDGED_NOISE;
}

static glpr_finding finding_of(const glpr_report *whole, const galloper_tally *const *tallies,
                               const glpr_figure *each, int32_t run, int32_t commander)
{
    const glpr_run *own = &whole->runs[run];
    const galloper_tally *tally = tallies[run * whole->commanders + commander];
    glpr_finding found = {0};
    galloper_row key = each->key;
    key.side = key.side == GLPR_BOTH_SIDES ? GALLOPER_NONE : key.side ^ own->swaps_sides;
    if (key.piece != GALLOPER_NONE && (key.piece = own->pieces[key.piece]) == GALLOPER_NONE)
        return found;
    if (galloper_tally_find(tally, &key, &found.row) || run == 0)
        return found;
    const galloper_row *baseline = &each->found[0][commander].row;
    if (galloper_tally_compare(tallies[commander], baseline, tally, &key, &found.change))
        return found;
    const bool are_unlike =
        baseline->estimate.known && found.row.estimate.known && !found.change.difference.known;
    found.verdict = are_unlike ? GLPR_JUDGED_NONE : verdict_on(&found.change.difference);
    return found;
}

/* Figures come in order, so each belongs to the latest chapter and series, or begins the next. */
static void file_figure(glpr_report *made, const glpr_figure *each)
{
    const glpr_topic *about = glpr_topic_of(&each->key);
    if (!made->chapters.count || made->chapters.items[made->chapters.count - 1].about != about)
        GLPR_APPEND(made->pool, made->chapters, (glpr_chapter){.about = about});
    if (made->pool->failed)
        return;
    glpr_chapter *part = &made->chapters.items[made->chapters.count - 1];
    glpr_series *own = &part->sides[each->key.side];
    if (each->key.piece != GALLOPER_NONE) {
        if (!part->pieces.count || each[-1].key.piece != each->key.piece)
            GLPR_APPEND(made->pool, part->pieces, (glpr_series){0});
        if (made->pool->failed)
            return;
        own = &part->pieces.items[part->pieces.count - 1];
    }
    if (own->count++ == 0)
        own->figures = each;
}

bool glpr_gather_figures(glpr_report *made, const galloper_tally *const *tallies)
{
    for (int32_t i = 0; i < made->run_count * made->commanders; i++)
        gather_keys(made, &made->runs[i / made->commanders], tallies[i]);
    for (int32_t i = 0; i < made->figures.count; i++) {
        glpr_figure *each = &made->figures.items[i];
        if (!(each->found = glpr_pool_array(made->pool, made->run_count, sizeof *each->found)))
            return false;
        for (int32_t run = 0; run < made->run_count; run++)
            for (int32_t commander = 0; commander < made->commanders; commander++)
                each->found[run][commander] = finding_of(made, tallies, each, run, commander);
        file_figure(made, each);
    }
    return !made->pool->failed;
}

/* Finding */

const glpr_chapter *glpr_chapter_of(const glpr_report *whole, galloper_measure measure,
                                    galloper_shape shape)
{
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        if (part->about->measure == measure && part->about->shape == shape)
            return part;
    }
    return NULL;
}

const glpr_chapter *glpr_binned_chapter(const glpr_report *whole, galloper_measure measure)
{
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        if (part->about->measure == measure && part->about->bins && part->sides->count)
            return part;
    }
    return NULL;
}

/* Roll-offs have no figure for both sides, and nor has a tally of the first format. */
const glpr_figure *glpr_figure_for(const glpr_report *whole, galloper_measure measure)
{
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        if (part->about->measure != measure || !part->about->phrase)
            continue;
        const glpr_figure *joint = part->sides[GLPR_BOTH_SIDES].figures;
        const glpr_figure *first = part->sides[0].figures;
        bool all_have_joint = joint != NULL;
        for (int32_t run = 0; joint && first && run < whole->run_count; run++)
            all_have_joint &= joint->found[run]->row.measure == first->found[run]->row.measure;
        return all_have_joint ? joint : first;
    }
    return NULL;
}

const glpr_figure *glpr_figure_of_side(const glpr_report *whole, const glpr_figure *each,
                                       int32_t side)
{
    return glpr_chapter_of(whole, each->key.measure, each->key.shape)->sides[side].figures;
}

/* Judging */

int32_t glpr_sole_judge(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    const bool first = each->found[run][0].verdict > GLPR_JUDGED_UNKNOWN;
    const bool last = each->found[run][whole->commanders - 1].verdict > GLPR_JUDGED_UNKNOWN;
    return first == last ? GALLOPER_NONE : last;
}

glpr_judgement glpr_conclusion(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    const int32_t judge = glpr_sole_judge(whole, each, run);
    const glpr_finding *first = &each->found[run][judge == GALLOPER_NONE ? 0 : judge];
    const glpr_finding *last =
        &each->found[run][judge == GALLOPER_NONE ? whole->commanders - 1 : judge];
    const glpr_judgement least = first->verdict < last->verdict ? first->verdict : last->verdict;
    if (first->change.identical && last->change.identical)
        return GLPR_JUDGED_IDENTICAL;
    const bool any_moved = glpr_has_moved(first->verdict) || glpr_has_moved(last->verdict);
    return any_moved && first->verdict != last->verdict ? GLPR_JUDGED_DEPENDS : least;
}

const char *glpr_judge_name(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    const int32_t judge = glpr_sole_judge(whole, each, run);
    if (glpr_conclusion(whole, each, run) <= GLPR_JUDGED_UNKNOWN)
        return NULL;
    if (whole->commanders == 1)
        return glpr_commander_name(whole, 0);
    return judge == GALLOPER_NONE ? "both" : glpr_commander_name(whole, judge);
}

double glpr_size_of_change(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    double sum = 0;
    for (int32_t i = 0; i < whole->commanders; i++) {
        const glpr_finding *variant = &each->found[run][i];
        if (glpr_has_moved(variant->verdict))
            sum += fabs(variant->change.difference.value) /
                   fmax(variant->row.estimate.value, each->found[0][i].row.estimate.value);
    }
    return glpr_sole_judge(whole, each, run) == GALLOPER_NONE ? sum / whole->commanders : sum;
}

const char *glpr_judgement_name(glpr_judgement judged)
{
    static const char *const names[] = {NULL,      "unknown", "identical", "noise",
                                        "depends", "higher",  "lower"};
    return names[judged];
}

const char *glpr_judgement_text(glpr_judgement judged)
{
    static const char *const texts[] = {
        "", "too few cases", "identical", "within noise", "depends on play", "higher", "lower"};
    return texts[judged];
}

const char *glpr_conclusion_text(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    const glpr_judgement judged = glpr_conclusion(whole, each, run);
    const int32_t judge = glpr_sole_judge(whole, each, run);
    if (judge == GALLOPER_NONE)
        return glpr_judgement_text(judged);
    return glpr_pool_format(whole->pool, "%s (%s)", glpr_judgement_name(judged),
                            glpr_commander_name(whole, judge));
}
