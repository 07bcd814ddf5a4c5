/* What release 1.1 added to pinned.c. Lines are added here and never changed. */
#include "harness.h"

#define VALUE(name, value) _Static_assert(GALLOPER_##name == (value), #name " has changed")
#define SIZE(type, size) _Static_assert(sizeof(galloper_##type) == (size), #type " has changed")
#define FIELD(type, field, offset, size)                                                           \
    _Static_assert(offsetof(galloper_##type, field) == (offset) &&                                 \
                       sizeof(((galloper_##type *)0)->field) == (size),                            \
                   #field " has moved")

SIZE(stamp, 48);
FIELD(stamp, size, 0, 8);
FIELD(stamp, digest, 8, 32);
FIELD(stamp, reserved, 40, 8);

SIZE(comparison, 64);
FIELD(comparison, difference, 0, 40);
FIELD(comparison, paired, 40, 4);
FIELD(comparison, identical, 44, 4);
FIELD(comparison, reserved, 48, 16);

VALUE(ERROR_CHANGED, 24);

VALUE(PART_TITLE, 5);

VALUE(COMMANDER_PLANNER, 3);
VALUE(COMMANDER_HOST, 4);

VALUE(MEASURE_ACTED, 18);
VALUE(MEASURE_USED, 19);

TEST(every_value_keeps_its_name)
{
    assert_text(galloper_name(GALLOPER_NAMES_STATUS, 24), "changed");
    assert_text(galloper_name(GALLOPER_NAMES_PART, 5), "title");
    assert_text(galloper_name(GALLOPER_NAMES_COMMANDER, 3), "planner");
    assert_text(galloper_name(GALLOPER_NAMES_COMMANDER, 4), "host");
    assert_text(galloper_name(GALLOPER_NAMES_MEASURE, 18), "acted");
    assert_text(galloper_name(GALLOPER_NAMES_MEASURE, 19), "used");
}
