/* A report as one page that needs no other file, and runs no script. */
#include "report/answer.h"
#include "report/charts.h"
#include "report/figures.h"
#include "report/forms.h"
#include "report/headline.h"
#include "report/heat.h"
#include "report/plot.h"
#include "report/runs.h"
#include "report/selection.h"
#include "report/warnings.h"

static const char style_sheet[] =
    ":root { color-scheme: light dark; --paper: #fbfaf7; --card: #fff; --ink: #1f2328;\n"
    "  --faint: #636b75; --rule: #e2dfd8; --baseline: #4b5563 }\n"
    "@media (prefers-color-scheme: dark) { :root { --paper: #15171b; --card: #1e2127;\n"
    "  --ink: #e8e6e1; --faint: #9aa2ad; --rule: #343942; --baseline: #b6bdc8 } }\n"
    "* { box-sizing: border-box }\n"
    "body { margin: 0 auto; max-width: 48rem; padding: 1.5rem .75rem; background: var(--paper);\n"
    "  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word }\n"
    "h1, h2 { font-family: Georgia, serif; font-weight: normal; line-height: 1.2 }\n"
    "h1 { font-size: 1.7rem; margin: 0 } h2 { font-size: 1.3rem; margin: 2rem 0 .4rem }\n"
    "h3 { font-size: .85rem; margin: 0 0 .2rem } h3::first-letter { text-transform: uppercase }\n"
    "p { margin: .4rem 0 } .answer { margin: .8rem 0; font-size: 1.1rem }\n"
    ".caption { margin: 1.1rem 0 .3rem; font-weight: 600 }\n"
    "small, footer, .faint { color: var(--faint) } footer { margin-top: 2rem; font-size: .85rem }\n"
    "summary { margin-top: .8rem; color: var(--faint); cursor: pointer }\n"
    ".warning { padding: .5rem .8rem; border-left: 4px solid #d55e00; background: #d55e0022 }\n"
    ".legend { display: inline-block; max-width: 95%; margin-right: 1rem; font-size: .85rem }\n"
    ".key { display: inline-block; width: .7em; height: .7em; margin-right: .4em;\n"
    "  border-radius: 2px; background: currentColor }\n"
    ".pair { display: grid; column-gap: .5rem;\n"
    "  grid-template-columns: repeat(auto-fit, minmax(max(15rem, 40%), 1fr)) }\n"
    ".card { margin-top: .5rem; padding: .5rem .6rem; border: 1px solid var(--rule);\n"
    "  border-radius: 8px; background: var(--card); overflow-x: auto; break-inside: avoid }\n"
    "table { width: 100%; border-collapse: collapse; font-size: 13px;\n"
    "  font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .15rem .3rem; text-align: left; font-weight: normal }\n"
    "td { white-space: nowrap } thead th { color: var(--faint); font-size: 12px }\n"
    "tbody th { min-width: 7rem; overflow-wrap: anywhere }\n"
    "tbody tr { border-top: 1px solid var(--rule) } .number { text-align: right }\n"
    "tbody tr.further { border-top: 0 } [rowspan] { vertical-align: top }\n"
    "td[rowspan] { white-space: normal }\n"
    ".higher, .lower, .depends { font-weight: 600 } .depends { font-style: italic }\n"
    ".noise, .unknown, .identical { color: var(--faint) }\n"
    ".heat th, .heat td { min-width: 0; text-align: center; vertical-align: middle }\n"
    ".heat small { color: inherit } .origin { outline: 2px solid; outline-offset: -2px }\n"
    "svg { display: block; width: 100% } svg text { fill: var(--faint); font-size: 11px }\n"
    ".sketch { width: 120px; border-bottom: 1px solid var(--rule) }\n"
    ".grid { stroke: var(--rule) } .zero { stroke: var(--faint) } .whisker { stroke: var(--ink) }\n"
    "polyline { fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linejoin: round }\n"
    ".compared .baseline polyline { stroke-width: 4; opacity: .55 }\n"
    "circle { fill: currentColor; stroke: transparent; stroke-width: 9 }\n"
    "rect, .arrival { fill: currentColor; opacity: .75 } .band { fill: currentColor; opacity: .22 "
    "}\n"
    ".baseline { color: var(--baseline) } .alone .baseline { color: #1f7fc4 }\n"
    ".variant { color: #d55e00 }\n";

