/* The public face of the guessing reader. */
#include "base/memory.h"
#include "import/build.h"
#include "import/counts.h"
#include "import/markup.h"
#include "import/outline.h"
#include "import/sheet.h"
#include "io/file.h"
#include "io/roster_file.h"
#include "io/seal.h"
#include "pieces/titles.h"

#include <galloper/files.h>
#include <stdlib.h>
#include <string.h>

typedef struct source {
    char *text;
    glpr_label name;       /* without its folder */
    int32_t legacy_line;   /* the first that was taken for Windows-1252, or 0 */
    glpr_mapping *mapping; /* NULL if the import's will do */
} source;

struct galloper_import {
    glpr_mapping mapping;
    source *sources;
    int32_t count, capacity;
    glpr_draft finished; /* all zeros until galloper_import_finish(), and after any change */
};

static void unfinish(galloper_import *importer)
{
    glpr_draft_release(&importer->finished);
    importer->finished = (glpr_draft){0};
}

galloper_status galloper_import_new(const char *columns, galloper_import **importer,
                                    galloper_error *error)
{
    if (!importer)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_import made = {.count = 0};
    GLPR_TRY(glpr_mapping_parse(columns ? columns : "", &made.mapping, error));
    galloper_import *copy = glpr_duplicate(&made, 1, sizeof made);
    if (!copy)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    *importer = copy;
    return GALLOPER_OK;
}

void galloper_import_free(galloper_import *importer)
{
    if (!importer)
        return;
    for (int32_t i = 0; i < importer->count; i++) {
        free(importer->sources[i].text);
        free(importer->sources[i].mapping);
    }
    unfinish(importer);
    free(importer->sources);
    free(importer);
}

galloper_status galloper_import_read(galloper_import *importer, const char *name, const void *bytes,
                                     uint64_t size, uint64_t limit, galloper_error *error)
{
    if (!importer)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!GLPR_RESERVE(importer->sources, importer->capacity, importer->count + 1))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    source *added = &importer->sources[importer->count];
    GLPR_TRY(glpr_decode_noting(bytes, size, limit, &added->text, &added->legacy_line, error));
    if (!glpr_begins_as_written(added->text))
        glpr_tidy_file(added->text);
    for (const char *rest = name; rest && (rest = strpbrk(rest, "/\\")) != NULL;)
        name = ++rest;
    (void)galloper_text_clean(name ? name : "", added->name.text, sizeof added->name.text, NULL);
    added->mapping = NULL;
    importer->count++;
    unfinish(importer);
    return GALLOPER_OK;
}

galloper_status galloper_import_load(galloper_import *importer, const char *path, uint64_t limit,
                                     galloper_error *error)
{
    glpr_text file;
    galloper_status status = glpr_file_read(path, limit, &file, error);
    if (status == GALLOPER_OK)
        status = galloper_import_read(importer, path, file.bytes, file.length, limit, error);
    free(file.bytes);
    return status;
}

galloper_status galloper_import_set_columns(galloper_import *importer, const char *columns,
                                            galloper_error *error)
{
    if (!importer || !columns)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!importer->count)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "add a file before naming its columns");
    glpr_mapping mapping = {.count = 0};
    GLPR_TRY(glpr_mapping_parse(columns, &mapping, error));
    glpr_mapping *copy = glpr_duplicate(&mapping, 1, sizeof mapping);
    if (!copy)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    source *last = &importer->sources[importer->count - 1];
    free(last->mapping);
    last->mapping = copy;
    unfinish(importer);
    return GALLOPER_OK;
}

