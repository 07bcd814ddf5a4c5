/* The standalone handles as text: armies and officers as rosters, bags and ADCs as settings. */
#include "base/geometry.h"
#include "base/number.h"
#include "base/words.h"
#include "io/dice_file.h"
#include "io/roster_file.h"
#include "pieces/adc.h"
#include "pieces/army.h"
#include "pieces/bag.h"

#include <galloper/files.h>
#include <string.h>

galloper_status galloper_army_write(const galloper_army *army, char *buffer, uint64_t capacity,
                                    uint64_t *length)
{
    if (!army)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_army(&text, &army->roster, glpr_army_chief(army));
    return glpr_text_end(&text, length);
}

galloper_status galloper_officer_write(const galloper_officer *officer, char *buffer,
                                       uint64_t capacity, uint64_t *length)
{
    if (!officer)
        return GALLOPER_ERROR_NULL;
    /* A view of the roster with him alone in it, and on no side. */
    glpr_roster alone = officer->member.army->roster;
    glpr_entry entry = alone.entries[officer->member.piece];
    entry.traits.commander = entry.first_child = GALLOPER_NONE;
    alone.entries = &entry;
    alone.sides[0] = (struct glpr_side){0};
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_army(&text, &alone, 0);
    return glpr_text_end(&text, length);
}

static galloper_status parse_side(glpr_lines lines, bool is_lone_officer, galloper_army **army,
                                  galloper_error *error)
{
    galloper_scenario *rows;
    GLPR_TRY(glpr_scenario_begin(&rows, error));
    const glpr_roster *roster = &rows->roster;
    galloper_status status = glpr_roster_parse_rows(lines, "", rows, error);
    const bool has_side = *roster->sides[0].id.text != '\0';
    const bool fits =
        is_lone_officer ? !has_side && roster->count == 1 : has_side && glpr_side_count(roster) < 2;
    if (status == GALLOPER_OK && !fits)
        status = GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "this is not the text of %s",
                           is_lone_officer ? "a lone officer" : "one army");
    if (status == GALLOPER_OK)
        status = glpr_army_copy(roster, 0, roster->count ? 0 : GALLOPER_NONE, army);
    galloper_scenario_free(rows);
    return status;
}

static galloper_status parse_army(glpr_lines lines, void *army, galloper_error *error)
{
    return parse_side(lines, false, army, error);
}

static galloper_status parse_officer(glpr_lines lines, void *officer, galloper_error *error)
{
    galloper_army *holder;
    GLPR_TRY(parse_side(lines, true, &holder, error));
    holder->holds_lone_officer = true;
    *(galloper_officer **)officer = galloper_army_chief(holder);
    return GALLOPER_OK;
}

galloper_status galloper_army_read(const void *bytes, uint64_t size, uint64_t limit,
                                   galloper_army **army, galloper_error *error)
{
    return glpr_read_with(parse_army, bytes, size, limit, (void *)army, error);
}

galloper_status galloper_officer_read(const void *bytes, uint64_t size, uint64_t limit,
                                      galloper_officer **officer, galloper_error *error)
{
    return glpr_read_with(parse_officer, bytes, size, limit, (void *)officer, error);
}

static galloper_status at_line(const glpr_lines *lines, galloper_status status,
                               galloper_error *error)
{
    if (status != GALLOPER_OK)
        glpr_error_locate(error, lines->line, 0);
    return status;
}

static galloper_status cut_number(glpr_lines *lines, const char *key, int32_t lowest,
                                  int32_t highest, int32_t *number, galloper_error *error)
{
    const char *value = glpr_cut_value(lines, key);
    return at_line(lines,
                   value
                       ? glpr_integer_parse(value, key, lowest, highest, number, error)
                       : GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX, "\"%s = \" should come next", key),
                   error);
}

/* The last line has an end, so that a text that was cut short in a number is noticed. */
static galloper_status check_whole(const glpr_lines *lines, galloper_error *error)
{
    const size_t size = strlen(lines->rest);
    return size && lines->rest[size - 1] == '\n'
               ? GALLOPER_OK
               : GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX,
                           "the text is cut off in the middle of a line");
}

static galloper_status check_ended(const glpr_lines *lines, galloper_error *error)
{
    return *glpr_skip_spaces(lines->rest)
               ? at_line(lines, GLPR_FAIL(error, GALLOPER_ERROR_SYNTAX, "the text should end here"),
                         error)
               : GALLOPER_OK;
}

galloper_status galloper_bag_write(const galloper_bag *bag, char *buffer, uint64_t capacity,
                                   uint64_t *length)
{
    if (!bag)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    glpr_put_format(&text, "colours = %d\n", bag->colours);
    for (int32_t colour = 0; colour < bag->colours; colour++)
        glpr_put_format(&text, "now = %d\nnext_turn = %d\n", bag->chits[colour],
                        bag->chits[bag->colours + colour]);
    return glpr_text_end(&text, length);
}

