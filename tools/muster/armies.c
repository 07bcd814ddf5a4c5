/* From the operands to a scenario, for every subcommand that takes armies. */
#include "cli/inputs.h"
#include "muster/encoding.h"
#include "muster/workbook.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_REMARKS = 200,
    MOST_CHOSEN = 32
};

const option roster_options[] = {
    {"column", "COLUMN=HEADER", "say which header holds a column, as in rating=Quality", true},
    {"encoding", "NAME", "the roster's encoding, such as windows-1251", false},
    {"sheet", "NAME", "take this sheet of a workbook", true},
    {0},
};

typedef struct gathering {
    const arguments *given;
    galloper_import *importer;
    const char **names; /* of the files in the import, for remarks */
    int32_t count;
    galloper_remark *remarks;
    uint32_t sheets_found; /* a bit for each --sheet */
} gathering;

static galloper_import *new_import(const arguments *given)
{
    const char *columns = "";
    for (int32_t i = 0; option_each(given, "column", i); i++)
        columns = text_join(columns, "\n", option_each(given, "column", i));
    galloper_import *importer = NULL;
    galloper_error error;
    if (galloper_import_new(columns, &importer, &error))
        fail_usage("--column: %s", error.message);
    return importer;
}

static void add_text(gathering *all, const char *where, const char *name, const char *text,
                     size_t size)
{
    galloper_error error;
    if (galloper_import_read(all->importer, name, text, size, input_limit(all->given), &error))
        fail_file(where, &error);
    all->names = resize((void *)all->names, (size_t)all->count + 1, sizeof *all->names);
    all->names[all->count++] = where;
}

/* A sheet of notes or of sums has no header, or one with nothing to name a piece. */
static bool holds_roster(const gathering *all, const char *text)
{
    galloper_import *trial = new_import(all->given);
    int32_t count = 0;
    must(galloper_import_read(trial, NULL, text, strlen(text), UINT64_MAX, NULL));
    must(galloper_import_remarks(trial, all->remarks, MOST_REMARKS, &count));
    galloper_import_free(trial);
    for (const galloper_remark *each = all->remarks; each < all->remarks + count; each++)
        if (each->status == GALLOPER_ERROR_SYNTAX && !each->column)
            return false;
    return true;
}

static bool is_chosen(gathering *all, const char *sheet)
{
    uint32_t choices = 0;
    for (int32_t i = 0; i < MOST_CHOSEN && option_each(all->given, "sheet", i); i++)
        choices |= (uint32_t)text_same(option_each(all->given, "sheet", i), sheet) << i;
    all->sheets_found |= choices;
    return choices != 0;
}

/* "Sheet1" is no name for an army, so the file's serves. */
static bool is_stock_name(const char *sheet)
{
    const size_t letters = strcspn(sheet, "0123456789");
    return sheet[letters] && letters && sheet[letters - 1] != ' ';
}

static void add_workbook(gathering *all, const char *path, file_bytes file)
{
    worksheet *sheets = NULL;
    const int32_t count = workbook_read(path, file, input_limit(all->given), &sheets);
    const bool has_choice = option_given(all->given, "sheet");
    const int32_t before = all->count;
    const char *left_out = "";
    for (const worksheet *sheet = sheets; sheet < sheets + count; sheet++) {
        if (has_choice ? is_chosen(all, sheet->name) : holds_roster(all, sheet->text))
            add_text(all, text_format("%s [%s]", path, sheet->name),
                     count == 1 || is_stock_name(sheet->name) ? path : sheet->name, sheet->text,
                     strlen(sheet->text));
        else if (*sheet->text)
            left_out = text_join(left_out, ", ", text_format("%.100s", sheet->name));
    }
    free(sheets);
    if (all->count == before)
        fail("%s: %s; its sheets are: %s", path,
             has_choice ? "no sheet has that name" : "no sheet looks like a roster",
             *left_out ? left_out : "empty");
    if (*left_out && !has_choice)
        remark("note: %s: left out, as no roster: %s; --sheet chooses", path, left_out);
}

static void add_file(gathering *all, const char *path, file_bytes file)
{
    const char *encoding = option_text(all->given, "encoding");
    if (file.size >= 4 && memcmp(file.bytes, "PK\3\4", 4) == 0) {
        add_workbook(all, path, file);
    } else if (encoding && file.size <= input_limit(all->given)) {
        const file_bytes text = recode(path, file, encoding);
        add_text(all, path, path, text.bytes, text.size);
        free(text.bytes);
    } else {
        add_text(all, path, path, file.bytes, file.size);
    }
}

/* The library's remedies speak of no option. */
static const char *option_for(const char *message)
{
    if (strstr(message, "choose"))
        return " (with --column)";
    return strstr(message, "its encoding") ? " (with --encoding)" : "";
}

/* Says whether any was a fault. */
static bool print_remarks(const gathering *all)
{
    int32_t count = 0;
    bool has_fault = false;
    must(galloper_import_remarks(all->importer, all->remarks, MOST_REMARKS, &count));
    for (const galloper_remark *each = all->remarks; each < all->remarks + count; each++) {
        const int32_t file = all->count == 1 ? 0 : each->file;
        const char *where = file < 0 || file >= all->count ? "" : all->names[file];
        remark("%s%s%s", each->status ? "" : "note: ", text_join(where, ": ", each->message),
               option_for(each->message));
        has_fault |= each->status != GALLOPER_OK;
    }
    return has_fault;
}

/* Frees the importer. */
static galloper_scenario *finish(gathering *all)
{
    const bool has_fault = print_remarks(all);
    galloper_scenario *scenario = NULL;
    const galloper_status status = galloper_import_scenario(all->importer, &scenario, NULL);
    galloper_import_free(all->importer);
    free((void *)all->names);
    if (has_fault && all->count > operand_count(all->given))
        remark("if some of these sheets are no rosters, choose the others with --sheet");
    if (has_fault)
        exit(EXIT_BAD_INPUT);
    must(status);
    return scenario;
}

static gathering begin(const arguments *given)
{
    gathering all = {given, new_import(given), NULL, 0, NULL, 0};
    all.remarks = pooled_array(MOST_REMARKS, sizeof *all.remarks);
    return all;
}

galloper_scenario *input_roster(const arguments *given, const char *path)
{
    gathering all = begin(given);
    const file_bytes file = input_file(path, input_limit(given));
    add_file(&all, path, file);
    free(file.bytes);
    return finish(&all);
}

galloper_scenario *input_armies(const arguments *given, const file_bytes *first)
{
    gathering all = begin(given);
    for (int32_t i = 0; i < operand_count(given); i++) {
        const char *path = scenario_path(operand(given, i));
        const file_bytes file = first && !i ? *first : input_file(path, input_limit(given));
        add_file(&all, path, file);
        if (!first || i)
            free(file.bytes);
    }
    for (int32_t i = 0; i < MOST_CHOSEN && option_each(given, "sheet", i); i++)
        if (!(all.sheets_found >> i & 1))
            fail("no workbook has a sheet \"%s\"", option_each(given, "sheet", i));
    return finish(&all);
}
