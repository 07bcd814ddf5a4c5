#include "table/status.h"

#include "table/secrets.h"

typedef struct sheet {
    glpr_table_draft *draft;
    glpr_pool *pool;
    const galloper_game *game;
} sheet;

static const char *number_unless_zero(glpr_pool *pool, int32_t number)
{
    return number ? glpr_pool_format(pool, "%d", number) : "";
}

/* To a tenth of the rules' unit, which is as well as a tape measures. */
static const char *rough_length(glpr_pool *pool, const galloper_game *game, galloper_length length)
{
    const int32_t unit = rules_of(game)->unit;
    const int32_t grain = unit == GALLOPER_M ? GALLOPER_CM : unit / 10;
    const int32_t rounded = (length + (length < 0 ? -grain : grain) / 2) / grain * grain;
    GLPR_FETCH(pool, text, galloper_length_text, rounded, unit);
    return text;
}

static const char *point_text(glpr_pool *pool, const galloper_game *game, galloper_point point)
{
    return glpr_pool_format(pool, "%s %s", rough_length(pool, game, point.x),
                            rough_length(pool, game, point.y));
}

static const char *place_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    return is_on_map(game) ? point_text(pool, game, place_of(game, piece)) : "";
}

static const char *character_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const char *personality = galloper_name(GALLOPER_NAMES_PERSONALITY,
                                            piece_get(game, piece, GALLOPER_ATTRIBUTE_PERSONALITY));
    const int32_t initiative = piece_get(game, piece, GALLOPER_ATTRIBUTE_INITIATIVE);
    return glpr_pool_join(pool, personality ? personality : "", " ",
                          number_unless_zero(pool, initiative));
}

static const char *rating_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    return number_unless_zero(pool, manner_of(game)->has_order_rolls
                                        ? piece_get(game, piece, GALLOPER_ATTRIBUTE_RATING)
                                        : 0);
}

static const char *radius_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const int32_t radius = piece_get(game, piece, GALLOPER_ATTRIBUTE_RADIUS);
    const int32_t foot = piece_get(game, piece, GALLOPER_ATTRIBUTE_FOOT_RADIUS);
    if (!manner_of(game)->has_pips || !radius)
        return "";
    return glpr_pool_join(pool, rough_length(pool, game, radius), "/",
                          foot && foot != radius ? rough_length(pool, game, foot) : "");
}

static const char *objectives_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    int32_t held = 0;
    if (!manner_of(game)->has_objectives ||
        galloper_game_get(game, piece, GALLOPER_ATTRIBUTE_OBJECTIVES, &held))
        return "";
    const char *list = "";
    for (int32_t number = 1; held; number++, held >>= 1)
        list = glpr_pool_join(pool, list, " ", number_unless_zero(pool, held & 1 ? number : 0));
    return list;
}

/* All that is seen of an enemy's objectives. */
static const char *active_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    (void)pool;
    if (!manner_of(game)->has_objectives ||
        !galloper_game_get(game, piece, GALLOPER_ATTRIBUTE_OBJECTIVES, &(int32_t){0}))
        return "";
    return piece_get(game, piece, GALLOPER_ATTRIBUTE_ACTIVE) ? "yes" : "no";
}

const char *glpr_order_summary(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const int32_t order = piece_get(game, piece, GALLOPER_ATTRIBUTE_ORDER);
    const int32_t written = piece_get(game, piece, GALLOPER_ATTRIBUTE_WRITTEN);
    const int32_t pending = piece_get(game, piece, GALLOPER_ATTRIBUTE_PENDING);
    const char *summary = order ? order_word(game, order) : "";
    if (written && written != order)
        summary = glpr_pool_format(pool, "%s, written %s", summary, order_word(game, written));
    return pending ? glpr_pool_format(pool, "%s, pending %s", summary, order_word(game, pending))
                   : summary;
}

static const char *turn_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const int32_t allowance = piece_get(game, piece, GALLOPER_ATTRIBUTE_ALLOWANCE);
    const int32_t points = piece_get(game, piece, GALLOPER_ATTRIBUTE_POINTS);
    const int32_t pips = piece_get(game, piece, GALLOPER_ATTRIBUTE_PIPS);
    const int32_t actions = piece_get(game, piece, GALLOPER_ATTRIBUTE_ACTIONS);
    const int32_t restricted = piece_get(game, piece, GALLOPER_ATTRIBUTE_RESTRICTED);
    if (piece_get(game, piece, GALLOPER_ATTRIBUTE_BLUNDERED))
        return "blundered";
    if (allowance)
        return glpr_pool_format(pool, "%d of %s%s",
                                piece_get(game, piece, GALLOPER_ATTRIBUTE_CHITS),
                                glpr_pool_counted(pool, allowance, "chit"),
                                points ? glpr_pool_format(pool, ", %d saved", points) : "");
    if (pips)
        return glpr_pool_counted(pool, pips, "pip");
    if (!piece_get(game, piece, GALLOPER_ATTRIBUTE_ORDERED))
        return "";
    if (!manner_of(game)->has_order_rolls)
        return "ordered";
    return glpr_pool_join(pool, glpr_pool_counted(pool, actions, "action"), ", ",
                          restricted ? division_word(game, restricted) : "");
}

