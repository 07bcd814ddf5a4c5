#include "muster/sheets.h"

#include "muster/trial.h"
#include "muster/workbook.h"

#include <string.h>

enum {
    MOST_CHOSEN = 32
};

bool is_workbook(file_bytes file)
{
    return file.size >= 4 && memcmp(file.bytes, "PK\3\4", 4) == 0;
}

static bool is_chosen(sheet_search *search, const char *sheet)
{
    uint32_t choices = 0;
    for (int32_t i = 0; i < MOST_CHOSEN && option_each(search->given, "sheet", i); i++)
        choices |= (uint32_t)text_same(option_each(search->given, "sheet", i), sheet) << i;
    search->found |= choices;
    return choices != 0;
}

/* "Sheet1" is no name for an army, so the file's serves. */
static bool is_stock_name(const char *sheet)
{
    const size_t letters = strcspn(sheet, "0123456789");
    return sheet[letters] && letters && sheet[letters - 1] != ' ';
}

static roster_sheet take(const char *path, const worksheet *sheet, bool is_alone)
{
    const char *where = text_format("%s [%s]", path, sheet->name);
    if (*sheet->hidden_lines)
        remark("note: %s: %s: hidden, but read; delete any row that is not wanted", where,
               sheet->hidden_lines);
    if (*sheet->uncomputed_lines)
        remark("note: %s: %s: a formula has no stored value, so it is blank; open the file in a "
               "spreadsheet, and save it again",
               where, sheet->uncomputed_lines);
    return (roster_sheet){where, is_alone || is_stock_name(sheet->name) ? path : sheet->name,
                          sheet->text};
}

int32_t sheets_take(sheet_search *search, const char *path, file_bytes file,
                    const roster_sheet **taken)
{
    const worksheet *sheets = NULL;
    const int32_t count =
        workbook_read(path, file, input_limit(search->given), search->columns, &sheets);
    const bool has_choice = option_given(search->given, "sheet");
    roster_sheet *rosters = pooled_array((size_t)count, sizeof *rosters);
    int32_t roster_count = 0;
    const char *left_out = "";
    for (int32_t i = 0; i < count; i++) {
        const worksheet *sheet = &sheets[i];
        if (has_choice ? is_chosen(search, sheet->name)
                       : !sheet->is_hidden && holds_roster(search->columns, sheet->text))
            rosters[roster_count++] = take(path, sheet, count == 1);
        else if (*sheet->text)
            left_out = text_join(
                left_out, ", ",
                text_format("%.100s%s", sheet->name, sheet->is_hidden ? " (hidden)" : ""));
    }
    if (!roster_count)
        fail("%s: %s; its sheets are: %s", path,
             has_choice ? "no sheet has that name" : "no sheet that is shown looks like a roster",
             *left_out ? left_out : "empty");
    if (*left_out && !has_choice)
        remark("note: %s: left out, as hidden or not like a roster: %s; to read one, name it with "
               "--sheet",
               path, left_out);
    *taken = rosters;
    return roster_count;
}

void sheets_check_found(const sheet_search *search)
{
    for (int32_t i = 0; i < MOST_CHOSEN && option_each(search->given, "sheet", i); i++)
        if (!(search->found >> i & 1))
            fail("no workbook has a sheet \"%s\"", option_each(search->given, "sheet", i));
}
