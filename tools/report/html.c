/* A report as one page that needs no other file, and runs no script. */
#include "report/svg.h"

#include <stdio.h>
#include <stdlib.h>

static const char style_sheet[] =
    ":root { color-scheme: light dark; --paper: #fbfaf7; --card: #fff; --ink: #1f2328;\n"
    "  --faint: #636b75; --rule: #e2dfd8; --baseline: #4b5563 }\n"
    "@media (prefers-color-scheme: dark) { :root { --paper: #15171b; --card: #1e2127;\n"
    "  --ink: #e8e6e1; --faint: #9aa2ad; --rule: #343942; --baseline: #b6bdc8 } }\n"
    "body { margin: 0 auto; max-width: 68rem; padding: 2rem 1rem; background: var(--paper);\n"
    "  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word }\n"
    "h1, h2 { font-family: Georgia, serif; font-weight: normal; line-height: 1.2 }\n"
    "h1 { font-size: 2rem; margin: 0 } h2 { font-size: 1.3rem; margin: 2rem 0 .6rem }\n"
    "h3 { font-size: .95rem; margin: 0 0 .3rem } p { margin: .4rem 0 }\n"
    "small, footer, .faint { color: var(--faint) } footer { margin-top: 2rem }\n"
    ".warning { padding: .5rem .8rem; border-left: 4px solid #d55e00; background: #d55e0022 }\n"
    ".runs { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: .1rem 1.6rem;\n"
    "  margin: 0; padding: .5rem 0; list-style: none; background: var(--paper) }\n"
    ".key { display: inline-block; width: .7em; height: .7em; margin-right: .4em;\n"
    "  border-radius: 2px; background: currentColor }\n"
    ".pair { display: grid; gap: 1rem;\n"
    "  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }\n"
    ".pair.wide { grid-template-columns: minmax(0, 1fr) }\n"
    ".card { padding: .8rem 1rem; border: 1px solid var(--rule); border-radius: 8px;\n"
    "  background: var(--card); overflow-x: auto; break-inside: avoid }\n"
    "table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .18rem .35rem; text-align: left; font-weight: normal }\n"
    "td { white-space: nowrap } thead th { color: var(--faint); font-size: .8rem }\n"
    "tbody tr { border-top: 1px solid var(--rule) } .number { text-align: right }\n"
    "tbody tr.further { border-top: 0 } th[rowspan] { vertical-align: top }\n"
    ".higher, .lower { font-weight: 600 } .noise, .unknown { color: var(--faint) }\n"
    "svg { display: block; width: 100% } svg text { fill: var(--faint); font-size: 11px }\n"
    ".sketch { width: 120px; border-bottom: 1px solid var(--rule) }\n"
    ".grid { stroke: var(--rule) } .zero { stroke: var(--faint) } .whisker { stroke: var(--ink) }\n"
    "polyline { fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linejoin: round }\n"
    ".compared .run0 polyline { stroke-width: 4; opacity: .55 }\n"
    "circle { fill: currentColor; stroke: transparent; stroke-width: 9 }\n"
    "rect { fill: currentColor; opacity: .75 } .band { fill: currentColor; opacity: .22 }\n"
    ".run0 { color: var(--baseline) } .alone .run0, .run2 { color: #1f7fc4 }\n"
    ".run1 { color: #d55e00 } .run3 { color: #009e73 } .run4 { color: #cc79a7 }\n"
    ".run5 { color: #c99700 } .run6 { color: #56b4e9 } .run7 { color: #8c62d0 }\n";

static const char *keyed(int32_t run_index, const char *label)
{
    return text_format("<span class='key %s'></span>%s", run_class(run_index), escaped(label));
}

static void print_head(const report *whole)
{
    printf("<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'/>\n"
           "<meta name='viewport' content='width=device-width, initial-scale=1'/>\n"
           "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body class='%s'>\n",
           escaped(whole->title), style_sheet, whole->run_count > 1 ? "compared" : "alone");
    printf("<h1>%s</h1>\n<p class='faint'>%s</p>\n", escaped(whole->title), escaped(whole->method));
    for (int32_t i = 0; i < whole->warning_count; i++)
        printf("<p class='warning'>Warning: %s.</p>\n", escaped(whole->warnings[i]));
    puts("<ul class='runs'>");
    for (int32_t i = 0; i < whole->run_count; i++)
        printf("<li>%s</li>\n",
               keyed(i, text_format("%s: %s", run_role(whole, i), whole->runs[i].rules)));
    puts("</ul>");
}

static void open_card(const report *whole, int32_t side)
{
    printf("<div class='card'>\n<h3>%s</h3>\n", escaped(side_text(whole, side, "name")));
}

static void print_chart_pair(const report *whole, const section *part, const char *heading,
                             bool of_differences)
{
    const extent range = extent_of_sides(whole, part, of_differences);
    if (range.last < range.first)
        return;
    printf("<h2>%s</h2>\n<div class='pair'>\n", escaped(heading));
    for (int32_t side = 0; side < SIDES; side++) {
        open_card(whole, side);
        svg_chart(whole, part, side, of_differences);
        puts("</div>");
    }
    puts("</div>");
}