static void put_head(glpr_text *out, const glpr_report *whole, bool is_brief)
{
    glpr_put_format(out,
                    "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
                    "<meta name='viewport' content='width=device-width, initial-scale=1'/>\n"
                    "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body class='%s'>\n",
                    glpr_escaped(whole->pool, glpr_report_title(whole)), style_sheet,
                    whole->run_count > 1 ? "compared" : "alone");
    glpr_put_format(out, "<h1>%s</h1>\n<p class='answer'>%s</p>\n<p class='faint'>%s",
                    glpr_escaped(whole->pool, glpr_report_title(whole)),
                    glpr_escaped(whole->pool, glpr_answer(whole)),
                    glpr_escaped(whole->pool, glpr_method(whole)));
    for (int32_t i = 0; i < (is_brief ? 1 : whole->run_count); i++)
        glpr_put_format(out, "<br/>\n%s", glpr_escaped(whole->pool, glpr_run_line(whole, i)));
    glpr_put(out, "</p>\n");
    const glpr_warnings warnings = glpr_warnings_of(whole);
    for (int32_t i = 0; i < warnings.count; i++)
        glpr_put_format(out, "<p class='warning'>Warning: %s.</p>\n",
                        glpr_escaped(whole->pool, warnings.items[i]));
}

static void put_legend(glpr_text *out, const glpr_report *whole, const glpr_chart *shown)
{
    bool marks = false;
    for (int32_t turn = 1; glpr_is_by_turn(shown->part->about->shape) && turn <= shown->range.last;
         turn++)
        marks |= glpr_has_arrivals(whole, 0, GLPR_BOTH_SIDES, turn) ||
                 glpr_has_arrivals(whole, shown->run, GLPR_BOTH_SIDES, turn);
    for (int32_t i = 0; shown->run && !shown->of_differences && i < 2; i++)
        glpr_put_format(out, "<span class='legend'><span class='key %s'></span>%s</span>\n",
                        i ? "variant" : "baseline",
                        glpr_escaped(whole->pool, glpr_run_label(whole, i ? shown->run : 0)));
    if (marks)
        glpr_put(out, "<span class='legend'>▲ brigades arrive</span>\n");
}

/* Every variant has charts of its own, all on one scale, so that no two lines need telling apart.
 */
static void put_chart_set(glpr_text *out, const glpr_report *whole, glpr_chart wanted,
                          const char *caption)
{
    wanted.range = glpr_span_of_sides(whole, wanted.part, wanted.of_differences);
    if (wanted.range.last < wanted.range.first)
        return;
    glpr_put_format(out, "<p class='caption'>%s</p>\n", glpr_escaped(whole->pool, caption));
    put_legend(out, whole, &wanted);
    glpr_put(out, "<div class='pair'>\n");
    for (int32_t i = 0; i < GLPR_SIDES * whole->commanders; i++) {
        wanted.side = i % GLPR_SIDES;
        wanted.commander = i / GLPR_SIDES;
        if (!glpr_has_cases(wanted.part, 0, wanted.commander) &&
            !glpr_has_cases(wanted.part, wanted.run, wanted.commander))
            continue;
        glpr_put_format(
            out, "<div class='card'>\n<h3>%s</h3>\n",
            glpr_escaped(whole->pool,
                         glpr_pool_join(whole->pool, glpr_side_label(whole, wanted.side), ", ",
                                        whole->commanders > 1
                                            ? glpr_commander_name(whole, wanted.commander)
                                            : "")));
        glpr_put_chart(out, whole, &wanted);
        glpr_put(out, "</div>\n");
    }
    glpr_put(out, "</div>\n");
}

static void put_charts(glpr_text *out, const glpr_report *whole, int32_t run, bool main_ones)
{
    for (int32_t i = 0; i < whole->chapters.count; i++) {
        const glpr_chapter *part = &whole->chapters.items[i];
        const bool is_main = part == glpr_main_chart(whole);
        if (part->about->bins && is_main == main_ones)
            put_chart_set(out, whole, (glpr_chart){.part = part, .run = run}, part->about->title);
        if (is_main && !main_ones && run && glpr_is_by_turn(part->about->shape))
            put_chart_set(out, whole,
                          (glpr_chart){.part = part, .run = run, .of_differences = true},
                          glpr_pool_format(
                              whole->pool, "%s: the change%s", part->about->title,
                              glpr_is_share(part->about->shape) ? ", in percentage points" : ""));
    }
}

static void put_value(glpr_text *out, const glpr_report *whole, const glpr_figure *each,
                      int32_t run, int32_t commander)
{
    const galloper_row *row = &each->found[run][commander].row;
    glpr_put_format(out, "<td class='number' title='%s'>%s</td>",
                    glpr_interval_text(whole->pool, row->shape, &row->estimate),
                    glpr_value_text(whole->pool, row));
}

