#include "report/tables.h"

#include "report/figures.h"
#include "report/headline.h"
#include "report/runs.h"
#include "report/selection.h"

/* How much a short report holds. */
enum {
    TOP_RANKED = 7,
    LAST_RANKED = 3,
    MOST_CHANGES = 12,
    MOST_CHANGES_AFTER_RANKING = 6,
    MOST_OFFICERS = 12
};

static void add_texts(const glpr_report *whole, glpr_cell_texts *list, const char *const *texts,
                      int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        GLPR_APPEND(whole->pool, *list, texts[i]);
}

#define ADD(whole, list, ...)                                                                      \
    add_texts(whole, &(list), (const char *[]){__VA_ARGS__},                                       \
              GLPR_COUNT(((const char *[]){__VA_ARGS__})))

static void end_row(const glpr_report *whole, glpr_listing *table, bool moved)
{
    GLPR_APPEND(whole->pool, table->moved, moved);
}

static const char *by_commander(const glpr_report *whole, const char *title, int32_t commander)
{
    if (whole->commanders == 1 || !*title)
        return title;
    return glpr_pool_format(whole->pool, "%s, %s commander", title,
                            glpr_commander_name(whole, commander));
}

static const char *value_of(const glpr_report *whole, const glpr_figure *each, int32_t run,
                            int32_t commander)
{
    return glpr_value_text(whole->pool, &each->found[run][commander].row);
}

static void add_estimate(const glpr_report *whole, glpr_listing *table, const glpr_figure *each,
                         int32_t commander)
{
    const galloper_row *row = &each->found[0][commander].row;
    ADD(whole, table->cells, glpr_value_text(whole->pool, row),
        glpr_interval_text(whole->pool, row->shape, &row->estimate));
}

static void add_change(const glpr_report *whole, glpr_listing *table, const glpr_figure *each,
                       int32_t run, int32_t commander)
{
    const galloper_comparison *change = &each->found[run][commander].change;
    const galloper_shape shape = each->key.shape;
    if (!run || change->identical)
        ADD(whole, table->cells, "", "");
    else
        ADD(whole, table->cells, glpr_difference_text(whole->pool, shape, &change->difference),
            glpr_interval_text(whole->pool, shape, &change->difference));
}

static void end_with_conclusion(const glpr_report *whole, glpr_listing *table,
                                const glpr_figure *each, int32_t run)
{
    ADD(whole, table->cells, glpr_conclusion_text(whole, each, run));
    end_row(whole, table, glpr_conclusion(whole, each, run) >= GLPR_JUDGED_DEPENDS);
}

/* Tables of one side */

typedef enum layout {
    LAYOUT_ALONE,  /* one run, by one commander */
    LAYOUT_CHANGE, /* a variant and the baseline, by one commander, with the interval */
    LAYOUT_ABREAST /* those by both commanders, which leaves no room for intervals */
} layout;

typedef struct view {
    layout layout;
    int32_t run, commander;
} view;

static view view_of_variant(const glpr_report *whole, int32_t run)
{
    return (view){whole->commanders > 1 ? LAYOUT_ABREAST : LAYOUT_CHANGE, run, 0};
}

static void add_row(const glpr_report *whole, glpr_listing *table, view plan, glpr_pick item)
{
    const glpr_figure *each = item.figure;
    ADD(whole, table->cells, item.label);
    if (plan.layout == LAYOUT_ALONE) {
        add_estimate(whole, table, each, plan.commander);
        end_row(whole, table, false);
        return;
    }
    ADD(whole, table->cells, value_of(whole, each, 0, plan.commander),
        value_of(whole, each, plan.run, plan.commander));
    if (plan.layout == LAYOUT_ABREAST)
        ADD(whole, table->cells, value_of(whole, each, 0, 1), value_of(whole, each, plan.run, 1));
    else
        add_change(whole, table, each, plan.run, plan.commander);
    if (plan.layout == LAYOUT_ABREAST || whole->commanders == 1) {
        end_with_conclusion(whole, table, each, plan.run);
        return;
    }
    ADD(whole, table->cells, "");
    end_row(whole, table, false);
}

static glpr_listing begin_side(const glpr_report *whole, const char *title, int32_t side, view plan)
{
    const char *label = glpr_side_label(whole, side);
    glpr_listing table = {.title = by_commander(whole, title, plan.commander)};
    if (plan.layout == LAYOUT_ALONE) {
        table.columns = "lrn";
        ADD(whole, table.heads, label, "", "95% interval");
    } else if (plan.layout == LAYOUT_CHANGE) {
        table.columns = "lrrrnl";
        ADD(whole, table.heads, label, "base", "variant", "change", "95% interval", "");
    } else {
        table = (glpr_listing){.title = title, .columns = "lrrrrl"};
        if (*title)
            ADD(whole, table.heads, "", "", "standard", "", "planner", "");
        ADD(whole, table.heads, label, "base", "variant", "base", "variant", "");
    }
    return table;
}

