#include "play/status.h"

#include "cli/table.h"
#include "cli/terminal.h"

#include <stdio.h>

static const char *number_unless_zero(int32_t number)
{
    return number ? text_format("%d", number) : "";
}

/* To a tenth of the rules' unit, which is as well as a tape measures. */
static const char *rough_length(const match *played, galloper_length length)
{
    const int32_t unit = rules_number(played->rules, "unit");
    const int32_t grain = unit == GALLOPER_M ? GALLOPER_CM : unit / 10;
    return length_text(played->rules, (length + (length < 0 ? -grain : grain) / 2) / grain * grain);
}

static const char *point_text(const match *played, galloper_length x, galloper_length y)
{
    return played->on_map ? text_format("%s %s", rough_length(played, x), rough_length(played, y))
                          : "";
}

static const char *place_cell(const match *played, int32_t piece)
{
    return point_text(played, piece_get(played, piece, GALLOPER_ATTRIBUTE_X),
                      piece_get(played, piece, GALLOPER_ATTRIBUTE_Y));
}

static const char *character_cell(const match *played, int32_t piece)
{
    const char *personality = galloper_name(
        GALLOPER_NAMES_PERSONALITY, piece_get(played, piece, GALLOPER_ATTRIBUTE_PERSONALITY));
    return text_join(personality ? personality : "", " ",
                     number_unless_zero(piece_get(played, piece, GALLOPER_ATTRIBUTE_INITIATIVE)));
}

static const char *rating_cell(const match *played, int32_t piece)
{
    return played->tricorne
               ? ""
               : number_unless_zero(piece_get(played, piece, GALLOPER_ATTRIBUTE_RATING));
}

static const char *radius_cell(const match *played, int32_t piece)
{
    const int32_t radius = piece_get(played, piece, GALLOPER_ATTRIBUTE_RADIUS);
    const int32_t foot = piece_get(played, piece, GALLOPER_ATTRIBUTE_FOOT_RADIUS);
    if (!played->tricorne || !radius)
        return "";
    return text_join(rough_length(played, radius), "/",
                     foot && foot != radius ? rough_length(played, foot) : "");
}

static const char *objectives_cell(const match *played, int32_t piece)
{
    const char *list = "";
    int32_t held = played->tricorne ? 0 : piece_get(played, piece, GALLOPER_ATTRIBUTE_OBJECTIVES);
    for (int32_t number = 1; held; number++, held >>= 1)
        list = text_join(list, " ", number_unless_zero(held & 1 ? number : 0));
    return list;
}

const char *order_summary(const match *played, int32_t piece)
{
    const int32_t order = piece_get(played, piece, GALLOPER_ATTRIBUTE_ORDER);
    const int32_t written = piece_get(played, piece, GALLOPER_ATTRIBUTE_WRITTEN);
    const int32_t pending = piece_get(played, piece, GALLOPER_ATTRIBUTE_PENDING);
    const char *summary = order ? order_word(played, order) : "";
    if (written && written != order)
        summary = text_format("%s, written %s", summary, order_word(played, written));
    return pending ? text_format("%s, pending %s", summary, order_word(played, pending)) : summary;
}

static const char *turn_cell(const match *played, int32_t piece)
{
    const int32_t allowance = piece_get(played, piece, GALLOPER_ATTRIBUTE_ALLOWANCE);
    const int32_t points = piece_get(played, piece, GALLOPER_ATTRIBUTE_POINTS);
    const int32_t pips = piece_get(played, piece, GALLOPER_ATTRIBUTE_PIPS);
    const int32_t restricted = piece_get(played, piece, GALLOPER_ATTRIBUTE_RESTRICTED);
    if (piece_get(played, piece, GALLOPER_ATTRIBUTE_BLUNDERED))
        return styled(STYLE_RED, "blundered");
    if (allowance)
        return text_format("%d of %s%s", piece_get(played, piece, GALLOPER_ATTRIBUTE_CHITS),
                           counted(allowance, "chit"),
                           points ? text_format(", %d saved", points) : "");
    if (pips)
        return counted(pips, "pip");
    if (!piece_get(played, piece, GALLOPER_ATTRIBUTE_ORDERED))
        return "";
    if (played->tricorne)
        return "ordered";
    return text_join(counted(piece_get(played, piece, GALLOPER_ATTRIBUTE_ACTIONS), "action"), ", ",
                     restricted ? division_word(played, restricted) : "");
}

