/**
 * @file
 * Reports: the tallies of a baseline and its variants, compared, ranked and put into words.
 *
 * To test a rule, make a tally for the baseline and one for each variant, all from one seed, and
 * play the same games in each. Do that in as many batches, and on as many threads, as suits the
 * host: the report is the same.
 */
#ifndef GALLOPER_REPORT_H
#define GALLOPER_REPORT_H

#include <galloper/odds.h>
#include <galloper/simulation.h>

GALLOPER_BEGIN_DECLS

/** The figures of some runs as they stood when it was made. Run 0 is the baseline. */
typedef struct galloper_report galloper_report;

/** How to read the tallies of a report. All zeros is the usual way. */
typedef struct galloper_report_options {
    /**
     * 1 if each run has two tallies: the standard commander's, and then the planner's. A change is
     * then called higher or lower only where they agree.
     */
    int32_t both;
    /**
     * What the answer and the ranking are about; or 0 for whichever moved most of the figures that
     * a player would feel.
     */
    galloper_measure rank;
    int32_t grid;        /**< 1 if the variants cross several sweeps, for a heat map. */
    int32_t interrupted; /**< 1 to say that the games were stopped early. */
    int32_t reserved[8]; /**< Zero. */
} galloper_report_options;

/** A text that a host can give a report: one of ::galloper_caption_values. */
typedef int32_t galloper_caption;

/** The values of ::galloper_caption. */
enum galloper_caption_values {
    GALLOPER_CAPTION_TITLE = 1, /**< The title, in place of the commanders-in-chief; of run 0. */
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
 * @param tallies Those of the baseline, and then of each variant, for at most 1024 runs. They must
 *     have the same seed and the same sides, and need have no games yet.
 * @param options It may be NULL, for the usual way.
 * @return ::GALLOPER_ERROR_UNKNOWN if no run has the measure to rank by.
 */
GALLOPER_API galloper_status galloper_report_new(const galloper_tally *const *tallies,
                                                 int32_t count,
                                                 const galloper_report_options *options,
                                                 galloper_report **report, galloper_error *error);

/** Frees a report. */
GALLOPER_API void galloper_report_free(galloper_report *report);

/**
 * Gives a report or one of its runs a caption. With empty text it has the usual one again.
 * @param run 0 for the baseline, and from 1 for the variants.
 */
GALLOPER_API galloper_status galloper_report_set_caption(galloper_report *report,
                                                         galloper_caption caption, int32_t run,
                                                         const char *text);

/** Writes a report. */
GALLOPER_API galloper_status galloper_report_write(const galloper_report *report,
                                                   galloper_output output, char *buffer,
                                                   uint64_t capacity, uint64_t *length);

/**
 * Draws one measure as an SVG document, with its title and legend.
 * @param measure Or 0, for the one that the answer is about.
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
 * Draws up to 4096 exact figures as galloper_report_chart() would. Series and labels are in the
 * order in which they first come.
 * @param title What follows its first line is a subtitle.
 * @param axis What the labels count, such as "outcome".
 * @param shape A distribution has columns, a figure by turn has lines, and any other has bars.
 */
GALLOPER_API galloper_status galloper_odds_chart(const char *title, const char *axis,
                                                 galloper_shape shape, const galloper_mark *marks,
                                                 int32_t count, char *buffer, uint64_t capacity,
                                                 uint64_t *length);

GALLOPER_END_DECLS

#endif