/* Gives a bit for each header of the mapping that the file has. */
static uint32_t read_source(glpr_draft *draft, const source *from, int32_t file,
                            const glpr_mapping *mapping)
{
    const char *name = from->name.text;
    const char *dot = strrchr(name, '.');
    const bool has_extension = dot && strlen(dot) <= sizeof "xlsx" && !strchr(dot, ' ');
    const glpr_section section = {
        .file = file,
        .file_name = glpr_pool_trimmed(&draft->pool, name,
                                       has_extension ? (size_t)(dot - name) : strlen(name)),
        .title = "",
    };
    const glpr_spot whole = {file, 0, 0};
    const int32_t faults = draft->faults;
    const bool is_sealed = glpr_looks_sealed(from->text);
    draft->choices_found = 0;
    const bool is_read = glpr_sheet_read(draft, section, from->text, mapping) ||
                         (!is_sealed && glpr_outline_read(draft, section, from->text));
    if (from->legacy_line)
        glpr_remark_with_remedy(
            draft, GALLOPER_REMEDY_ENCODING, GALLOPER_OK, (glpr_spot){file, from->legacy_line, 0},
            "this is not UTF-8, so it is read as Windows-1252; if names look wrong, save "
            "it as UTF-8, or give its encoding");
    if (is_sealed && (!is_read || draft->faults > faults))
        GLPR_REPORT(draft, GALLOPER_ERROR_SYNTAX, whole,
                    "this is a saved game or a tally, not a roster");
    else if (!is_read)
        GLPR_REPORT(draft, GALLOPER_ERROR_SYNTAX, whole,
                    "%s; a roster is a table with headers such as name, commander and kind, or an "
                    "indented outline",
                    *from->text ? "no row looks like a header" : "the file is empty");
    return draft->choices_found;
}

static void check_found(glpr_draft *draft, const glpr_mapping *mapping, uint32_t found,
                        int32_t file)
{
    for (int32_t i = 0; i < mapping->count; i++)
        if (!(found >> i & 1))
            glpr_remark_with_remedy(draft, GALLOPER_REMEDY_COLUMNS, GALLOPER_ERROR_UNKNOWN,
                                    (glpr_spot){file, 0, 0},
                                    "no column has the header \"%.60s\"; choose another",
                                    mapping->items[i].header.text);
}

static void read_sources(glpr_draft *draft, const galloper_import *importer)
{
    uint32_t found = 0;
    for (int32_t file = 0; file < importer->count && glpr_draft_can_go_on(draft); file++) {
        const source *from = &importer->sources[file];
        if (from->mapping)
            check_found(draft, from->mapping, read_source(draft, from, file, from->mapping), file);
        else
            found |= read_source(draft, from, file, &importer->mapping);
    }
    check_found(draft, &importer->mapping, found, GALLOPER_NONE);
}

/* The draft is released by the caller, whatever happens. */
static galloper_status read_draft(const galloper_import *importer, glpr_draft *draft)
{
    static void (*const steps[])(glpr_draft *) = {glpr_settle_sides, glpr_settle_counts,
                                                  glpr_settle_kinds, glpr_settle_cells,
                                                  glpr_raise_doubts, glpr_build};
    *draft = (glpr_draft){0};
    GLPR_TRY(glpr_scenario_begin(&draft->scenario, NULL));
    read_sources(draft, importer);
    for (int32_t i = 0; i < GLPR_COUNT(steps) && glpr_draft_can_go_on(draft); i++)
        steps[i](draft);
    /* Doubts are of a finished tree, and a fault leaves none. */
    int32_t kept = 0;
    for (int32_t i = 0; i < draft->remark_count; i++)
        if (!draft->faults || draft->remarks[i].status != GALLOPER_ERROR_DOUBT)
            draft->remarks[kept++] = draft->remarks[i];
    draft->remark_count = kept;
    return draft->pool.failed ? GALLOPER_ERROR_MEMORY : GALLOPER_OK;
}

galloper_status galloper_import_finish(galloper_import *importer)
{
    if (!importer)
        return GALLOPER_ERROR_NULL;
    if (importer->finished.scenario)
        return GALLOPER_OK;
    const galloper_status status = read_draft(importer, &importer->finished);
    if (status != GALLOPER_OK)
        unfinish(importer);
    return status;
}

/* The finished draft, or else one that is read into `own`, which the caller always releases. */
static const glpr_draft *draft_of(const galloper_import *importer, glpr_draft *own)
{
    *own = (glpr_draft){0};
    if (importer->finished.scenario)
        return &importer->finished;
    return read_draft(importer, own) == GALLOPER_OK ? own : NULL;
}

static galloper_status first_fault(const galloper_import *importer, const glpr_draft *draft,
                                   galloper_error *error)
{
    const galloper_remark *fault = draft->remarks;
    while (fault->status == GALLOPER_OK)
        fault++;
    const char *name = importer->count > 1 && fault->file != GALLOPER_NONE
                           ? importer->sources[fault->file].name.text
                           : "";
    const char *remedy = ". Or, if it was read rightly, accept the import";
    glpr_explain(error, fault->status, "%.100s%s%s%s", name, *name ? ": " : "", fault->message,
                 fault->status == GALLOPER_ERROR_DOUBT ? remedy : "");
    if (error) {
        error->line = fault->line;
        error->column = fault->column;
        error->remedy = fault->remedy;
    }
    return fault->status;
}

