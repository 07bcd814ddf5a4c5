#include "report/answer.h"

#include <stdlib.h>

enum {
    OTHER_CHANGES = 2
};

static const char *in_lower_case(const char *title)
{
    return text_format("%c%s", *title >= 'A' && *title <= 'Z' ? *title - 'A' + 'a' : *title,
                       title + 1);
}

const char *headline_phrase(const report *whole)
{
    const galloper_row *key = &whole->headline->key;
    const char *phrase = text_format("the figure for %s", in_lower_case(topic_of(key).title));
    if (key->measure == GALLOPER_MEASURE_ACTING)
        phrase = "the share of brigades acting";
    if (key->measure == GALLOPER_MEASURE_OBEDIENCE)
        phrase = "the number of turns to obey an order";
    return key->side == BOTH_SIDES ? phrase
                                   : text_format("%s (%s)", phrase, side_label(whole, key->side));
}

/* No figure is below 0, so one with no cases comes last. */
static double headline_of(const report *whole, int32_t run_index, int32_t commander)
{
    const galloper_estimate *estimate = &whole->headline->cells[run_index][commander].row.estimate;
    return estimate->known ? estimate->value : -1;
}

/* By the sum for the commanders from `first` to `last`. Ties keep their order. */
static const int32_t *ranking_by(const report *whole, int32_t first, int32_t last)
{
    int32_t *order = pooled_array((size_t)whole->run_count, sizeof *order);
    double scores[MOST_RUNS];
    for (int32_t i = 0; i < whole->run_count; i++) {
        scores[i] = headline_of(whole, i, first) + headline_of(whole, i, last);
        int32_t place = i;
        for (; place > 0 && scores[order[place - 1]] < scores[i]; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    return order;
}

const int32_t *ranking(const report *whole)
{
    return ranking_by(whole, 0, whole->commanders - 1);
}

/* Joins what holds for each commander, saying whose it is if there are two. */
static const char *add_for(const report *whole, int32_t commander, const char *so_far,
                           const char *text)
{
    if (whole->commanders == 1)
        return text;
    return text_join(so_far, " or ",
                     text_format("%s (%s)", text, commander_name(whole, commander)));
}

static const char *value_by(const figure *each, int32_t run_index, int32_t commander)
{
    const galloper_estimate *estimate = &each->cells[run_index][commander].row.estimate;
    return estimate->known ? value_text(each->key.shape, estimate) : "no cases";
}

static const char *values_of(const report *whole, const figure *each, int32_t run_index)
{
    const char *text = "";
    for (int32_t i = 0; i < whole->commanders; i++)
        text = add_for(whole, i, text, value_by(each, run_index, i));
    return text;
}

static const figure *joint_figure(const report *whole, galloper_measure measure,
                                  galloper_shape shape)
{
    const section *part = report_section(whole, measure, shape);
    return part ? part->sides[BOTH_SIDES].figures : NULL;
}

static const figure *headline_for(const report *whole, int32_t side)
{
    const galloper_row *key = &whole->headline->key;
    return report_section(whole, key->measure, key->shape)->sides[side].figures;
}

static const char *tell_one_run(const report *whole)
{
    const char *text = text_format("In these games %s is %s.", headline_phrase(whole),
                                   values_of(whole, whole->headline, 0));
    const char *sides = "";
    for (int32_t side = 0; side < SIDES; side++)
        if (side != whole->headline->key.side)
            sides =
                text_join(sides, ", and ",
                          text_format("%s for %s", values_of(whole, headline_for(whole, side), 0),
                                      side_label(whole, side)));
    text = text_format("%s It is %s.", text, sides);

    const section *acted =
        report_section(whole, GALLOPER_MEASURE_ACTED, GALLOPER_SHAPE_SHARE_BY_TURN);
    const figure *misread = joint_figure(whole, GALLOPER_MEASURE_MISREAD, GALLOPER_SHAPE_SHARE);
    if (acted) {
        const series *turns = &acted->sides[BOTH_SIDES];
        const int32_t turn = turns->count < EARLY_TURN ? turns->count : EARLY_TURN;
        return text_format("%s By turn %d, %s of those on the field have acted.", text, turn,
                           values_of(whole, &turns->figures[turn - 1], 0));
    }
    if (misread && misread->cells[0]->row.estimate.known)
        return text_format("%s Officers misread %s of their orders.", text,
                           values_of(whole, misread, 0));
    return text;
}

/* What follows "it". */
static const char *predicate(verdict judged)
{
    switch (judged) {
    case VERDICT_NONE:
        return "cannot be compared";
    case VERDICT_UNKNOWN:
        return "has too few cases to judge";
    case VERDICT_DEPENDS:
        return verdict_text(judged);
    default:
        return text_format("is %s", verdict_text(judged));
    }
}

static const char *tell_headline(const report *whole)
{
    const figure *each = whole->headline;
    const verdict judged = conclusion(whole, each, 1);
    const char *moves = "";
    for (int32_t i = 0; judged && i < whole->commanders; i++) {
        const char *before = value_by(each, 0, i);
        const bool stays = each->cells[1][i].change.identical ||
                           (headline_of(whole, 0, i) < 0 && headline_of(whole, 1, i) < 0);
        moves =
            add_for(whole, i, moves,
                    stays ? before : text_format("from %s to %s", before, value_by(each, 1, i)));
    }
    if (judged == VERDICT_DEPENDS)
        return text_format("What %s does to %s depends on play: %s.", whole->runs[1].label,
                           headline_phrase(whole), moves);
    return text_format("Under %s, %s %s.", whole->runs[1].label, headline_phrase(whole),
                       text_join(predicate(judged),
                                 judged >= VERDICT_HIGHER && whole->commanders > 1
                                     ? " under both commanders: "
                                     : ": ",
                                 moves));
}

/* Nothing, if each side fares as the headline does. */
static const char *tell_sides(const report *whole)
{
    const verdict verdicts[] = {conclusion(whole, headline_for(whole, 0), 1),
                                conclusion(whole, headline_for(whole, 1), 1)};
    if (verdicts[0] == verdicts[1] && verdicts[0] == conclusion(whole, whole->headline, 1))
        return "";
    return text_format("For %s it %s, and for %s it %s.", side_label(whole, 0),
                       predicate(verdicts[0]), side_label(whole, 1), predicate(verdicts[1]));
}

static const char *tell_other_changes(const report *whole)
{
    const char *changes = "";
    galloper_measure told = whole->headline->key.measure;
    int32_t count = 0;
    bool any_depends = false;
    for (int32_t side = BOTH_SIDES; side >= 0; side--) {
        const digest list = digest_changes(whole, side, 1, true);
        for (int32_t i = 0; i < list.count && count < OTHER_CHANGES; i++) {
            const figure *each = list.entries[i].figure;
            const verdict judged = conclusion(whole, each, 1);
            if (each->key.measure == told || each->key.measure == whole->headline->key.measure)
                continue;
            any_depends |= judged == VERDICT_DEPENDS;
            if (judged < VERDICT_HIGHER)
                continue;
            changes = text_join(
                changes, " and ",
                text_format(
                    "\"%s\" (%s%s)", in_lower_case(list.entries[i].label), verdict_text(judged),
                    side == BOTH_SIDES ? "" : text_format(" for %s", side_label(whole, side))));
            told = each->key.measure;
            count++;
        }
        free(list.entries);
    }
    if (count)
        return text_format("The largest other %s in %s.", count > 1 ? "changes are" : "change is",
                           changes);
    return any_depends ? "Any other change depends on play." : "No other measure is seen to move.";
}

static const char *tell_one_variant(const report *whole)
{
    bool is_identical = conclusion(whole, whole->headline, 1) == VERDICT_IDENTICAL;
    for (int32_t i = 0; i < whole->figure_count; i++)
        is_identical &= conclusion(whole, &whole->figures[i], 1) <= VERDICT_IDENTICAL;
    if (is_identical)
        return text_format("%s So is every other figure: the change did nothing in these games.",
                           tell_headline(whole));
    return text_format("%s %s", text_join(tell_headline(whole), " ", tell_sides(whole)),
                       tell_other_changes(whole));
}

static const char *tell_many_variants(const report *whole)
{
    int32_t counts[VERDICT_LOWER + 1] = {0};
    for (int32_t i = 1; i < whole->run_count; i++)
        counts[conclusion(whole, whole->headline, i)]++;
    const char *tally = "";
    for (int32_t judged = VERDICT_LOWER, left = whole->run_count - 1; left; judged--) {
        left -= counts[judged];
        if (counts[judged])
            tally = text_join(tally, left ? ", " : ", and ",
                              text_format("%s in %d", predicate((verdict)judged), counts[judged]));
    }
    const int32_t last = whole->commanders - 1;
    int32_t best[] = {*ranking_by(whole, 0, 0), *ranking_by(whole, last, last)};
    /* A commander who gives no cases has no say. */
    if (headline_of(whole, best[0], 0) < 0)
        best[0] = best[1];
    if (headline_of(whole, best[1], last) < 0)
        best[1] = best[0];
    const char *top = text_format("It is greatest with %s, at %s.", whole->runs[best[0]].label,
                                  values_of(whole, whole->headline, best[0]));
    if (best[0] != best[1])
        top = text_format(
            "It is greatest with %s for the standard commander, and with %s for the planner.",
            whole->runs[best[0]].label, whole->runs[best[1]].label);
    return text_format("In the baseline, %s is %s. Of the %d variants, it %s. %s",
                       headline_phrase(whole), values_of(whole, whole->headline, 0),
                       whole->run_count - 1, tally, top);
}

const char *report_answer(const report *whole)
{
    if (whole->run_count > 2)
        return tell_many_variants(whole);
    if (whole->run_count == 2)
        return tell_one_variant(whole);
    if (!whole->headline->cells[0]->row.estimate.known)
        return text_format("These games give no figure for %s.", headline_phrase(whole));
    return tell_one_run(whole);
}
