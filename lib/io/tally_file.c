/* Tallies as text: the setup, the commander, the games played, and each subject's sums. */
#include "base/number.h"
#include "base/words.h"
#include "io/file.h"
#include "io/setup_file.h"
#include "sim/tally.h"

#include <galloper/files.h>
#include <galloper/names.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const glpr_format tally_format = {"tally", 3};
static const glpr_format format_without_unheeded = {"tally", 2};
static const glpr_format format_without_lots = {"tally", 1};
static const char heading[] = "[sums]";

/* A subject's sums, or else the x and y of each lot for each of its yields in turn. */
typedef struct numbers {
    const galloper_tally *tally;
    galloper_measure measure;
    int32_t subject;
    bool of_lots;
} numbers;

static int32_t count_of(const numbers *list)
{
    const glpr_tally_section *section = &list->tally->layout.sections[list->measure];
    return list->of_lots ? 2 * GLPR_LOTS * section->yields.each : section->words.each;
}

static uint64_t *number_at(const numbers *list, int32_t index)
{
    const glpr_tally_section *section = &list->tally->layout.sections[list->measure];
    if (!list->of_lots)
        return &list->tally->words[glpr_extent_at(section->words, list->subject) + index];
    glpr_yield *yield = glpr_tally_lot(list->tally, index / 2 % GLPR_LOTS) +
                        glpr_extent_at(section->yields, list->subject) + index / 2 / GLPR_LOTS;
    return index % 2 ? &yield->y : &yield->x;
}

/* The zeros at its end are left out, and so is a line that has nothing else. */
static void put_numbers(glpr_text *text, const numbers *list)
{
    int32_t count = count_of(list);
    while (count && !*number_at(list, count - 1))
        count--;
    if (!count)
        return;
    const glpr_layout *layout = &list->tally->layout;
    const glpr_roster *roster = &list->tally->setup->scenario.roster;
    const int32_t piece =
        glpr_piece_of_subject(layout, &layout->sections[list->measure], list->subject);
    glpr_put_format(
        text, "%s%s %s %s", list->of_lots ? "lots " : "",
        galloper_name(GALLOPER_NAMES_MEASURE, list->measure),
        galloper_name(GALLOPER_NAMES_PART,
                      piece == GALLOPER_NONE ? GALLOPER_PART_SIDE : GALLOPER_PART_PIECE),
        piece == GALLOPER_NONE ? roster->sides[list->subject].id.text : glpr_id_of(roster, piece));
    for (int32_t i = 0; i < count; i++)
        glpr_put_format(text, " %" PRIu64, *number_at(list, i));
    glpr_put(text, "\n");
}

static void put_subjects(glpr_text *text, const galloper_tally *tally, bool of_lots)
{
    for (galloper_measure measure = 1; measure <= glpr_tally_last_measure(tally); measure++)
        for (int32_t subject = 0; subject < tally->layout.sections[measure].subjects; subject++)
            put_numbers(text, &(numbers){tally, measure, subject, of_lots});
}

static glpr_text sealed_tally(const galloper_tally *tally)
{
    const bool counts_unheeded = glpr_tally_has_obedience(tally) && !tally->omits_unheeded;
    glpr_text lines = GLPR_TEXT_ON_HEAP;
    glpr_put_setup(&lines, tally->setup, heading);
    glpr_put_format(&lines, "commander %s %d\nsteps %" PRIu64 "\n",
                    galloper_name(GALLOPER_NAMES_COMMANDER, tally->commander), tally->revision,
                    tally->steps);
    if (tally->lots)
        glpr_put_format(&lines, "dealt %d\n", GLPR_LOTS);
    if (counts_unheeded)
        glpr_put(&lines, "unheeded\n");
    for (int32_t i = 0; i < tally->games.count; i++)
        glpr_put_format(&lines, "games %" PRIu64 " %" PRIu64 "\n", tally->games.ranges[i].first,
                        tally->games.ranges[i].last);
    put_subjects(&lines, tally, false);
    if (tally->lots)
        put_subjects(&lines, tally, true);
    if (counts_unheeded || glpr_rules_release(&tally->setup->rules) > GLPR_RELEASE_1_1)
        return glpr_seal(tally_format, &lines);
    return glpr_seal(tally->lots ? format_without_unheeded : format_without_lots, &lines);
}

galloper_status galloper_tally_write(const galloper_tally *tally, uint64_t limit, char *buffer,
                                     uint64_t capacity, uint64_t *length)
{
    if (!tally)
        return GALLOPER_ERROR_NULL;
    glpr_text sealed = sealed_tally(tally);
    return glpr_give_sealed(&sealed, limit, buffer, capacity, length);
}

galloper_status galloper_tally_save(const galloper_tally *tally, const char *path, uint64_t limit,
                                    galloper_error *error)
{
    if (!tally)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_text sealed = sealed_tally(tally);
    return glpr_file_replace(path, limit, &sealed, error);
}

static const char *next_word(char **line)
{
    const char *word = glpr_cut_word(line, "");
    return word ? word : "";
}

static galloper_status next_number(char **line, uint64_t *number, galloper_error *error)
{
    const char *word = next_word(line);
    if (!glpr_unsigned_parse(word, number))
        return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "\"%.40s\" is not a count", word);
    return GALLOPER_OK;
}

