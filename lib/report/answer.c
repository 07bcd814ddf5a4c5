#include "report/answer.h"

#include "base/unicode.h"
#include "report/figures.h"
#include "report/headline.h"
#include "report/runs.h"
#include "report/selection.h"

#include <math.h>

enum {
    OTHER_CHANGES = 2
};

static const char *const commander_phrases[] = {"the standard commander", "the planner"};

/* Joins what holds for each commander, saying whose it is if there are two. */
static const char *add_for(const glpr_report *whole, int32_t commander, const char *so_far,
                           const char *text)
{
    if (whole->commanders == 1)
        return text;
    return glpr_pool_join(
        whole->pool, so_far, " or ",
        glpr_pool_format(whole->pool, "%s (%s)", text, glpr_commander_name(whole, commander)));
}

static const char *value_by(const glpr_report *whole, const glpr_figure *each, int32_t run,
                            int32_t commander)
{
    const galloper_row *row = &each->found[run][commander].row;
    return row->estimate.known ? glpr_value_text(whole->pool, row) : "no cases";
}

static const char *values_of(const glpr_report *whole, const glpr_figure *each, int32_t run)
{
    const char *text = "";
    for (int32_t i = 0; i < whole->commanders; i++)
        if (each->found[run][i].row.estimate.known)
            text = add_for(whole, i, text, value_by(whole, each, run, i));
    return *text ? text : "unknown";
}

/* What follows "In these games", or "In the baseline". */
static const char *tell_baseline(const glpr_report *whole)
{
    const char *text =
        glpr_pool_format(whole->pool, "%s is %s", glpr_phrase_for(whole, whole->headline),
                         values_of(whole, whole->headline, 0));
    const bool lacks[] = {glpr_headline_in(whole, 0, 0) < 0,
                          glpr_headline_in(whole, 0, whole->commanders - 1) < 0};
    if (lacks[0] == lacks[1])
        return text;
    return glpr_pool_format(whole->pool, "%s; %s gives no cases", text,
                            commander_phrases[lacks[1]]);
}

static const char *tell_one_run(const glpr_report *whole)
{
    const char *text = glpr_pool_format(whole->pool, "In these games %s.", tell_baseline(whole));
    const char *sides = "";
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        if (side != whole->headline->key.side && glpr_figure_of_side(whole, whole->headline, side))
            sides = glpr_pool_join(
                whole->pool, sides, ", and ",
                glpr_pool_format(
                    whole->pool, "%s for %s",
                    values_of(whole, glpr_figure_of_side(whole, whole->headline, side), 0),
                    glpr_side_label(whole, side)));
    if (*sides)
        text = glpr_pool_format(whole->pool, "%s It is %s.", text, sides);

    const glpr_chapter *acted =
        glpr_chapter_of(whole, GALLOPER_MEASURE_ACTED, GALLOPER_SHAPE_SHARE_BY_TURN);
    const glpr_figure *misread = glpr_figure_for(whole, GALLOPER_MEASURE_MISREAD);
    if (acted) {
        const glpr_series *turns = &acted->sides[GLPR_BOTH_SIDES];
        const int32_t turn = turns->count < GLPR_EARLY_TURN ? turns->count : GLPR_EARLY_TURN;
        const glpr_figure *early = &turns->figures[turn - 1];
        if (early->found[0]->row.estimate.known)
            return glpr_pool_format(whole->pool,
                                    "%s By turn %d, %s of those on the field have acted.", text,
                                    turn, values_of(whole, early, 0));
    }
    if (misread && misread != whole->headline && misread->key.side == GLPR_BOTH_SIDES &&
        misread->found[0]->row.estimate.known)
        return glpr_pool_format(whole->pool, "%s Officers misread %s of their orders.", text,
                                values_of(whole, misread, 0));
    return text;
}

/* What follows "it". */
static const char *predicate(const glpr_report *whole, glpr_judgement judged)
{
    switch (judged) {
    case GLPR_JUDGED_NONE:
        return "cannot be compared";
    case GLPR_JUDGED_UNKNOWN:
        return "has too few cases to judge";
    case GLPR_JUDGED_DEPENDS:
        return glpr_judgement_text(judged);
    default:
        return glpr_pool_format(whole->pool, "is %s", glpr_judgement_text(judged));
    }
}