static const struct {
    const char *header;
    const char *(*cell)(glpr_pool *pool, const galloper_game *game, int32_t piece);
} columns[] = {
    {"rating", rating_cell},         {"character", character_cell}, {"radius", radius_cell},
    {"objectives", objectives_cell}, {"active", active_cell},       {"order", glpr_order_summary},
    {"this turn", turn_cell},        {"place", place_cell},
};

static void show_text(const sheet *page, galloper_look look, glpr_text *text)
{
    if (text->length || text->failed)
        glpr_table_show(page->draft, look, glpr_pool_adopt(page->pool, text));
}

/* Pieces change commanders in play, so the roster's order is not always the tree's. */
static void show_rows(const sheet *page, int32_t piece, int32_t depth)
{
    glpr_text row = GLPR_TEXT_ON_HEAP;
    glpr_put_format(&row, "%*s%s", 2 * depth, "", piece_id(page->game, piece));
    for (int32_t i = 0; i < GLPR_COUNT(columns); i++)
        glpr_put_format(&row, "\t%s", columns[i].cell(page->pool, page->game, piece));
    show_text(page, GALLOPER_LOOK_ROW, &row);
    GLPR_EACH_OWN(page->game, piece, own)
    if (is_present(page->game, own))
        show_rows(page, own, depth + 1);
}

/* Lists the pieces that are off the table, leaving out those whose commanders are too. */
static void show_away(const sheet *page, int32_t side, galloper_presence presence,
                      const char *heading)
{
    const galloper_game *game = page->game;
    glpr_text list = GLPR_TEXT_ON_HEAP;
    for (int32_t piece = 0; piece < pieces_of(game); piece++) {
        if (side_of(game, piece) != side ||
            piece_get(game, piece, GALLOPER_ATTRIBUTE_PRESENCE) != presence ||
            !is_present(game, commander_of(game, piece)))
            continue;
        const int32_t turn = piece_get(game, piece, GALLOPER_ATTRIBUTE_ARRIVES);
        glpr_put_format(&list, "%s\t%s", list.length ? "" : heading, piece_id(game, piece));
        if (presence == GALLOPER_PRESENCE_ABSENT)
            glpr_put(&list, turn ? glpr_pool_format(page->pool, " (turn %d)", turn) : " (on call)");
    }
    show_text(page, GALLOPER_LOOK_LIST, &list);
}

static void show_adc(const sheet *page, const galloper_dispatch *adc)
{
    glpr_text text = GLPR_TEXT_ON_HEAP;
    glpr_put(&text,
             glpr_pool_join(page->pool, "ADC", " ", number_unless_zero(page->pool, adc->number)));
    glpr_put_format(&text, ": from %s", piece_id(page->game, adc->from));
    if (adc->to != GALLOPER_NONE)
        glpr_put_format(&text, " to %s", piece_id(page->game, adc->to));
    if (adc->order)
        glpr_put_format(&text, ", with \"%s\"", order_word(page->game, adc->order));
    if (adc->on_map)
        glpr_put_format(&text, ", at %s", point_text(page->pool, page->game, adc->place));
    glpr_put(&text, adc->waiting ? ", waiting to be heeded" : "");
    show_text(page, GALLOPER_LOOK_PLAIN, &text);
}

static void show_side(const sheet *page, int32_t side)
{
    const galloper_game *game = page->game;
    glpr_text header = GLPR_TEXT_ON_HEAP;
    glpr_put(&header, side_name(game, side));
    for (int32_t i = 0; i < GLPR_COUNT(columns); i++)
        glpr_put_format(&header, "\t%s", columns[i].header);
    show_text(page, GALLOPER_LOOK_HEADER, &header);
    show_rows(page, glpr_chief_of(glpr_match_scenario(game), side), 0);
    show_away(page, side, GALLOPER_PRESENCE_ABSENT, "To come:");
    show_away(page, side, GALLOPER_PRESENCE_REMOVED, "Removed:");
    for (int32_t i = 0, count = prompt_of(game).adcs; i < count; i++) {
        const galloper_dispatch adc = adc_of(game, i);
        if (side_of(game, adc.from) == side)
            show_adc(page, &adc);
    }
    if (manner_of(game)->has_chits)
        glpr_table_show(
            page->draft, GALLOPER_LOOK_PLAIN,
            glpr_pool_format(page->pool, "In the bag: %s",
                             glpr_pool_counted(page->pool, chits_of(game, side), "chit")));
}

void glpr_show_objectives(glpr_table_draft *draft)
{
    const sheet page = {draft, draft->pool, draft->game};
    const int32_t count =
        manner_of(page.game)->has_objectives ? rules_of(page.game)->objectives.count : 0;
    glpr_text list = GLPR_TEXT_ON_HEAP;
    for (int32_t number = 1; number <= count; number++)
        if (*objective_name(page.game, number))
            glpr_put_format(&list, "%s\t%d %s", list.length ? "" : "Objectives:", number,
                            objective_name(page.game, number));
    show_text(&page, GALLOPER_LOOK_LIST, &list);
}

void glpr_show_status(glpr_table_draft *draft, int32_t side)
{
    const sheet page = {draft, draft->pool, glpr_seen(draft)};
    for (int32_t each = 0; each < GLPR_SIDES; each++)
        if (side == GALLOPER_NONE || side == each)
            show_side(&page, each);
    glpr_show_objectives(draft);
}