static galloper_status take_commander(glpr_setup *setup, char **line, galloper_tally **tally,
                                      galloper_error *error)
{
    galloper_commander commander;
    int32_t revision;
    if (strcmp(next_word(line), "commander") != 0)
        return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the commander is missing");
    GLPR_TRY(galloper_name_parse(GALLOPER_NAMES_COMMANDER, next_word(line), &commander, error));
    GLPR_TRY(glpr_integer_parse(next_word(line), "the commander's revision", 1, INT32_MAX,
                                &revision, error));
    GLPR_TRY(glpr_tally_begin(setup, commander, revision, tally, error));
    (*tally)->omits_unheeded = glpr_tally_has_obedience(*tally); /* until a line says otherwise */
    return GALLOPER_OK;
}

static galloper_status take_games(galloper_tally *tally, char **line, galloper_error *error)
{
    glpr_range range;
    GLPR_TRY(next_number(line, &range.first, error));
    GLPR_TRY(next_number(line, &range.last, error));
    if (range.last < range.first)
        return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the last game comes before the first");
    return glpr_ranges_append(&tally->games, range, error);
}

static galloper_status take_deal(galloper_tally *tally, char **line, galloper_error *error)
{
    uint64_t lots;
    GLPR_TRY(next_number(line, &lots, error));
    if (lots != GLPR_LOTS || tally->lots)
        return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "there must be one line \"dealt %d\"",
                         GLPR_LOTS);
    return glpr_tally_make_lots(tally, error);
}

static galloper_status take_subject(galloper_tally *tally, const char *name, char **line,
                                    galloper_error *error)
{
    const bool of_lots = strcmp(name, "lots") == 0;
    galloper_measure measure;
    galloper_part part;
    int32_t index;
    GLPR_TRY(galloper_name_parse(GALLOPER_NAMES_MEASURE, of_lots ? next_word(line) : name, &measure,
                                 error));
    GLPR_TRY(galloper_name_parse(GALLOPER_NAMES_PART, next_word(line), &part, error));
    GLPR_TRY(galloper_scenario_find(&tally->setup->scenario, part, next_word(line), &index, error));
    const glpr_tally_section *section = &tally->layout.sections[measure];
    const int32_t subject = glpr_subject_of(&tally->layout, section, index,
                                            part == GALLOPER_PART_SIDE ? GALLOPER_NONE : index);
    if (subject == GALLOPER_NONE || measure > glpr_tally_last_measure(tally) ||
        (of_lots && !tally->lots))
        return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED,
                         "a tally of these rules and armies has no such figure");
    const numbers list = {tally, measure, subject, of_lots};
    for (int32_t i = 0; i < count_of(&list) && *glpr_skip_spaces(*line); i++)
        GLPR_TRY(next_number(line, number_at(&list, i), error));
    return GALLOPER_OK;
}

static galloper_status take_line(glpr_setup *setup, char *line, galloper_tally **tally,
                                 galloper_error *error)
{
    const char *key = *tally ? next_word(&line) : NULL;
    if (!key)
        GLPR_TRY(take_commander(setup, &line, tally, error));
    else if (strcmp(key, "steps") == 0)
        GLPR_TRY(next_number(&line, &(*tally)->steps, error));
    else if (strcmp(key, "dealt") == 0)
        GLPR_TRY(take_deal(*tally, &line, error));
    else if (strcmp(key, "unheeded") == 0)
        (*tally)->omits_unheeded = false;
    else if (strcmp(key, "games") == 0)
        GLPR_TRY(take_games(*tally, &line, error));
    else
        GLPR_TRY(take_subject(*tally, key, &line, error));
    return *next_word(&line) ? GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the line is too long")
                             : GALLOPER_OK;
}

static galloper_status take_lines(glpr_opened *file, galloper_tally **tally, galloper_error *error)
{
    GLPR_TRY(glpr_require_whole(file, error));
    for (char *line; (line = glpr_cut_line(&file->body)) != NULL;) {
        const galloper_status status =
            *line ? take_line(file->setup, line, tally, error) : GALLOPER_OK;
        if (status != GALLOPER_OK) {
            glpr_error_locate(error, file->body.line, 0);
            return glpr_as_damage(status, error);
        }
    }
    return *tally ? GALLOPER_OK
                  : GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED, "the commander is missing");
}

galloper_status galloper_tally_read(const void *bytes, uint64_t size, uint64_t limit,
                                    galloper_tally **tally, galloper_error *error)
{
    if (!tally)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_opened file;
    galloper_tally *made = NULL;
    galloper_status status = glpr_open(tally_format, heading, bytes, size, limit, &file, error);
    if (status == GALLOPER_OK)
        status = take_lines(&file, &made, error);
    if (status == GALLOPER_OK)
        *tally = made;
    else
        galloper_tally_free(made);
    glpr_close(&file);
    return status;
}

galloper_status galloper_tally_load(const char *path, uint64_t limit, galloper_tally **tally,
                                    galloper_error *error)
{
    glpr_text file;
    galloper_status status = glpr_file_read(path, limit, &file, error);
    if (status == GALLOPER_OK)
        status = galloper_tally_read(file.bytes, file.length, limit, tally, error);
    free(file.bytes);
    return status;
}