/* Both sides, and then each under the other. */
static void add_stack(const glpr_report *whole, glpr_listings *tables, const char *title,
                      const glpr_selection lists[GLPR_SIDES + 1], view plan)
{
    for (int32_t i = 0; i <= GLPR_SIDES; i++) {
        const int32_t side = (GLPR_BOTH_SIDES + i) % (GLPR_SIDES + 1);
        glpr_listing table = begin_side(whole, title, side, plan);
        for (int32_t j = 0; j < lists[side].count; j++) {
            const glpr_figure *each = lists[side].items[j].figure;
            if (each->found[0]->row.measure || each->found[plan.run]->row.measure)
                add_row(whole, &table, plan, lists[side].items[j]);
        }
        if (table.cells.count) {
            GLPR_APPEND(whole->pool, *tables, table);
            title = "";
        }
    }
}

static const char *title_of_changes(const glpr_report *whole, int32_t run)
{
    return glpr_pool_format(whole->pool, "What %s changes", glpr_run_label(whole, run));
}

/* The headline, with each side's under it, and then the figures that moved most. */
static glpr_listing chief_changes(const glpr_report *whole, int32_t run)
{
    const int32_t most = whole->run_count > 2 ? MOST_CHANGES_AFTER_RANKING : MOST_CHANGES;
    const int32_t side = whole->headline->key.side;
    const view plan = view_of_variant(whole, run);
    const glpr_selection list = glpr_select_changes(whole, side, run, false);
    glpr_listing table = begin_side(whole, title_of_changes(whole, run), side, plan);
    for (int32_t i = 0; i < list.count && i < most; i++) {
        add_row(whole, &table, plan, list.items[i]);
        for (int32_t each = 0; list.items[i].figure == whole->headline && each < GLPR_SIDES;
             each++) {
            const glpr_pick own = {
                glpr_pool_format(whole->pool, "  for %s", glpr_side_label(whole, each)),
                glpr_figure_of_side(whole, whole->headline, each)};
            if (own.figure && each != side)
                add_row(whole, &table, plan, own);
        }
    }
    return table;
}

static void add_all_changes(const glpr_report *whole, glpr_listings *tables, view plan)
{
    glpr_selection lists[GLPR_SIDES + 1];
    for (int32_t side = 0; side <= GLPR_SIDES; side++)
        lists[side] = glpr_select_changes(whole, side, plan.run, true);
    add_stack(whole, tables, title_of_changes(whole, plan.run), lists, plan);
}

static void add_pieces(const glpr_report *whole, glpr_listings *tables, view plan)
{
    const char *label = plan.run ? glpr_run_label(whole, plan.run) : "";
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        const glpr_selection lists[GLPR_SIDES + 1] = {glpr_select_pieces(whole, part, 0),
                                                      glpr_select_pieces(whole, part, 1)};
        add_stack(whole, tables, glpr_pool_join(whole->pool, part->about->title, ": ", label),
                  lists, plan);
    }
}

/* Tables of one run */

static glpr_listing averages(const glpr_report *whole, int32_t commander, bool full)
{
    const glpr_selection lists[GLPR_SIDES] = {glpr_select_side(whole, 0, 0, full),
                                              glpr_select_side(whole, 1, 0, full)};
    glpr_listing table = {.title = by_commander(whole, "Averages", commander), .columns = "lrnrn"};
    ADD(whole, table.heads, "", glpr_side_label(whole, 0), "95% interval",
        glpr_side_label(whole, 1), "95% interval");
    for (int32_t i = 0; i < lists[0].count && i < lists[1].count; i++) {
        ADD(whole, table.cells, lists[0].items[i].label);
        for (int32_t side = 0; side < GLPR_SIDES; side++)
            add_estimate(whole, &table, lists[side].items[i].figure, commander);
        end_row(whole, &table, false);
    }
    return table;
}