/* Such as ", planner only", if the other commander has no say; otherwise empty. */
static const char *judge_note(const glpr_report *whole, const glpr_figure *each)
{
    const int32_t judge = glpr_sole_judge(whole, each, 1);
    return judge == GALLOPER_NONE
               ? ""
               : glpr_pool_format(whole->pool, ", %s only", glpr_commander_name(whole, judge));
}

/* What follows "it". "Higher" and "lower" are kept for what the commanders agree on. */
static const char *tell_own_change(const glpr_report *whole, int32_t commander)
{
    const glpr_finding *variant = &whole->headline->found[1][commander];
    const char *before = value_by(whole, whole->headline, 0, commander);
    const char *span = glpr_pool_format(whole->pool, "from %s to %s", before,
                                        value_by(whole, whole->headline, 1, commander));
    const char *change =
        glpr_pool_format(whole->pool, "%s (%s)", predicate(whole, variant->verdict), span);
    if (glpr_has_moved(variant->verdict))
        change = glpr_pool_format(whole->pool, "%s %s",
                                  variant->verdict == GLPR_JUDGED_HIGHER ? "rises" : "falls", span);
    if (variant->change.identical)
        change = glpr_pool_format(whole->pool, "stays at %s", before);
    return glpr_pool_format(whole->pool, "for %s it %s", commander_phrases[commander], change);
}

/* Such as "from 2.00 to 0.50", or the one figure if it stays. */
static const char *tell_move(const glpr_report *whole, int32_t commander)
{
    const glpr_figure *each = whole->headline;
    const char *before = value_by(whole, each, 0, commander);
    const bool stays =
        each->found[1][commander].change.identical ||
        (glpr_headline_in(whole, 0, commander) < 0 && glpr_headline_in(whole, 1, commander) < 0);
    return stays ? before
                 : glpr_pool_format(whole->pool, "from %s to %s", before,
                                    value_by(whole, each, 1, commander));
}

/* As predicate(), but a mean that has moved says how far, as in "is 24% to 31% higher". */
static const char *sized_predicate(const glpr_report *whole, glpr_judgement judged)
{
    const glpr_figure *each = whole->headline;
    double least = HUGE_VAL;
    double most = 0;
    for (int32_t i = 0; i < whole->commanders; i++) {
        const galloper_row *before = &each->found[0][i].row;
        const glpr_finding *after = &each->found[1][i];
        if (after->verdict != judged)
            continue;
        if (!glpr_has_moved(judged) || glpr_is_share(each->key.shape) || !before->numerator ||
            before->last || after->row.last)
            return predicate(whole, judged);
        const double percent =
            floor(100 * fabs(after->change.difference.value) / before->estimate.value + 0.5);
        least = fmin(least, percent);
        most = fmax(most, percent);
    }
    if (most < 1)
        return predicate(whole, judged);
    const char *from = least < most ? glpr_fixed_text(whole->pool, least, 0) : "";
    return glpr_pool_format(
        whole->pool, "is %s%% %s",
        glpr_pool_join(whole->pool, from, "% to ", glpr_fixed_text(whole->pool, most, 0)),
        glpr_judgement_text(judged));
}

static const char *tell_headline(const glpr_report *whole)
{
    const glpr_figure *each = whole->headline;
    const glpr_judgement judged = glpr_conclusion(whole, each, 1);
    if (judged == GLPR_JUDGED_DEPENDS)
        return glpr_pool_format(whole->pool, "What %s does to %s depends on play: %s, and %s.",
                                glpr_run_label(whole, 1), glpr_phrase_for(whole, whole->headline),
                                tell_own_change(whole, 0), tell_own_change(whole, 1));
    const int32_t judge = glpr_sole_judge(whole, each, 1);
    if (judge != GALLOPER_NONE)
        return glpr_pool_format(
            whole->pool, "Under %s, %s %s: %s. That is the verdict of %s; %s has too few cases.",
            glpr_run_label(whole, 1), glpr_phrase_for(whole, whole->headline),
            sized_predicate(whole, judged), tell_move(whole, judge), commander_phrases[judge],
            commander_phrases[!judge]);
    const char *moves = "";
    for (int32_t i = 0; judged && i < whole->commanders; i++)
        moves = add_for(whole, i, moves, tell_move(whole, i));
    return glpr_pool_format(whole->pool, "Under %s, %s %s.", glpr_run_label(whole, 1),
                            glpr_phrase_for(whole, whole->headline),
                            glpr_pool_join(whole->pool, sized_predicate(whole, judged),
                                           glpr_has_moved(judged) && whole->commanders > 1
                                               ? " under both commanders: "
                                               : ": ",
                                           moves));
}

