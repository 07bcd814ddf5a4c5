/*
 * Drawing estimates as SVG. Colours are attributes, so that a plot needs no style sheet; its
 * classes let a page that has one change them.
 */
#ifndef GLPR_REPORT_PLOT_H
#define GLPR_REPORT_PLOT_H

#include "report/topics.h"

typedef enum glpr_plot_style {
    GLPR_PLOT_LINES,   /* each in a band */
    GLPR_PLOT_COLUMNS, /* with whiskers */
    GLPR_PLOT_BARS     /* the same, but lying down, under labels that may be long */
} glpr_plot_style;

/* The first colours of traces. Those that follow differ too. */
enum {
    GLPR_GREY, /* for a baseline */
    GLPR_ORANGE,
    GLPR_BLUE
};

typedef struct glpr_trace {
    const char *name; /* for the legend; empty for none */
    int32_t colour;
    bool is_second;     /* another commander's: dashed, or paler */
    galloper_row *rows; /* one for each label, of which only `estimate` and `last` are read */
} glpr_trace;

typedef struct glpr_plot {
    glpr_plot_style style;
    const char *title, *subtitle, *footer;
    const char *axis; /* what the labels count */
    galloper_shape shape;
    bool of_differences;
    double lowest, highest; /* it holds these, as well as its traces */
    int32_t first;          /* the number of the first label, for choosing round ones to show */
    GLPR_LIST_OF(const char *) labels;
    GLPR_LIST_OF(int32_t) arrivals; /* the labels under which brigades arrive */
    GLPR_LIST_OF(glpr_trace) traces;
} glpr_plot;

/* Adds a trace once all the labels are there, and gives its rows; NULL if memory ran out. */
galloper_row *glpr_plot_add(glpr_pool *pool, glpr_plot *plot, const char *name, int32_t colour,
                            bool is_second);

/* A small one, without its title or legend, for a page that gives those itself. */
void glpr_put_inset_plot(glpr_text *out, glpr_pool *pool, const glpr_plot *plot);

/* A whole document. */
void glpr_put_plot(glpr_text *out, glpr_pool *pool, const glpr_plot *plot);

/* Text that stays text in an element or a quoted attribute. */
const char *glpr_escaped(glpr_pool *pool, const char *text);

#endif
