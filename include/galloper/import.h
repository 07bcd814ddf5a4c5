/**
 * @file
 * Reading the rosters that people write: spreadsheets of many shapes, and indented lists.
 *
 * Add a file that holds one army or both, or a file for each. Then ask for the scenario, and show
 * the remarks whether or not there is one. galloper_scenario_read() is the short way, for one file
 * with two sides.
 *
 * If the chain of command had to be guessed and looks wrong, a remark is a doubt: its status is
 * ::GALLOPER_ERROR_DOUBT. A doubt keeps the files from making a scenario, as a fault does, until
 * the host has shown it to its user and calls galloper_import_accept().
 */
#ifndef GALLOPER_IMPORT_H
#define GALLOPER_IMPORT_H

#include <galloper/scenario.h>

GALLOPER_BEGIN_DECLS

/** The roster files from which a scenario is to be made. */
typedef struct galloper_import galloper_import;

/** Something that was assumed about a file, a doubt about it, or a fault in it. */
typedef struct galloper_remark {
    galloper_status status; /**< ::GALLOPER_OK for an assumption; else a doubt, or the fault. */
    int32_t file;           /**< From 0, in the order added; ::GALLOPER_NONE for them all. */
    int32_t line;           /**< From 1; or 0 for the whole file. */
    int32_t column;         /**< The cell in that line, from 1; or 0. */
    char message[480];      /**< A sentence that begins with the line, safe on a terminal. */
    galloper_remedy remedy; /**< What the message asks to have changed; or 0. */
    int32_t reserved[3];    /**< For later releases. */
} galloper_remark;

/**
 * Makes an import with no files yet.
 * @param columns Lines that say what the files' headers mean. `rating = Quality` says that the
 * column headed Quality holds the ratings. On the left can be any column of a roster, or `leader`,
 * `level` or `path`. `note = Type` keeps the column Type as notes, with no guess at its meaning.
 * It may be NULL.
 */
GALLOPER_API galloper_status galloper_import_new(const char *columns, galloper_import **importer,
                                                 galloper_error *error);

/** Frees an import. */
GALLOPER_API void galloper_import_free(galloper_import *importer);

/**
 * Adds a file's bytes, or pasted text. It fails only if they are not text, or are too many.
 * @param name What the file is called. An army with no other name takes this. It may be NULL.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_import_read(galloper_import *importer, const char *name,
                                                  const void *bytes, uint64_t size, uint64_t limit,
                                                  galloper_error *error);

/**
 * Adds a file by its path.
 * @param limit The largest size in bytes, or 0 for ::GALLOPER_LIMIT_FILE.
 */
GALLOPER_API galloper_status galloper_import_load(galloper_import *importer, const char *path,
                                                  uint64_t limit, galloper_error *error);

/**
 * Names the columns of the file that was added last, in place of those that the import was made
 * with. It is for files whose headers mean different things.
 * @param columns Lines as for galloper_import_new().
 */
GALLOPER_API galloper_status galloper_import_set_columns(galloper_import *importer,
                                                         const char *columns,
                                                         galloper_error *error);

/**
 * Works the files out once, and keeps the result until the import is next changed. Without this,
 * each of the calls below works them out for itself, and gives the same answer more slowly.
 */
GALLOPER_API galloper_status galloper_import_finish(galloper_import *importer);

/**
 * Makes the scenario, or fails with the first fault or doubt. A lone army gives a scenario with
 * one side, which can be shown, corrected and written, but not played.
 */
GALLOPER_API galloper_status galloper_import_scenario(const galloper_import *importer,
                                                      galloper_scenario **scenario,
                                                      galloper_error *error);

/** Makes the scenario in spite of any doubts, for a user who has seen them and wants to go on. */
GALLOPER_API galloper_status galloper_import_accept(const galloper_import *importer,
                                                    galloper_scenario **scenario,
                                                    galloper_error *error);

/**
 * Says what was read, in a line for each side: its name, its commander-in-chief, and how many
 * officers, foot, horse and guns it has. It is empty if there is a fault, or if the files state
 * every kind and superior.
 */
GALLOPER_API galloper_status galloper_import_summary(const galloper_import *importer, char *buffer,
                                                     uint64_t capacity, uint64_t *length);

/**
 * Lists the first 100 assumptions and the first 100 faults, by file and line; or with no fault, the
 * first 100 doubts. A clean roster has none. A file that is no roster at all has
 * ::GALLOPER_ERROR_SYNTAX in column 0.
 * @param remarks Room for @p capacity remarks. It may be NULL if that is 0, to ask for the count.
 * @param count Receives how many there are.
 */
GALLOPER_API galloper_status galloper_import_remarks(const galloper_import *importer,
                                                     galloper_remark *remarks, int32_t capacity,
                                                     int32_t *count);

GALLOPER_END_DECLS

#endif