/* Nothing, if each side fares as the headline does. */
static const char *tell_sides(const glpr_report *whole)
{
    if (!glpr_figure_of_side(whole, whole->headline, 0))
        return "";
    const glpr_judgement verdicts[] = {
        glpr_conclusion(whole, glpr_figure_of_side(whole, whole->headline, 0), 1),
        glpr_conclusion(whole, glpr_figure_of_side(whole, whole->headline, 1), 1)};
    if (verdicts[0] == verdicts[1] && verdicts[0] == glpr_conclusion(whole, whole->headline, 1))
        return "";
    const char *clauses[GLPR_SIDES];
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        clauses[side] =
            glpr_pool_format(whole->pool, "%s it %s%s", glpr_side_label(whole, side),
                             predicate(whole, verdicts[side]),
                             judge_note(whole, glpr_figure_of_side(whole, whole->headline, side)));
    return glpr_pool_format(whole->pool, "For %s, and for %s.", clauses[0], clauses[1]);
}

static const char *tell_other_change(const glpr_report *whole, const glpr_pick *item)
{
    const int32_t side = item->figure->key.side;
    return glpr_pool_format(whole->pool, "\"%c%s\" (%s%s%s%s)", glpr_lower(*item->label),
                            item->label + (*item->label != 0),
                            glpr_judgement_text(glpr_conclusion(whole, item->figure, 1)),
                            side == GLPR_BOTH_SIDES ? "" : " for ",
                            side == GLPR_BOTH_SIDES ? "" : glpr_side_label(whole, side),
                            judge_note(whole, item->figure));
}

static const char *tell_other_changes(const glpr_report *whole)
{
    const char *changes = "";
    galloper_measure told = whole->headline->key.measure;
    int32_t count = 0;
    bool any_depends = false;
    for (int32_t side = GLPR_BOTH_SIDES; side >= 0; side--) {
        const glpr_selection list = glpr_select_changes(whole, side, 1, false);
        for (int32_t i = 0; i < list.count && count < OTHER_CHANGES; i++) {
            const galloper_row *key = &list.items[i].figure->key;
            const glpr_judgement judged = glpr_conclusion(whole, list.items[i].figure, 1);
            if (key->measure == told || key->measure == whole->headline->key.measure ||
                glpr_topic_of(key)->prominence == GLPR_BOOKKEEPING)
                continue;
            any_depends |= judged == GLPR_JUDGED_DEPENDS;
            if (!glpr_has_moved(judged))
                continue;
            changes = glpr_pool_join(whole->pool, changes, " and ",
                                     tell_other_change(whole, &list.items[i]));
            told = key->measure;
            count++;
        }
    }
    if (count)
        return glpr_pool_format(whole->pool, "The largest other %s in %s.",
                                count > 1 ? "changes are" : "change is", changes);
    return any_depends ? "Any other change depends on play."
                       : "Nothing else that a player would feel is seen to move.";
}

static const char *tell_one_variant(const glpr_report *whole)
{
    bool is_identical = glpr_conclusion(whole, whole->headline, 1) == GLPR_JUDGED_IDENTICAL;
    for (int32_t i = 0; i < whole->figures.count; i++)
        is_identical &=
            glpr_conclusion(whole, &whole->figures.items[i], 1) <= GLPR_JUDGED_IDENTICAL;
    if (is_identical)
        return glpr_pool_format(
            whole->pool, "%s So is every other figure: the change did nothing in these games.",
            tell_headline(whole));
    return glpr_pool_format(
        whole->pool, "%s %s",
        glpr_pool_join(whole->pool, tell_headline(whole), " ", tell_sides(whole)),
        tell_other_changes(whole));
}

/* The variant with the greatest headline, or the least; 0 unless it is seen to differ that way. */
static int32_t extreme_of(const glpr_report *whole, int32_t commander, glpr_judgement way)
{
    int32_t found = 0;
    for (int32_t i = 1; i < whole->run_count; i++) {
        const double value = glpr_headline_in(whole, i, commander);
        const double so_far = glpr_headline_in(whole, found, commander);
        if (value >= 0 && (way == GLPR_JUDGED_HIGHER ? value > so_far : value < so_far))
            found = i;
    }
    return whole->headline->found[found][commander].verdict == way ? found : 0;
}

