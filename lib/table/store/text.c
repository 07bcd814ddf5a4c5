/* A table's text: its game's save, and then the table's part. */
#include "io/save.h"
#include "table/secrets.h"
#include "table/store/state.h"
#include "table/table.h"

#include <stdlib.h>

galloper_status galloper_table_to_text(const galloper_table *table, uint64_t limit, char *buffer,
                                       uint64_t capacity, uint64_t *length)
{
    if (!table)
        return GALLOPER_ERROR_NULL;
    glpr_text part = GLPR_TEXT_ON_HEAP;
    glpr_pool pool = {0};
    glpr_table_state state = table->now;
    galloper_status status =
        glpr_state_rows(&(glpr_rows){.text = &part, .pool = &pool}, &state, limit, NULL);
    glpr_pool_free(&pool);
    if (status == GALLOPER_OK) {
        /* A table that knows no more than a plain save is written as one. */
        const bool has_part =
            glpr_states_differ(&table->now, &(glpr_table_state){.is_undecided = true});
        glpr_text sealed =
            glpr_sealed_save(glpr_game_that_stands(&table->now), has_part ? &part : NULL);
        status = glpr_give_sealed(&sealed, limit, buffer, capacity, length);
    }
    free(part.bytes);
    return status;
}

static galloper_status read_part(galloper_table *table, glpr_lines lines, uint64_t limit,
                                 galloper_error *error)
{
    glpr_table_state *state = &table->now;
    glpr_rows rows = glpr_rows_to_read(lines, &table->lasting);
    GLPR_TRY(glpr_state_rows(&rows, state, limit, error));
    if (!state->options.secret)
        state->viewer = state->is_undecided ? GALLOPER_NONE : glpr_screen_viewer(state);
    state->is_blank |= state->is_undecided;
    const galloper_table_options options = glpr_players_options(state);
    if (!rows.is_wrong && glpr_check_options(&options, NULL) == GALLOPER_OK)
        return GALLOPER_OK;
    glpr_explain(error, GALLOPER_ERROR_DAMAGED, "the table's part is not as Galloper writes it");
    glpr_error_locate(error, rows.line, 0);
    return GALLOPER_ERROR_DAMAGED;
}

galloper_status galloper_table_from_text(const void *bytes, uint64_t size, uint64_t limit,
                                         galloper_table **table, galloper_error *error)
{
    if (!table)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_opened file;
    galloper_game *game = NULL;
    galloper_table *made = NULL;
    galloper_status status =
        glpr_save_open(bytes, size, limit, GALLOPER_DAMAGE_REFUSE, &file, &game, error);
    if (status == GALLOPER_OK)
        status = glpr_table_begin(game, &made, error);
    if (status == GALLOPER_OK && *file.body.rest)
        status = read_part(made, file.body, limit, error);
    else if (status == GALLOPER_OK)
        made->now.is_undecided = made->now.is_blank = true;
    glpr_close(&file);
    if (status == GALLOPER_OK)
        status = glpr_table_restate(made, error);
    if (status) {
        galloper_table_free(made);
        return status;
    }
    /* Its reply is the umpire's, and nothing says yet that it is he who is looking. */
    made->is_hushed = made->now.has_seats && !made->now.is_undecided;
    *table = made;
    return GALLOPER_OK;
}