static galloper_status make_scenario(const galloper_import *importer, bool refuses_doubts,
                                     galloper_scenario **scenario, galloper_error *error)
{
    if (!importer || !scenario)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_draft own;
    const glpr_draft *draft = draft_of(importer, &own);
    galloper_status status = GALLOPER_OK;
    if (draft && (draft->faults || (refuses_doubts && draft->doubts)))
        status = first_fault(importer, draft, error);
    else if (!draft || galloper_scenario_clone(draft->scenario, scenario) != GALLOPER_OK)
        status = GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    glpr_draft_release(&own);
    return status;
}

galloper_status galloper_import_scenario(const galloper_import *importer,
                                         galloper_scenario **scenario, galloper_error *error)
{
    return make_scenario(importer, true, scenario, error);
}

galloper_status galloper_import_accept(const galloper_import *importer,
                                       galloper_scenario **scenario, galloper_error *error)
{
    return make_scenario(importer, false, scenario, error);
}

static bool is_guessed(const glpr_draft *draft)
{
    for (int32_t i = 0; i < draft->count; i++)
        if (!*draft->nodes[i].kind || !draft->sections[draft->nodes[i].section].names_superiors)
            return true;
    return false;
}

galloper_status galloper_import_summary(const galloper_import *importer, char *buffer,
                                        uint64_t capacity, uint64_t *length)
{
    if (!importer)
        return GALLOPER_ERROR_NULL;
    glpr_draft own;
    const glpr_draft *draft = draft_of(importer, &own);
    galloper_status status = GALLOPER_ERROR_MEMORY;
    if (draft) {
        glpr_text text = glpr_text_in(buffer, capacity);
        const int32_t sides = !draft->faults && is_guessed(draft) ? draft->side_count : 0;
        for (int32_t side = 0; side < sides; side++)
            glpr_put_side_summary(&text, &draft->scenario->roster, side);
        status = glpr_text_end(&text, length);
    }
    glpr_draft_release(&own);
    return status;
}

galloper_status galloper_import_remarks(const galloper_import *importer, galloper_remark *remarks,
                                        int32_t capacity, int32_t *count)
{
    if (!importer || !count || (!remarks && capacity))
        return GALLOPER_ERROR_NULL;
    if (capacity < 0)
        return GALLOPER_ERROR_RANGE;
    glpr_draft own;
    const glpr_draft *draft = draft_of(importer, &own);
    galloper_status status = GALLOPER_ERROR_MEMORY;
    if (draft) {
        *count = draft->remark_count;
        for (int32_t i = 0; i < capacity && i < draft->remark_count; i++)
            remarks[i] = draft->remarks[i];
        status = capacity && draft->remark_count > capacity ? GALLOPER_ERROR_BUFFER : GALLOPER_OK;
    }
    glpr_draft_release(&own);
    return status;
}

/* Makes the scenario of one file, which must hold both sides, and frees the import. */
static galloper_status take_whole(galloper_import *importer, galloper_status status,
                                  galloper_scenario **scenario, galloper_error *error)
{
    galloper_scenario *made = NULL;
    if (status == GALLOPER_OK && !scenario)
        status = GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (status == GALLOPER_OK)
        status = galloper_import_scenario(importer, &made, error);
    if (status == GALLOPER_OK)
        status = glpr_sides_check(made, error);
    if (status == GALLOPER_OK)
        *scenario = made;
    else
        galloper_scenario_free(made);
    galloper_import_free(importer);
    return status;
}

galloper_status galloper_scenario_read(const void *bytes, uint64_t size, uint64_t limit,
                                       galloper_scenario **scenario, galloper_error *error)
{
    galloper_import *importer;
    GLPR_TRY(galloper_import_new(NULL, &importer, error));
    return take_whole(importer, galloper_import_read(importer, NULL, bytes, size, limit, error),
                      scenario, error);
}

galloper_status galloper_scenario_load(const char *path, uint64_t limit,
                                       galloper_scenario **scenario, galloper_error *error)
{
    galloper_import *importer;
    GLPR_TRY(galloper_import_new(NULL, &importer, error));
    return take_whole(importer, galloper_import_load(importer, path, limit, error), scenario,
                      error);
}