static void put_interval(glpr_text *out, const glpr_report *whole, const glpr_figure *each,
                         const galloper_estimate *estimate)
{
    glpr_put_format(out, "<td><small>%s</small></td>",
                    glpr_interval_text(whole->pool, each->key.shape, estimate));
}

/* A figure has a row for each commander, which this begins. */
static void open_row(glpr_text *out, const glpr_report *whole, const char *label, int32_t commander)
{
    if (commander)
        glpr_put(out, "<tr class='further'>");
    else
        glpr_put_format(out, "<tr><th scope='row' rowspan='%d'>%s</th>", whole->commanders,
                        glpr_escaped(whole->pool, label));
    if (whole->commanders > 1)
        glpr_put_format(out, "<td><small>%s</small></td>", glpr_commander_name(whole, commander));
}

static void put_change(glpr_text *out, const glpr_report *whole, const glpr_figure *each,
                       int32_t run, int32_t commander)
{
    const galloper_comparison *change = &each->found[run][commander].change;
    const glpr_judgement judged = glpr_conclusion(whole, each, run);
    if (change->identical || !run) {
        glpr_put_format(out, "<td></td><td><small>%s</small></td>",
                        run && judged != GLPR_JUDGED_IDENTICAL ? "identical" : "");
    } else {
        glpr_put_format(out, "<td class='number'>%s</td>",
                        glpr_difference_text(whole->pool, each->key.shape, &change->difference));
        put_interval(out, whole, each, &change->difference);
    }
    if (!commander)
        glpr_put_format(out, "<td class='%s' rowspan='%d'>%s</td>",
                        judged ? glpr_judgement_name(judged) : "unknown", whole->commanders,
                        glpr_conclusion_text(whole, each, run));
}

static void open_table(glpr_text *out, const glpr_report *whole, const char *title,
                       const char *heads)
{
    glpr_put_format(out,
                    "<div class='card'>\n<table>\n<thead><tr><th "
                    "colspan='%d'><strong>%s</strong></th>%s</tr></thead>\n<tbody>\n",
                    whole->commanders, glpr_escaped(whole->pool, title), heads);
}

static const char table_end[] = "</tbody>\n</table>\n</div>\n";
static const char change_heads[] = "<th class='number'>change</th><th>95% interval</th><td></td>";

static void put_changes(glpr_text *out, const glpr_report *whole, int32_t side, glpr_selection list,
                        int32_t run)
{
    open_table(out, whole, glpr_side_label(whole, side),
               glpr_pool_format(whole->pool,
                                "<th class='number'>base</th><th class='number'>variant</th>%s",
                                change_heads));
    for (int32_t i = 0; i < list.count * whole->commanders; i++) {
        const glpr_pick *item = &list.items[i / whole->commanders];
        const int32_t commander = i % whole->commanders;
        open_row(out, whole, item->label, commander);
        put_value(out, whole, item->figure, 0, commander);
        put_value(out, whole, item->figure, run, commander);
        put_change(out, whole, item->figure, run, commander);
        glpr_put(out, "</tr>\n");
    }
    glpr_put(out, table_end);
}

/* `spread` has the distributions to sketch beside its pieces, or is NULL. */
static void put_averages(glpr_text *out, const glpr_report *whole, int32_t side,
                         glpr_selection list, const glpr_chapter *spread)
{
    glpr_span range = GLPR_NO_SPAN;
    for (int32_t i = 0; spread && i < spread->pieces.count; i++)
        glpr_span_add(&range, whole, &spread->pieces.items[i], false);
    const bool sketches = spread && range.first <= range.last;
    open_table(out, whole, glpr_side_label(whole, side),
               glpr_pool_format(whole->pool,
                                "<th class='number'>average</th><th>95%% interval</th>%s",
                                sketches ? glpr_pool_format(whole->pool, "<th>%s %d to %d%s</th>",
                                                            spread->about->bins, range.first,
                                                            range.last, range.is_open ? "+" : "")
                                         : ""));
    for (int32_t i = 0, at = 0; i < list.count * whole->commanders; i++) {
        const glpr_pick *item = &list.items[i / whole->commanders];
        const int32_t commander = i % whole->commanders;
        open_row(out, whole, item->label, commander);
        put_value(out, whole, item->figure, 0, commander);
        put_interval(out, whole, item->figure, &item->figure->found[0][commander].row.estimate);
        if (sketches) {
            while (at + 1 < spread->pieces.count &&
                   spread->pieces.items[at].figures->key.piece != item->figure->key.piece)
                at++;
            glpr_put(out, "<td>");
            glpr_put_sketch(out, whole, &spread->pieces.items[at], commander, range);
            glpr_put(out, "</td>");
        }
        glpr_put(out, "</tr>\n");
    }
    glpr_put(out, table_end);
}