static void print_charts(const report *whole, prominence wanted)
{
    for (int32_t i = 0; i < whole->section_count; i++) {
        const section *part = &whole->sections[i];
        if (!part->about.bins || part->about.prominence != wanted)
            continue;
        print_chart_pair(whole, part, part->about.title, false);
        if (wanted == PROMINENCE_MAIN && is_by_turn(part->about.shape))
            print_chart_pair(whole, part, "The change from the baseline, in percentage points",
                             true);
    }
}

static void print_cell(const cell *each, galloper_shape shape, bool is_variant)
{
    printf("<td class='number'>%s</td><td><small>%s</small></td>",
           value_text(shape, &each->row.estimate), interval_text(shape, &each->row.estimate));
    if (!is_variant)
        return;
    const char *judged = each->verdict ? verdict_name(each->verdict) : "unknown";
    printf("<td class='number %s'>%s</td><td><small>%s</small></td><td class='%s'>%s</td>", judged,
           difference_text(shape, &each->difference), interval_text(shape, &each->difference),
           judged, verdict_text(each->verdict));
}

/* One variant fits beside the baseline; more would run off the page, so each gets a row. */
static bool has_row_for_each_run(const report *whole)
{
    return whole->run_count > 2;
}

static void print_headers(const char *title)
{
    printf("<th class='number'>%s</th><th>95%% interval</th>", title);
}

static void print_table_head(const report *whole, const section *spread, extent range)
{
    printf("<table>\n<thead><tr><td></td>");
    if (whole->run_count == 2) {
        print_headers(keyed(0, whole->runs[0].label));
        print_headers(keyed(1, whole->runs[1].label));
    } else {
        printf("%s", has_row_for_each_run(whole) ? "<td></td>" : "");
        print_headers("average");
    }
    if (whole->run_count > 1) {
        print_headers("change");
        printf("<td></td>");
    }
    if (range.first <= range.last)
        printf("<th>%s %d to %d%s</th>", spread->about.bins, range.first, range.last,
               range.is_open ? "+" : "");
    puts("</tr></thead>\n<tbody>");
}

/* `sketch` is the distribution to draw at the end of the first row, or NULL. */
static void print_entry(const report *whole, const entry *item, const series *sketch, extent range)
{
    const figure *each = item->figure;
    const int32_t rows = has_row_for_each_run(whole) ? whole->run_count : 1;
    for (int32_t row = 0; row < rows; row++) {
        if (row == 0)
            printf("<tr><th scope='row' rowspan='%d'>%s</th>", rows, escaped(item->label));
        else
            printf("<tr class='further'>");
        if (rows > 1) {
            printf("<th scope='row'>%s</th>", keyed(row, whole->runs[row].label));
            print_cell(&each->cells[row], each->key.shape, row > 0);
            printf("%s", row ? "" : "<td colspan='3'></td>");
        } else {
            for (int32_t i = 0; i < whole->run_count; i++)
                print_cell(&each->cells[i], each->key.shape, i > 0);
        }
        if (sketch && row == 0) {
            printf("<td rowspan='%d'>", rows);
            svg_sketch(whole, sketch, range);
            printf("</td>");
        }
        puts("</tr>");
    }
}

static void print_table(const report *whole, digest list, const section *spread)
{
    extent range = NO_EXTENT;
    for (int32_t i = 0; spread && i < spread->piece_count; i++)
        extent_add(&range, whole, &spread->pieces[i], false);
    print_table_head(whole, spread, range);

    const bool sketches = spread && range.first <= range.last;
    int32_t at = 0;
    for (int32_t i = 0; i < list.count; i++) {
        while (sketches && at + 1 < spread->piece_count &&
               spread->pieces[at].figures->key.piece != list.entries[i].figure->key.piece)
            at++;
        print_entry(whole, &list.entries[i], sketches ? &spread->pieces[at] : NULL, range);
    }
    puts("</tbody>\n</table>");
}

/* It frees the lists. `spread` has the distributions to sketch beside them, or is NULL. */
static void print_table_pair(const report *whole, const char *heading, const digest *lists,
                             const section *spread)
{
    if (!lists[0].count && !lists[1].count)
        return;
    printf("<h2>%s</h2>\n<div class='pair%s'>\n", escaped(heading),
           whole->run_count > 1 ? " wide" : "");
    for (int32_t side = 0; side < SIDES; side++) {
        open_card(whole, side);
        print_table(whole, lists[side], spread);
        puts("</div>");
        free(lists[side].entries);
    }
    puts("</div>");
}

void report_print_html(const report *whole)
{
    print_head(whole);
    print_charts(whole, PROMINENCE_MAIN);
    print_table_pair(whole, "Averages",
                     (digest[]){digest_side(whole, 0, true), digest_side(whole, 1, true)}, NULL);
    print_charts(whole, PROMINENCE_DETAIL);
    for (int32_t i = 0; i < whole->section_count; i++) {
        const section *part = &whole->sections[i];
        print_table_pair(
            whole, text_format("%s, by piece", part->about.title),
            (digest[]){digest_pieces(whole, part, 0), digest_pieces(whole, part, 1)},
            part->about.shape == GALLOPER_SHAPE_MEAN
                ? report_section(whole, part->about.measure, GALLOPER_SHAPE_DISTRIBUTION)
                : NULL);
    }
    puts("<footer>Bands and whiskers are 95% intervals. A change is within noise when its "
         "interval holds 0, and up to one in twenty stands out by chance alone. All of these "
         "figures depend on how the built-in commander plays.</footer>\n</body>\n</html>");
}
