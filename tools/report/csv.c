/* A report as one row for each figure of each run. Every row says where it came from. */
#include "report/report.h"

#include <inttypes.h>
#include <stdio.h>

static void print_text(const char *text)
{
    FETCH_TEXT(guarded, galloper_text_csv, text);
    printf("%s,", guarded);
}

static void print_estimate(const galloper_estimate *estimate)
{
    if (estimate->known)
        printf("%.10g", estimate->value);
    if (estimate->known == GALLOPER_KNOWN_INTERVAL)
        printf(",%.10g,%.10g,", estimate->low, estimate->high);
    else
        printf(",,,");
}

static void print_row(const report *whole, const run *own, const cell *each)
{
    const galloper_row *row = &each->row;
    const bool of_piece = row->piece != GALLOPER_NONE;
    print_text(own->label);
    printf("%s,%s,", galloper_name(GALLOPER_NAMES_MEASURE, row->measure),
           galloper_name(GALLOPER_NAMES_SHAPE, row->shape));
    print_text(side_text(whole, row->side, "id"));
    print_text(of_piece ? piece_text(whole, row->piece, "id") : "");
    print_text(of_piece ? piece_text(whole, row->piece, "name")
                        : side_text(whole, row->side, "name"));
    printf("%s,%d,%" PRIu64 ",%" PRIu64 ",", topic_of(row).bins ? text_format("%d", row->bin) : "",
           row->last, row->numerator, row->denominator);
    print_estimate(&row->estimate);
    print_estimate(&each->difference);
    printf("%s,%" PRIu64 ",", each->verdict ? verdict_name(each->verdict) : "", own->summary.games);
    print_text(whole->trial->seed);
    print_text(own->rules);
    printf("%s,%d\n", whole->commander, own->summary.revision);
}

void report_print_csv(const report *whole)
{
    puts("run,measure,shape,side,piece,name,bin,last,numerator,denominator,value,low,high,"
         "difference,difference_low,difference_high,verdict,games,seed,rules,commander,revision");
    for (int32_t i = 0; i < whole->run_count; i++) {
        for (int32_t j = 0; j < whole->figure_count; j++) {
            const size_t mark = text_mark();
            if (whole->figures[j].cells[i].row.measure)
                print_row(whole, &whole->runs[i], &whole->figures[j].cells[i]);
            text_release(mark);
        }
    }
}