static void put_side(glpr_text *out, const glpr_report *whole, int32_t side, int32_t run, bool full)
{
    const glpr_selection list =
        (run ? glpr_select_changes : glpr_select_side)(whole, side, run, full);
    if (list.count && run)
        put_changes(out, whole, side, list, run);
    else if (list.count)
        put_averages(out, whole, side, list, NULL);
}

static void put_pieces(glpr_text *out, const glpr_report *whole, const glpr_chapter *part,
                       int32_t run)
{
    const glpr_chapter *spread =
        part->about->shape == GALLOPER_SHAPE_MEAN
            ? glpr_chapter_of(whole, part->about->measure, GALLOPER_SHAPE_DISTRIBUTION)
            : NULL;
    for (int32_t side = 0, shown = 0; side < GLPR_SIDES; side++) {
        const glpr_selection list = glpr_select_pieces(whole, part, side);
        if (!list.count)
            continue;
        if (!shown++)
            glpr_put_format(out, "<p class='caption'>%s, by piece</p>\n",
                            glpr_escaped(whole->pool, part->about->title));
        if (run)
            put_changes(out, whole, side, list, run);
        else
            put_averages(out, whole, side, list, spread);
    }
}

/* A variant against the baseline, or with run 0 the baseline alone. */
static void put_run(glpr_text *out, const glpr_report *whole, int32_t run, bool full)
{
    if (run)
        glpr_put_format(out, "<h2>What %s changes</h2>\n",
                        glpr_escaped(whole->pool, glpr_run_label(whole, run)));
    put_charts(out, whole, run, true);
    if (whole->run_count <= 2 && !full)
        put_side(out, whole, GLPR_BOTH_SIDES, run, false);
    glpr_put_format(out, "<details%s><summary>Every measure, by side and by piece</summary>\n",
                    full ? " open='open'" : "");
    put_side(out, whole, GLPR_BOTH_SIDES, run, true);
    for (int32_t side = 0; side < GLPR_SIDES; side++)
        put_side(out, whole, side, run, true);
    put_charts(out, whole, run, false);
    for (int32_t i = 0; i < whole->chapters.count; i++)
        put_pieces(out, whole, &whole->chapters.items[i], run);
    glpr_put(out, "</details>\n");
}

static void put_ranking(glpr_text *out, const glpr_report *whole)
{
    const int32_t *order = whole->ranking;
    glpr_put_format(out, "<h2>Ranked by %s</h2>\n",
                    glpr_escaped(whole->pool, glpr_phrase_for(whole, whole->headline)));
    open_table(out, whole, "",
               glpr_pool_format(whole->pool, "<th class='number'>value</th>%s", change_heads));
    for (int32_t i = 0; i < whole->run_count * whole->commanders; i++) {
        const int32_t place = i / whole->commanders;
        const int32_t commander = i % whole->commanders;
        open_row(
            out, whole,
            glpr_pool_format(whole->pool, "%d. %s", place + 1, glpr_run_label(whole, order[place])),
            commander);
        put_value(out, whole, whole->headline, order[place], commander);
        put_change(out, whole, whole->headline, order[place], commander);
        glpr_put(out, "</tr>\n");
    }
    glpr_put(out, table_end);
}

void glpr_put_html(glpr_text *out, const glpr_report *whole, bool full)
{
    /* A grid has too many variants to go through one by one, unless that is asked for. */
    const bool is_brief = whole->options.grid && whole->run_count > 2 && !full;
    put_head(out, whole, is_brief);
    if (whole->options.grid && whole->run_count > 1) {
        glpr_put_format(
            out,
            "<h2>A map of %s</h2>\n<p class='faint'>Blue is above the baseline and orange below "
            "it; a change within noise has no colour.</p>\n",
            glpr_escaped(whole->pool, glpr_phrase_for(whole, whole->headline)));
        for (int32_t commander = 0; commander < whole->commanders; commander++)
            glpr_put_heat_map(out, whole, commander);
    }
    if (whole->run_count > 2)
        put_ranking(out, whole);
    for (int32_t i = whole->run_count > 1; !is_brief && i < whole->run_count; i++)
        put_run(out, whole, i, full);
    glpr_put(out,
             "<footer>Bands and whiskers are 95% intervals. A change is within noise when its "
             "interval holds 0, and up to one in twenty stands out by chance alone. Every figure "
             "depends on how the games were played.</footer>\n</body>\n</html>\n");
}
