#include "table/reply/status.h"

#include "table/part.h"
#include "table/secrets.h"

const char *glpr_rough_length(glpr_pool *pool, const galloper_game *game, galloper_length length)
{
    const int32_t unit = game->rules->unit;
    const int32_t grain = unit == GALLOPER_M ? GALLOPER_CM : unit / 10;
    const int32_t rounded = (length + (length < 0 ? -grain : grain) / 2) / grain * grain;
    GLPR_FETCH(pool, text, galloper_length_text, rounded, unit);
    return text;
}

const char *glpr_rough_place(glpr_pool *pool, const galloper_game *game, galloper_point point)
{
    return glpr_pool_format(pool, "%s %s", glpr_rough_length(pool, game, point.x),
                            glpr_rough_length(pool, game, point.y));
}

const char *glpr_character_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const char *personality = galloper_name(GALLOPER_NAMES_PERSONALITY,
                                            piece_get(game, piece, GALLOPER_ATTRIBUTE_PERSONALITY));
    const int32_t initiative = piece_get(game, piece, GALLOPER_ATTRIBUTE_INITIATIVE);
    return glpr_pool_join(pool, personality ? personality : "", " ",
                          glpr_pool_format(pool, "%.0d", initiative));
}

static void show_text(glpr_table_draft *draft, galloper_look look, glpr_text *text)
{
    if (text->length || text->failed)
        glpr_table_show(draft, look, glpr_pool_adopt(draft->pool, text));
}

/* Pieces change commanders in play, so the roster's order is not always the tree's. */
static void show_rows(glpr_table_draft *draft, const galloper_game *game, int32_t piece,
                      int32_t depth)
{
    const glpr_table_part *part = part_of(game);
    GLPR_SHOW(draft, GALLOPER_LOOK_ROW, "%*s%s%s\t%s", 2 * depth, "", piece_id(game, piece),
              part->cells ? part->cells(draft->pool, game, piece) : "",
              game->setup->on_map ? glpr_rough_place(draft->pool, game, place_of(game, piece))
                                  : "");
    GLPR_FOR_OWN(game, piece, own)
        if (is_present(game, own))
            show_rows(draft, game, own, depth + 1);
}

/* Lists the pieces that are off the table, leaving out those whose commanders are too. */
static void show_away(glpr_table_draft *draft, const galloper_game *game, int32_t side,
                      galloper_presence presence, const char *heading)
{
    glpr_text list = GLPR_TEXT_ON_HEAP;
    for (int32_t piece = 0; piece < game->piece_count; piece++) {
        if (side_of(game, piece) != side ||
            piece_get(game, piece, GALLOPER_ATTRIBUTE_PRESENCE) != presence ||
            !is_present(game, commander_of(game, piece)))
            continue;
        const int32_t turn = piece_get(game, piece, GALLOPER_ATTRIBUTE_ARRIVES);
        glpr_put_format(&list, "%s\t%s", list.length ? "" : heading, piece_id(game, piece));
        if (presence == GALLOPER_PRESENCE_ABSENT)
            glpr_put(&list,
                     turn ? glpr_pool_format(draft->pool, " (turn %d)", turn) : " (on call)");
    }
    show_text(draft, GALLOPER_LOOK_LIST, &list);
}

static void show_adc(glpr_table_draft *draft, const galloper_game *game,
                     const galloper_dispatch *adc)
{
    glpr_text text = GLPR_TEXT_ON_HEAP;
    glpr_put(&text, "ADC");
    if (adc->number)
        glpr_put_format(&text, " %d", adc->number);
    glpr_put_format(&text, ": from %s", piece_id(game, adc->from));
    if (adc->to != GALLOPER_NONE)
        glpr_put_format(&text, " to %s", piece_id(game, adc->to));
    if (adc->order)
        glpr_put_format(&text, ", with \"%s\"", order_word(game, adc->order));
    if (adc->on_map)
        glpr_put_format(&text, ", at %s", glpr_rough_place(draft->pool, game, adc->place));
    glpr_put(&text, adc->waiting ? ", waiting to be heeded" : "");
    show_text(draft, GALLOPER_LOOK_PLAIN, &text);
}

static void show_side(glpr_table_draft *draft, const galloper_game *game, int32_t side)
{
    const char *columns = part_of(game)->columns;
    GLPR_SHOW(draft, GALLOPER_LOOK_HEADER, "%s%s\tplace", side_name(game, side),
              columns ? columns : "");
    show_rows(draft, game, glpr_chief_of(&game->setup->scenario, side), 0);
    show_away(draft, game, side, GALLOPER_PRESENCE_ABSENT, "To come:");
    show_away(draft, game, side, GALLOPER_PRESENCE_REMOVED, "Removed:");
    for (int32_t i = 0; i < glpr_adcs_out(game); i++) {
        const galloper_dispatch adc = adc_of(game, i);
        if (side_of(game, adc.from) == side)
            show_adc(draft, game, &adc);
    }
    if (has_bag(game))
        GLPR_SHOW(draft, GALLOPER_LOOK_PLAIN, "In the bag: %s",
                  glpr_pool_counted(draft->pool, chits_of(game, side), "chit"));
}

void glpr_show_objectives(glpr_table_draft *draft)
{
    const galloper_game *game = draft->game;
    glpr_text list = GLPR_TEXT_ON_HEAP;
    for (int32_t number = 1; number <= objectives_in(game); number++)
        if (*objective_name(game, number))
            glpr_put_format(&list, "%s\t%d %s", list.length ? "" : "Objectives:", number,
                            objective_name(game, number));
    show_text(draft, GALLOPER_LOOK_LIST, &list);
}

void glpr_show_status(glpr_table_draft *draft, int32_t side)
{
    for (int32_t each = 0; each < GLPR_SIDES; each++)
        if (side == GALLOPER_NONE || side == each)
            show_side(draft, glpr_seen(draft), each);
    glpr_show_objectives(draft);
}