static const struct {
    const char *header;
    const char *(*cell)(const match *played, int32_t piece);
} columns[] = {
    {"rating", rating_cell},         {"character", character_cell}, {"radius", radius_cell},
    {"objectives", objectives_cell}, {"order", order_summary},      {"this turn", turn_cell},
    {"place", place_cell},
};

/* Units change commanders in play, so the roster's order is not always the tree's. */
static void add_rows(table *grid, const match *played, int32_t piece, int32_t depth)
{
    table_add(grid, text_format("%*s%s", 2 * depth, "", piece_id(played, piece)));
    for (int32_t i = 0; i < COUNT(columns); i++)
        table_add(grid, columns[i].cell(played, piece));
    if (!piece_is_officer(played, piece))
        return;
    for (int32_t own = 0; own < played->pieces; own++)
        if (piece_get(played, own, GALLOPER_ATTRIBUTE_COMMANDER) == piece &&
            piece_is_present(played, own))
            add_rows(grid, played, own, depth + 1);
}

/* Lists the pieces that are off the table, leaving out those whose commanders are too. */
static void print_away(const match *played, int32_t side, galloper_presence presence,
                       const char *heading)
{
    flow away = {0};
    for (int32_t piece = 0; piece < played->pieces; piece++) {
        if (piece_get(played, piece, GALLOPER_ATTRIBUTE_SIDE) != side ||
            piece_get(played, piece, GALLOPER_ATTRIBUTE_PRESENCE) != presence ||
            !piece_is_present(played, piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER)))
            continue;
        if (!away.column)
            away = flow_begin(heading, 2, 4);
        const int32_t turn = piece_get(played, piece, GALLOPER_ATTRIBUTE_ARRIVES);
        const char *when = turn ? text_format("(turn %d)", turn) : "(on call)";
        flow_add(&away, text_join(piece_id(played, piece), " ",
                                  presence == GALLOPER_PRESENCE_ABSENT ? when : ""));
    }
    if (away.column)
        flow_end();
}

static void print_side(const match *played, int32_t chief)
{
    const int32_t side = piece_get(played, chief, GALLOPER_ATTRIBUTE_SIDE);
    table *grid = table_new("llllllll", 0);
    table_head(grid);
    table_add(grid, side_name(played, side));
    for (int32_t i = 0; i < COUNT(columns); i++)
        table_add(grid, columns[i].header);
    add_rows(grid, played, chief, 0);
    table_print(grid);
    print_away(played, side, GALLOPER_PRESENCE_ABSENT, "To come:");
    print_away(played, side, GALLOPER_PRESENCE_REMOVED, "Removed:");

    for (int32_t i = 0, count = match_prompt(played).adcs; i < count; i++) {
        const galloper_dispatch adc = match_adc(played, i);
        if (piece_get(played, adc.to, GALLOPER_ATTRIBUTE_SIDE) == side)
            printf("ADC %d: from %s to %s%s%s%s\n", adc.number, piece_id(played, adc.from),
                   piece_id(played, adc.to),
                   adc.order ? text_format(", with \"%s\"", order_word(played, adc.order)) : "",
                   played->on_map
                       ? text_format(", at %s", point_text(played, adc.place.x, adc.place.y))
                       : "",
                   adc.waiting ? ", waiting to be heeded" : "");
    }
    if (!played->tricorne)
        printf("In the bag: %s\n", counted(match_chits(played, side), "chit"));
    putchar('\n');
}

void objectives_print(const match *played)
{
    flow named = {0};
    const int32_t count = played->tricorne ? 0 : rules_number(played->rules, "objectives.count");
    for (int32_t number = 1; number <= count; number++) {
        const char *name = scenario_text(played->scenario, GALLOPER_PART_OBJECTIVE, number, "name");
        if (*name && !named.column)
            named = flow_begin("Objectives:", 2, 2);
        if (*name)
            flow_add(&named, text_format("%d %s", number, name));
    }
    if (named.column)
        flow_end();
}

void status_print(const match *played, int32_t side)
{
    for (int32_t piece = 0; piece < played->pieces; piece++)
        if (piece_depth(played, piece) == 0 &&
            (side == GALLOPER_NONE || side == piece_get(played, piece, GALLOPER_ATTRIBUTE_SIDE)))
            print_side(played, piece);
    objectives_print(played);
}
