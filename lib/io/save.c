/* A save is the setup, a line for each step, and then perhaps a table's part. */
#include "io/save.h"

#include "base/words.h"
#include "game/apply.h"
#include "game/game.h"
#include "game/step.h"
#include "game/texts.h"
#include "io/file.h"

#include <galloper/names.h>
#include <stdlib.h>
#include <string.h>

/* A game is saved in the format of the first release that could play it. */
static const glpr_format formats[] = {
    [GLPR_RELEASE_1_0] = {"save", 1},
    [GLPR_RELEASE_1_1] = {"save", 2},
    [GLPR_RELEASE_1_2] = {"save", 3},
};
static const char heading[] = "[steps]";
static const char table_heading[] = "[table]";

/* A `roll` is written with what it gave, so that people can read it and the seed can be checked. */
static void put_logged(glpr_text *text, const galloper_game *game, int32_t index)
{
    const galloper_step step = glpr_logged_input(game, index).step;
    glpr_put_step(text, game, &step);
    if (step.verb != GALLOPER_VERB_ROLL)
        return;
    if (!step.faces[0])
        glpr_put_format(text, " %s", glpr_colour_id(game, step.value));
    for (int32_t i = 0; i < GLPR_MOST_DICE && step.faces[i]; i++)
        glpr_put_format(text, " %d", step.faces[i]);
}

glpr_text glpr_sealed_save(const galloper_game *game, const glpr_text *table)
{
    glpr_text lines = GLPR_TEXT_ON_HEAP;
    glpr_put_setup(&lines, game->setup, heading);
    for (int32_t i = 0; i < game->state.steps; i++) {
        put_logged(&lines, game, i);
        glpr_put(&lines, "\n");
    }
    glpr_release release = glpr_rules_release(&game->setup->rules);
    if (release < game->state.release)
        release = game->state.release;
    if (table) {
        lines.failed |= table->failed;
        glpr_put(&lines, table_heading);
        glpr_put(&lines, table->failed ? "" : table->bytes);
        release = release < GLPR_RELEASE_1_2 ? GLPR_RELEASE_1_2 : release;
    }
    return glpr_seal(formats[release], &lines);
}

galloper_status galloper_game_write(const galloper_game *game, uint64_t limit, char *buffer,
                                    uint64_t capacity, uint64_t *length)
{
    GLPR_TRY(glpr_require_whole_game(game, NULL));
    glpr_text sealed = glpr_sealed_save(game, NULL);
    return glpr_give_sealed(&sealed, limit, buffer, capacity, length);
}

galloper_status galloper_game_save(const galloper_game *game, const char *path, uint64_t limit,
                                   galloper_error *error)
{
    GLPR_TRY(glpr_require_whole_game(game, error));
    glpr_text sealed = glpr_sealed_save(game, NULL);
    return glpr_file_replace(path, limit, &sealed, error);
}

static galloper_status replay_roll(galloper_game *game, const char *line, galloper_error *error)
{
    GLPR_TRY(glpr_game_apply(game, &(glpr_input){.step.verb = GALLOPER_VERB_ROLL}, error));
    char rolled[2 * sizeof(glpr_label)];
    glpr_text text = GLPR_TEXT_IN(rolled);
    put_logged(&text, game, game->state.steps - 1);
    if (strcmp(line, rolled) == 0)
        return GALLOPER_OK;
    if (galloper_game_undo(game, 1) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    return GLPR_FAIL(error, GALLOPER_ERROR_DAMAGED,
                     "\"%.60s\" does not follow from the seed, which gives \"%s\"", line, rolled);
}

/* A division order measures to each of its units, but did not to a stray: see roster_read.c. */
static galloper_status measure_to_strays(galloper_game *game, galloper_error *error)
{
    galloper_prompt prompt;
    while (galloper_game_prompt(game, &prompt) == GALLOPER_OK &&
           prompt.wait == GALLOPER_WAIT_DISTANCE && prompt.division &&
           game->setup->scenario.roster.entries[prompt.who].is_stray)
        GLPR_TRY(galloper_game_apply_text(game, "distance 0cm", error));
    return GALLOPER_OK;
}

/* Plays the sound lines, and makes the first that the game refuses the file's damage. */
static galloper_status replay(glpr_opened *file, galloper_game *game, galloper_error *error)
{
    for (const char *line; (line = glpr_cut_line(&file->body)) != NULL;) {
        if (!*line)
            continue;
        if (strcmp(line, table_heading) == 0)
            break;
        galloper_error *damage = &file->damage;
        const galloper_status status = strncmp(line, "roll", 4) == 0
                                           ? replay_roll(game, line, damage)
                                           : galloper_game_apply_text(game, line, damage);
        if (status == GALLOPER_ERROR_MEMORY)
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
        if (glpr_as_damage(status, damage) != GALLOPER_OK) {
            glpr_error_locate(damage, file->body.line, damage->column);
            break;
        }
        GLPR_TRY(measure_to_strays(game, error));
    }
    return GALLOPER_OK;
}

galloper_status glpr_save_open(const void *bytes, uint64_t size, uint64_t limit,
                               galloper_damage damage, glpr_opened *file, galloper_game **game,
                               galloper_error *error)
{
    galloper_game *made = NULL;
    GLPR_TRY(glpr_open(formats[GLPR_COUNT(formats) - 1], heading, bytes, size, limit, file, error));
    GLPR_TRY(glpr_game_begin(file->setup, true, &made, error));
    galloper_status status = replay(file, made, error);
    if (status == GALLOPER_OK && damage == GALLOPER_DAMAGE_REFUSE)
        status = glpr_require_whole(file, error);
    else if (status == GALLOPER_OK && error)
        *error = file->damage;

    if (status == GALLOPER_OK)
        *game = made;
    else
        galloper_game_free(made);
    return status;
}

galloper_status galloper_game_read(const void *bytes, uint64_t size, uint64_t limit,
                                   galloper_damage damage, galloper_game **game,
                                   galloper_error *error)
{
    if (!game)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!galloper_name(GALLOPER_NAMES_DAMAGE, damage))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "`damage` must be to refuse or to recover");
    glpr_opened file;
    const galloper_status status = glpr_save_open(bytes, size, limit, damage, &file, game, error);
    glpr_close(&file);
    return status;
}

galloper_status galloper_game_load(const char *path, uint64_t limit, galloper_damage damage,
                                   galloper_game **game, galloper_error *error)
{
    glpr_text file;
    galloper_status status = glpr_file_read(path, limit, &file, error);
    if (status == GALLOPER_OK)
        status = galloper_game_read(file.bytes, file.length, limit, damage, game, error);
    free(file.bytes);
    return status;
}