static const char *tell_extreme(const glpr_report *whole, glpr_judgement way)
{
    const char *most = way == GLPR_JUDGED_HIGHER ? "greatest" : "least";
    const int32_t runs[] = {extreme_of(whole, 0, way),
                            extreme_of(whole, whole->commanders - 1, way)};
    if (!runs[0] && !runs[1])
        return "";
    if (runs[0] == runs[1])
        return glpr_pool_format(whole->pool, "It is %s with %s, at %s.", most,
                                glpr_run_label(whole, runs[0]),
                                values_of(whole, whole->headline, runs[0]));
    const char *text = "";
    for (int32_t i = 0; i < GLPR_MOST_COMMANDERS; i++)
        if (runs[i])
            text = glpr_pool_join(whole->pool, text, ", and ",
                                  glpr_pool_format(whole->pool, "with %s for %s (%s)",
                                                   glpr_run_label(whole, runs[i]),
                                                   commander_phrases[i],
                                                   value_by(whole, whole->headline, runs[i], i)));
    return glpr_pool_format(whole->pool, "It is %s %s.", most, text);
}

static const char *said_of_all(const glpr_report *whole, glpr_judgement judged, int32_t variants)
{
    const char *said = predicate(whole, judged);
    if (judged == GLPR_JUDGED_NONE)
        return glpr_pool_format(whole->pool, "It %s in any variant.", said);
    if (variants == 2)
        return glpr_pool_format(whole->pool, "It %s in both variants.", said);
    return glpr_pool_format(whole->pool, "It %s in all %d variants.", said, variants);
}

static const char *tell_counts(const glpr_report *whole)
{
    const int32_t variants = whole->run_count - 1;
    int32_t counts[GLPR_JUDGED_LOWER + 1] = {0};
    for (int32_t i = 1; i <= variants; i++)
        counts[glpr_conclusion(whole, whole->headline, i)]++;
    const char *text = "";
    for (int32_t judged = GLPR_JUDGED_LOWER, left = variants; left; judged--) {
        left -= counts[judged];
        if (counts[judged] == variants)
            return said_of_all(whole, (glpr_judgement)judged, variants);
        if (counts[judged])
            text = glpr_pool_join(whole->pool, text, left ? ", " : ", and ",
                                  glpr_pool_format(whole->pool, "%s in %d",
                                                   predicate(whole, (glpr_judgement)judged),
                                                   counts[judged]));
    }
    return glpr_pool_format(whole->pool, "Of the %d variants, it %s.", variants, text);
}

/* Nothing, if both commanders have a say wherever either has. */
static const char *tell_judges(const glpr_report *whole)
{
    const char *text = "";
    for (int32_t judge = 0; judge < whole->commanders; judge++) {
        int32_t count = 0;
        for (int32_t i = 1; i < whole->run_count; i++)
            count += glpr_sole_judge(whole, whole->headline, i) == judge;
        if (count)
            text = glpr_pool_format(whole->pool, "%s Only %s has the cases to judge %s.", text,
                                    commander_phrases[judge],
                                    count == whole->run_count - 1
                                        ? "them"
                                        : glpr_pool_format(whole->pool, "%d of them", count));
    }
    return text;
}

static const char *tell_many_variants(const glpr_report *whole)
{
    const char *counts =
        glpr_pool_format(whole->pool, "In the baseline, %s. %s%s", tell_baseline(whole),
                         tell_counts(whole), tell_judges(whole));
    return glpr_pool_join(whole->pool, counts, " ",
                          glpr_pool_join(whole->pool, tell_extreme(whole, GLPR_JUDGED_HIGHER), " ",
                                         tell_extreme(whole, GLPR_JUDGED_LOWER)));
}

const char *glpr_answer(const glpr_report *whole)
{
    if (whole->run_count > 2)
        return tell_many_variants(whole);
    if (whole->run_count == 2)
        return tell_one_variant(whole);
    if (glpr_headline_in(whole, 0, 0) < 0 && glpr_headline_in(whole, 0, whole->commanders - 1) < 0)
        return glpr_pool_format(whole->pool, "These games give no figure for %s.",
                                glpr_phrase_for(whole, whole->headline));
    return tell_one_run(whole);
}
