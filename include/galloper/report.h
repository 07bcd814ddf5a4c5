/**
 * @file
 * Reports: the tallies of a baseline and its variants, compared, ranked and put into words.
 *
 * The baseline is the rules and armies that you start from, and a variant is a changed version of
 * them. The games that are played under one of those are a run. To test a rule, make a tally for
 * each run, all from one seed, and play the same game numbers in each. You can do that in any
 * number of batches, and on any number of threads, and the report will be the same.
 */
#ifndef GALLOPER_REPORT_H
#define GALLOPER_REPORT_H

#include <galloper/odds.h>
#include <galloper/simulation.h>

GALLOPER_BEGIN_DECLS

/**
 * A comparison of some runs, of which run 0 is the baseline. It keeps its own copy of their
 * figures, so games that are added to a tally afterwards do not change it.
 */
typedef struct galloper_report galloper_report;

/** Options for making a report. With every field 0, you get the defaults. */
typedef struct galloper_report_options {
    /**
     * 1 if each run has two tallies: the standard commander's, and then the planner's. A change is
     * then called higher or lower only where they agree.
     */
    int32_t both;
    /**
     * The measure that the opening answer and the ranking are about. With 0, it is whichever moved
     * most of `brigade_actions`, `acting`, `first_action` and `obedience`.
     */
    galloper_measure rank;
    int32_t grid;        /**< 1 to draw a heat map of variants that combine values. */
    int32_t interrupted; /**< 1 to say that the games were stopped early. */
    int32_t reserved[8]; /**< Zero. */
} galloper_report_options;

/** A text that you can give a report: one of ::galloper_caption_values. */
typedef int32_t galloper_caption;

/** The values of ::galloper_caption. */
enum galloper_caption_values {
    GALLOPER_CAPTION_TITLE = 1, /**< The report's own title. Give it to run 0. */
    GALLOPER_CAPTION_NAME = 2,  /**< A run's name, in place of a list of its changes. */
    GALLOPER_CAPTION_ROSTER = 3 /**< What to call a run's scenario, such as the name of its file. */
};

/** A way to write a report: one of ::galloper_output_values. */
typedef int32_t galloper_output;

/** The values of ::galloper_output. The manual gives the keys and the columns. */
enum galloper_output_values {
    GALLOPER_OUTPUT_ANSWER = 1,       /**< The verdict, in a few sentences. */
    GALLOPER_OUTPUT_SUMMARY = 2,      /**< JSON: the texts and the small tables to show people. */
    GALLOPER_OUTPUT_FULL_SUMMARY = 3, /**< The same, with every measure, interval and piece. */
    GALLOPER_OUTPUT_HTML = 4,         /**< A page with charts, which needs no other file. */
    GALLOPER_OUTPUT_FULL_HTML = 5,    /**< The same, with nothing folded away. */
    GALLOPER_OUTPUT_JSON = 6,         /**< Every figure, for programs. */
    GALLOPER_OUTPUT_CSV = 7           /**< Every figure of a side or a piece, for a spreadsheet. */
};

/**
 * Compares each variant with the baseline, in every figure that both have.
 * @param tallies The baseline's tally, and then each variant's, for at most 1024 runs. They must
 *     have the same seed and the same sides. They can be empty, which lets you check that the runs
 *     can be compared before you play any games.
 * @param options It may be NULL, for the defaults.
 * @return ::GALLOPER_ERROR_UNKNOWN if no run has the measure to rank by.
 */
GALLOPER_API galloper_status galloper_report_new(const galloper_tally *const *tallies,
                                                 int32_t count,
                                                 const galloper_report_options *options,
                                                 galloper_report **report, galloper_error *error);

/** Frees a report. */
GALLOPER_API void galloper_report_free(galloper_report *report);

/**
 * Gives a report or one of its runs a caption. Empty text brings back the default.
 * @param run 0 for the baseline, and from 1 for the variants.
 */
GALLOPER_API galloper_status galloper_report_set_caption(galloper_report *report,
                                                         galloper_caption caption, int32_t run,
                                                         const char *text);

/** Writes a report as text, in the form that @p output names. */
GALLOPER_API galloper_status galloper_report_write(const galloper_report *report,
                                                   galloper_output output, char *buffer,
                                                   uint64_t capacity, uint64_t *length);

/**
 * Draws one measure as an SVG document, with its title and legend.
 * @param measure The measure to draw, or 0 for the one that the report's answer is about.
 * @return ::GALLOPER_ERROR_UNKNOWN if no run has it.
 */
GALLOPER_API galloper_status galloper_report_chart(const galloper_report *report,
                                                   galloper_measure measure, char *buffer,
                                                   uint64_t capacity, uint64_t *length);

/** One figure in a chart of exact odds. */
typedef struct galloper_mark {
    galloper_fraction value; /**< A chance, or a mean. */
    char series[160];        /**< Its name in the legend, such as a variant's; or empty. */
    char label[160];         /**< Where it stands, such as an outcome or a turn. */
    int32_t reserved[4];     /**< Zero. */
} galloper_mark;

/**
 * Draws up to 4096 exact figures as an SVG document, in the style of galloper_report_chart().
 * Series and labels are drawn in the order in which they first appear in @p marks.
 * @param title The chart's title. If it has more than one line, the rest is a subtitle.
 * @param axis What the labels count, such as "outcome".
 * @param shape A distribution is drawn as columns, a figure by turn as lines, and any other as
 *     bars.
 * @return ::GALLOPER_ERROR_LIMIT if the number of series times that of labels is over 65,536.
 */
GALLOPER_API galloper_status galloper_odds_chart(const char *title, const char *axis,
                                                 galloper_shape shape, const galloper_mark *marks,
                                                 int32_t count, char *buffer, uint64_t capacity,
                                                 uint64_t *length);

GALLOPER_END_DECLS

#endif
