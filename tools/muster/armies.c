/* From the operands to a scenario, for every subcommand that takes armies. */
#include "cli/inputs.h"
#include "muster/encoding.h"
#include "muster/sheets.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FAULTS = 100,
    MOST_REMARKS = 200,
    LONGEST_SUMMARY = 8 * GALLOPER_LIMIT_NAME /* two names for each side, and the counts */
};

const option roster_options[] = {
    {"column", "COLUMN=HEADER", "say which of your headers is which column, as in rating=Quality",
     true},
    {"encoding", "NAME",
     "how the file stores its letters, if it is not Unicode, such as windows-1251", false},
    {"sheet", "NAME", "read this sheet of a workbook", true},
    {0},
};

typedef struct gathering {
    const arguments *given;
    galloper_import *importer;
    const char **names; /* of the files in the import, for remarks */
    int32_t count;
    sheet_search sheets;
} gathering;

static void add_text(gathering *all, const char *where, const char *name, const char *text,
                     size_t size)
{
    galloper_error error;
    if (galloper_import_read(all->importer, name, text, size, input_limit(all->given), &error))
        fail_file(where, &error);
    all->names = resize((void *)all->names, (size_t)all->count + 1, sizeof *all->names);
    all->names[all->count++] = where;
}

/* UTF-8's or UTF-16's, which the library reads. UTF-32's begins as one of those does. */
static bool has_byte_order_mark(file_bytes file)
{
    return file.size >= 4 && memcmp(file.bytes, "\xFF\xFE\0\0", 4) != 0 &&
           (memcmp(file.bytes, "\xEF\xBB\xBF", 3) == 0 || memcmp(file.bytes, "\xFF\xFE", 2) == 0 ||
            memcmp(file.bytes, "\xFE\xFF", 2) == 0);
}

static void add_file(gathering *all, const char *path, file_bytes file)
{
    const char *encoding = option_text(all->given, "encoding");
    if (is_workbook(file)) {
        const roster_sheet *sheets = NULL;
        const int32_t count = sheets_take(&all->sheets, path, file, &sheets);
        for (int32_t i = 0; i < count; i++)
            add_text(all, sheets[i].where, sheets[i].name, sheets[i].text, strlen(sheets[i].text));
    } else if (encoding && !has_byte_order_mark(file) && file.size <= input_limit(all->given)) {
        const file_bytes text = recode(path, file, encoding);
        add_text(all, path, path, text.bytes, text.size);
        free(text.bytes);
    } else {
        add_text(all, path, path, file.bytes, file.size);
    }
}

/* The library's remedies speak of no option. */
static const char *option_for(galloper_remedy remedy)
{
    if (remedy == GALLOPER_REMEDY_COLUMNS)
        return " (with --column COLUMN=HEADER)";
    return remedy == GALLOPER_REMEDY_ENCODING ? " (with --encoding)" : "";
}

void print_doubts(FILE *stream, const doubt_list *doubts)
{
    for (int32_t i = 0; i < doubts->count; i++)
        (void)fprintf(stream, "Doubt: %s: %s.\n", text_clean(doubts->items[i].file),
                      doubts->items[i].text);
    if (doubts->count)
        (void)fputs(
            "\"galloper muster FILE --csv\" writes the army as it was understood, as a table to\n"
            "correct in a spreadsheet. That table raises no doubt.\n",
            stream);
    (void)fflush(stream);
}

/* Prints all but the doubts, which it lists. Says whether any was a fault. */
static bool print_remarks(const gathering *all, doubt_list *doubts)
{
    int32_t count = 0;
    bool has_fault = false;
    galloper_remark *remarks = pooled_array(MOST_REMARKS, sizeof *remarks);
    must(galloper_import_remarks(all->importer, remarks, MOST_REMARKS, &count));
    *doubts = (doubt_list){pooled_array((size_t)count, sizeof *doubts->items), 0};
    for (const galloper_remark *each = remarks; each < remarks + count; each++) {
        const int32_t file = all->count == 1 ? 0 : each->file;
        const char *where = file < 0 || file >= all->count ? "" : all->names[file];
        const char *text = text_format("%s%s", each->message, option_for(each->remedy));
        if (each->status == GALLOPER_ERROR_DOUBT) {
            doubts->items[doubts->count++] = (struct doubt){where, text, each->line};
            continue;
        }
        remark("%s%s", each->status ? "" : "note: ", text_join(where, ": ", text));
        has_fault |= each->status != GALLOPER_OK;
    }
    return has_fault;
}

static void print_summary(const gathering *all)
{
    char lines[LONGEST_SUMMARY];
    must(galloper_import_summary(all->importer, lines, sizeof lines, NULL));
    for (const char *line = lines; *line; line += strcspn(line, "\n") + 1)
        remark("read: %.*s", (int)strcspn(line, "\n"), line);
}

/* Frees the importer. */
static galloper_scenario *finish(gathering *all, doubt_list *shown_later)
{
    doubt_list doubts;
    galloper_scenario *scenario = NULL;
    must(galloper_import_finish(all->importer));
    bool is_refused = print_remarks(all, &doubts);
    if (!is_refused)
        print_summary(all);
    if (shown_later) {
        *shown_later = doubts;
    } else {
        print_doubts(stderr, &doubts);
        is_refused |= doubts.count > 0;
    }
    const galloper_status status =
        is_refused ? GALLOPER_OK : galloper_import_accept(all->importer, &scenario, NULL);
    galloper_import_free(all->importer);
    free((void *)all->names);
    if (is_refused && all->count > operand_count(all->given))
        remark("if some of these sheets are not rosters, choose the others with --sheet");
    if (is_refused)
        exit(EXIT_BAD_INPUT);
    must(status);
    return scenario;
}

static gathering begin(const arguments *given)
{
    const char *columns = "";
    for (int32_t i = 0; option_each(given, "column", i); i++)
        columns = text_join(columns, "\n", option_each(given, "column", i));
    gathering all = {.given = given, .sheets = {given, columns, 0}};
    galloper_error error;
    if (galloper_import_new(columns, &all.importer, &error))
        fail_usage("--column: %s", error.message);
    return all;
}

void check_pieces(const galloper_scenario *scenario, const galloper_rules *rules)
{
    int32_t count = 0;
    int32_t faults = 0;
    must(galloper_scenario_count(scenario, GALLOPER_PART_PIECE, &count));
    for (int32_t piece = 0; piece < count && faults < MOST_FAULTS; piece++) {
        galloper_error error;
        if (galloper_scenario_check_piece(scenario, piece, rules, &error)) {
            remark("%s", error.message);
            faults++;
        }
    }
    if (faults)
        exit(EXIT_BAD_INPUT);
}

galloper_scenario *input_roster(const arguments *given, const char *path)
{
    gathering all = begin(given);
    const file_bytes file = input_file(path, input_limit(given));
    add_file(&all, path, file);
    free(file.bytes);
    return finish(&all, NULL);
}

galloper_scenario *input_armies(const arguments *given, const file_bytes *first, doubt_list *doubts)
{
    gathering all = begin(given);
    for (int32_t i = 0; i < operand_count(given); i++) {
        const char *path = scenario_path(operand(given, i));
        const file_bytes file = first && !i ? *first : input_file(path, input_limit(given));
        add_file(&all, path, file);
        if (!first || i)
            free(file.bytes);
    }
    sheets_check_found(&all.sheets);
    return finish(&all, doubts);
}