/* A line for each officer, if there are few and the system has these measures of them. */
static void add_officers(const glpr_report *whole, glpr_listings *tables, int32_t commander)
{
    static const struct {
        galloper_measure measure;
        galloper_shape shape;
        const char *head;
    } columns[] = {
        {GALLOPER_MEASURE_OBEDIENCE, GALLOPER_SHAPE_MEAN, "turns to obey"},
        {GALLOPER_MEASURE_MISREAD, GALLOPER_SHAPE_SHARE, "misread"},
        {GALLOPER_MEASURE_PIPS, GALLOPER_SHAPE_MEAN, "pips"},
        {GALLOPER_MEASURE_NEEDED, GALLOPER_SHAPE_MEAN, "needed"},
        {GALLOPER_MEASURE_SHORT, GALLOPER_SHAPE_SHARE, "short"},
    };
    const glpr_chapter *parts[GLPR_COUNT(columns)];
    glpr_listing table = {.title = by_commander(whole, "Officers", commander),
                          .columns = "llrrrrr"};
    ADD(whole, table.heads, "", "");
    for (int32_t i = 0; i < GLPR_COUNT(columns); i++) {
        parts[i] = glpr_chapter_of(whole, columns[i].measure, columns[i].shape);
        if (!parts[i] || !glpr_within(parts[i]->pieces.count, 1, MOST_OFFICERS))
            return;
        ADD(whole, table.heads, columns[i].head);
    }
    for (int32_t officer = 0; officer < parts[0]->pieces.count; officer++) {
        const galloper_row *key = &parts[0]->pieces.items[officer].figures->key;
        ADD(whole, table.cells, glpr_side_label(whole, key->side),
            glpr_piece_label(whole, key->piece));
        for (int32_t i = 0; i < GLPR_COUNT(columns); i++)
            ADD(whole, table.cells,
                value_of(whole, parts[i]->pieces.items[officer].figures, 0, commander));
        end_row(whole, &table, false);
    }
    GLPR_APPEND(whole->pool, *tables, table);
}

static void add_one_run(const glpr_report *whole, glpr_listings *tables, bool full)
{
    for (int32_t commander = 0; commander < whole->commanders; commander++) {
        const glpr_listing table = averages(whole, commander, full);
        GLPR_APPEND(whole->pool, *tables, table);
        if (!full) {
            add_officers(whole, tables, commander);
            continue;
        }
        const view plan = {LAYOUT_ALONE, 0, commander};
        const glpr_selection joint[GLPR_SIDES + 1] = {
            [GLPR_BOTH_SIDES] = glpr_select_side(whole, GLPR_BOTH_SIDES, 0, true)};
        add_stack(whole, tables, "Together", joint, plan);
        add_pieces(whole, tables, plan);
    }
}

/* The ranking */

/* A long one keeps its two ends and the baseline. The gaps show in the places. */
static bool is_shown(const glpr_report *whole, int32_t place, bool full)
{
    return full || whole->run_count <= TOP_RANKED + 2 + LAST_RANKED || place < TOP_RANKED ||
           place >= whole->run_count - LAST_RANKED || whole->ranking[place] == 0;
}

static glpr_listing ranking(const glpr_report *whole, bool full)
{
    const bool both = whole->commanders > 1;
    glpr_listing table = {.columns = both ? "rlrrl" : "rlrrnl"};
    if (both)
        ADD(whole, table.heads, "", "", "standard", "planner", "");
    else
        ADD(whole, table.heads, "", "", "value", "change", "95% interval", "");
    for (int32_t place = 0; place < whole->run_count; place++) {
        const int32_t run = whole->ranking[place];
        if (!is_shown(whole, place, full))
            continue;
        ADD(whole, table.cells, glpr_pool_format(whole->pool, "%d", place + 1),
            glpr_run_label(whole, run), value_of(whole, whole->headline, run, 0));
        if (both)
            ADD(whole, table.cells, value_of(whole, whole->headline, run, 1));
        else
            add_change(whole, &table, whole->headline, run, 0);
        end_with_conclusion(whole, &table, whole->headline, run);
    }
    const char *part =
        table.moved.count < whole->run_count
            ? glpr_pool_format(whole->pool, " (%d of %d)", table.moved.count, whole->run_count)
            : "";
    table.title = glpr_pool_format(whole->pool, "Ranked by %s%s",
                                   glpr_phrase_for(whole, whole->headline), part);
    return table;
}

glpr_listings glpr_tables_of(const glpr_report *whole, bool full)
{
    glpr_listings tables = {0};
    if (whole->run_count == 1)
        add_one_run(whole, &tables, full);
    if (whole->run_count > 2) {
        const glpr_listing table = ranking(whole, full);
        GLPR_APPEND(whole->pool, tables, table);
    }
    if (whole->run_count > 1 && !full) {
        const glpr_listing table = chief_changes(whole, glpr_most_moved(whole, whole->headline));
        GLPR_APPEND(whole->pool, tables, table);
    }
    for (int32_t run = 1; full && run < whole->run_count; run++) {
        const view plan = view_of_variant(whole, run);
        add_all_changes(whole, &tables, plan);
        for (int32_t i = 0; plan.layout == LAYOUT_ABREAST && i < whole->commanders; i++)
            add_all_changes(whole, &tables, (view){LAYOUT_CHANGE, run, i});
        add_pieces(whole, &tables, plan);
    }
    return tables;
}
