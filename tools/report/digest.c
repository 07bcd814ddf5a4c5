#include "report/digest.h"

enum {
    OPENING_TURNS = 5
};

static void add(digest *list, const char *label, const figure *each)
{
    list->entries = resize(list->entries, (size_t)list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = (entry){label, each};
}

/* A caveat says nothing if the thing came in every game. */
static bool says_nothing(const report *whole, const section *part, const series *all, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; all[i].count && j < whole->run_count; j++) {
            const galloper_row *row = &all[i].figures->cells[j].row;
            if (row->numerator != row->denominator)
                return false;
        }
    }
    return part->about.prominence == PROMINENCE_CAVEAT;
}

digest digest_side(const report *whole, int32_t side, bool with_details)
{
    digest list = {0};
    for (int32_t i = 0; i < whole->section_count; i++) {
        const section *part = &whole->sections[i];
        const series *own = &part->sides[side];
        if (!own->count || says_nothing(whole, part, part->sides, SIDES) ||
            (part->about.prominence == PROMINENCE_DETAIL && !with_details))
            continue;
        if (!part->about.bins)
            add(&list, part->about.title, own->figures);
        else if (part->about.measure == GALLOPER_MEASURE_ACTING)
            for (int32_t turn = 0; turn < own->count && turn < OPENING_TURNS; turn++)
                add(&list,
                    text_format("Brigades acting, turn %s", bin_text(whole, &own->figures[turn])),
                    &own->figures[turn]);
    }
    return list;
}

digest digest_pieces(const report *whole, const section *part, int32_t side)
{
    digest list = {0};
    if (part->about.bins || says_nothing(whole, part, part->pieces, part->piece_count))
        return list;
    for (int32_t i = 0; i < part->piece_count; i++) {
        const figure *each = part->pieces[i].figures;
        if (each->key.side == side)
            add(&list, piece_text(whole, each->key.piece, "name"), each);
    }
    return list;
}

static void extent_hold(extent *range, const galloper_row *row, const galloper_estimate *estimate)
{
    const int32_t bin = row->bin;
    const bool has_interval = estimate->known == GALLOPER_KNOWN_INTERVAL;
    const double low = has_interval ? estimate->low : estimate->value;
    const double high = has_interval ? estimate->high : estimate->value;
    range->first = bin < range->first ? bin : range->first;
    range->last = bin > range->last ? bin : range->last;
    range->is_open |= row->last;
    range->lowest = low < range->lowest ? low : range->lowest;
    range->highest = high > range->highest ? high : range->highest;
}

void extent_add(extent *range, const report *whole, const series *data, bool of_differences)
{
    for (int32_t i = 0; i < data->count; i++) {
        for (int32_t j = 0; j < whole->run_count; j++) {
            const cell *each = &data->figures[i].cells[j];
            const galloper_estimate *shown =
                of_differences ? &each->difference : &each->row.estimate;
            if (shown->known && (each->row.numerator || is_by_turn(each->row.shape)))
                extent_hold(range, &each->row, shown);
        }
    }
}

extent extent_of_sides(const report *whole, const section *part, bool of_differences)
{
    extent range = NO_EXTENT;
    for (int32_t side = 0; side < SIDES; side++)
        extent_add(&range, whole, &part->sides[side], of_differences);
    return range;
}

double round_step(double least)
{
    static const double multiples[] = {1, 2, 5};
    for (int64_t thousandths = 1;; thousandths *= 10)
        for (int32_t i = 0; i < COUNT(multiples); i++)
            if (multiples[i] * (double)thousandths / 1000 >= least)
                return multiples[i] * (double)thousandths / 1000;
}

const char *bin_text(const report *whole, const figure *each)
{
    bool holds_higher = false;
    for (int32_t i = 0; i < whole->run_count; i++)
        holds_higher |= each->cells[i].row.last;
    return text_format("%d%s", each->key.bin, holds_higher ? "+" : "");
}

const char *run_role(const report *whole, int32_t run_index)
{
    if (whole->run_count == 1)
        return "Rules";
    return run_index ? "Variant" : "Baseline";
}

const char *verdict_text(verdict judged)
{
    static const char *const texts[] = {"", "too few cases", "within noise", "higher", "lower"};
    return texts[judged];
}