static galloper_status fill_bag(glpr_lines *lines, galloper_bag *bag, galloper_error *error)
{
    for (int32_t *now = bag->chits; now < bag->chits + bag->colours; now++) {
        int32_t *next = now + bag->colours;
        GLPR_TRY(cut_number(lines, "now", 0, INT32_MAX - bag->total_now, now, error));
        GLPR_TRY(cut_number(lines, "next_turn", 0, INT32_MAX - bag->total_next, next, error));
        bag->total_now += *now;
        bag->total_next += *next;
    }
    return check_ended(lines, error);
}

static galloper_status parse_bag(glpr_lines lines, void *bag, galloper_error *error)
{
    int32_t colours = 0;
    galloper_bag *made;
    GLPR_TRY(check_whole(&lines, error));
    GLPR_TRY(cut_number(&lines, "colours", 1, GALLOPER_LIMIT_PIECES, &colours, error));
    GLPR_TRY(galloper_bag_new(colours, &made));
    const galloper_status status = fill_bag(&lines, made, error);
    if (status == GALLOPER_OK)
        *(galloper_bag **)bag = made;
    else
        galloper_bag_free(made);
    return status;
}

galloper_status galloper_bag_read(const void *bytes, uint64_t size, galloper_bag **bag,
                                  galloper_error *error)
{
    return glpr_read_with(parse_bag, bytes, size, 0, (void *)bag, error);
}

typedef enum riding {
    EITHER_WAY,
    BY_TAPE,
    ON_MAP
} riding;

#define AT(member) offsetof(galloper_adc, member)

/* Lengths are in micrometres. On a map, his place and his distance follow from his leg. */
static const struct field {
    const char *key;
    size_t offset;
    int32_t lowest, highest;
    riding way;
} adc_fields[] = {
    {"message", AT(ride.message), INT32_MIN, INT32_MAX, EITHER_WAY},
    {"arrived", AT(ride.arrived), 0, 1, EITHER_WAY},
    {"adc.actions", AT(actions_a_turn), 1, INT32_MAX, EITHER_WAY},
    {"adc.move", AT(move), 1, GALLOPER_LONGEST, EITHER_WAY},
    {"actions", AT(ride.actions), 0, INT32_MAX, EITHER_WAY},
    {"on_map", AT(ride.on_map), 0, 1, EITHER_WAY},
    {"distance", AT(ride.distance), 0, GALLOPER_LONGEST, BY_TAPE},
    {"from.x", AT(leg_start.x), -GALLOPER_FARTHEST, GALLOPER_FARTHEST, ON_MAP},
    {"from.y", AT(leg_start.y), -GALLOPER_FARTHEST, GALLOPER_FARTHEST, ON_MAP},
    {"to.x", AT(target.x), -GALLOPER_FARTHEST, GALLOPER_FARTHEST, ON_MAP},
    {"to.y", AT(target.y), -GALLOPER_FARTHEST, GALLOPER_FARTHEST, ON_MAP},
    {"ridden", AT(leg_ridden), 0, 2 * GALLOPER_LONGEST, ON_MAP},
};

static bool has_field(const galloper_adc *adc, const struct field *field)
{
    return field->way != (adc->ride.on_map ? BY_TAPE : ON_MAP);
}

galloper_status galloper_adc_write(const galloper_adc *adc, char *buffer, uint64_t capacity,
                                   uint64_t *length)
{
    if (!adc)
        return GALLOPER_ERROR_NULL;
    glpr_text text = glpr_text_in(buffer, capacity);
    for (const struct field *field = adc_fields; field < adc_fields + GLPR_COUNT(adc_fields);
         field++) {
        int32_t value;
        memcpy(&value, (const char *)adc + field->offset, sizeof value);
        if (has_field(adc, field))
            glpr_put_format(&text, "%s = %d\n", field->key, value);
    }
    return glpr_text_end(&text, length);
}

static galloper_status parse_adc(glpr_lines lines, void *handle, galloper_error *error)
{
    galloper_adc adc = {.move = 0};
    GLPR_TRY(check_whole(&lines, error));
    for (const struct field *field = adc_fields; field < adc_fields + GLPR_COUNT(adc_fields);
         field++) {
        const int32_t highest =
            field->offset == AT(ride.actions) ? adc.actions_a_turn : field->highest;
        int32_t value = 0;
        if (has_field(&adc, field))
            GLPR_TRY(cut_number(&lines, field->key, field->lowest, highest, &value, error));
        memcpy((char *)&adc + field->offset, &value, sizeof value);
    }
    GLPR_TRY(check_ended(&lines, error));
    if (adc.leg_ridden > (int64_t)glpr_distance(adc.leg_start, adc.target) + adc.move)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "the ADC has ridden past his target");
    if (adc.ride.on_map)
        glpr_adc_locate(&adc);
    return galloper_adc_clone(&adc, handle);
}

galloper_status galloper_adc_read(const void *bytes, uint64_t size, galloper_adc **adc,
                                  galloper_error *error)
{
    return glpr_read_with(parse_adc, bytes, size, 0, (void *)adc, error);
}
