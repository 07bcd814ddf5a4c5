/* What release 1.2 added to pinned.c. Lines are added here and never changed. */
#include "harness.h"

#define VALUE(name, value) _Static_assert(GALLOPER_##name == (value), #name " has changed")
#define SIZE(type, size) _Static_assert(sizeof(galloper_##type) == (size), #type " has changed")
#define FIELD(type, field, offset, size)                                                           \
    _Static_assert(offsetof(galloper_##type, field) == (offset) &&                                 \
                       sizeof(((galloper_##type *)0)->field) == (size),                            \
                   #field " has moved")

FIELD(step, view, 40, 4);
FIELD(error, remedy, 496, 4);
FIELD(remark, remedy, 496, 4);
FIELD(prompt, from, 188, 8);
FIELD(prompt, to, 196, 8);
FIELD(prompt, on_map, 204, 4);

VALUE(FACT_PRESET, 4);
VALUE(FACT_FIELDS, 5);
VALUE(FACT_OPTIONAL_FIELDS, 6);
VALUE(FACT_PIECES, 7);
VALUE(ABOUT_CHOICES, 5);
VALUE(NAMES_FIELD, 30);
VALUE(NAMES_REMEDY, 31);

VALUE(NAMES_CAPTION, 32);
VALUE(NAMES_OUTPUT, 33);
VALUE(MEASURE_BRIGADE_ACTIONS, 20);
VALUE(CAPTION_TITLE, 1);
VALUE(CAPTION_NAME, 2);
VALUE(CAPTION_ROSTER, 3);
VALUE(OUTPUT_ANSWER, 1);
VALUE(OUTPUT_SUMMARY, 2);
VALUE(OUTPUT_FULL_SUMMARY, 3);
VALUE(OUTPUT_HTML, 4);
VALUE(OUTPUT_FULL_HTML, 5);
VALUE(OUTPUT_JSON, 6);
VALUE(OUTPUT_CSV, 7);

SIZE(mark, 352);
FIELD(mark, value, 0, 16);
FIELD(mark, series, 16, 160);
FIELD(mark, label, 176, 160);
FIELD(mark, reserved, 336, 16);
SIZE(report_options, 48);
FIELD(report_options, both, 0, 4);
FIELD(report_options, rank, 4, 4);
FIELD(report_options, grid, 8, 4);
FIELD(report_options, interrupted, 12, 4);
FIELD(report_options, reserved, 16, 32);

VALUE(FIELD_INITIATIVE, 1);
VALUE(FIELD_RIVAL, 2);
VALUE(FIELD_PERSONALITY, 4);
VALUE(FIELD_CURRENT, 8);
VALUE(FIELD_ORDER, 16);
VALUE(FIELD_SENDER, 32);
VALUE(FIELD_FOOT, 64);
VALUE(FIELD_GENERAL, 128);
VALUE(FIELD_BRIGADE, 256);
VALUE(FIELD_DISTANCE, 512);

VALUE(REMEDY_LIMIT, 1);
VALUE(REMEDY_COLUMNS, 2);
VALUE(REMEDY_ENCODING, 3);

VALUE(SPECIAL_STOP, 6);
VALUE(EVENT_STOP, 43);

VALUE(ERROR_DOUBT, 25);
VALUE(VERB_KEPT_DICE, 32);
VALUE(VERB_KEPT_CHIT, 33);
VALUE(VERB_BURN, 34);

TEST(every_value_keeps_its_name)
{
    assert_text(galloper_name(GALLOPER_NAMES_FACT, 4), "preset");
    assert_text(galloper_name(GALLOPER_NAMES_FACT, 5), "fields");
    assert_text(galloper_name(GALLOPER_NAMES_FACT, 6), "optional_fields");
    assert_text(galloper_name(GALLOPER_NAMES_FACT, 7), "pieces");
    assert_text(galloper_name(GALLOPER_NAMES_ABOUT, 5), "choices");
    assert_text(galloper_name(GALLOPER_NAMES_REMEDY, 1), "limit");
    assert_text(galloper_name(GALLOPER_NAMES_REMEDY, 2), "columns");
    assert_text(galloper_name(GALLOPER_NAMES_REMEDY, 3), "encoding");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 1), "initiative");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 2), "rival");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 4), "personality");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 8), "current");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 16), "order");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 32), "sender");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 64), "foot");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 128), "general");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 256), "brigade");
    assert_text(galloper_name(GALLOPER_NAMES_FIELD, 512), "distance");
    assert_text(galloper_name(GALLOPER_NAMES_SPECIAL, 6), "stop");
    assert_text(galloper_name(GALLOPER_NAMES_EVENT, 43), "stop");
    assert_text(galloper_name(GALLOPER_NAMES_STATUS, 25), "doubt");
    assert_text(galloper_name(GALLOPER_NAMES_VERB, 32), "kept_dice");
    assert_text(galloper_name(GALLOPER_NAMES_VERB, 33), "kept_chit");
    assert_text(galloper_name(GALLOPER_NAMES_VERB, 34), "burn");
    assert_text(galloper_name(GALLOPER_NAMES_MEASURE, 20), "brigade_actions");
    assert_text(galloper_name(GALLOPER_NAMES_CAPTION, 1), "title");
    assert_text(galloper_name(GALLOPER_NAMES_CAPTION, 2), "name");
    assert_text(galloper_name(GALLOPER_NAMES_CAPTION, 3), "roster");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 1), "answer");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 2), "summary");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 3), "full_summary");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 4), "html");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 5), "full_html");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 6), "json");
    assert_text(galloper_name(GALLOPER_NAMES_OUTPUT, 7), "csv");
}
