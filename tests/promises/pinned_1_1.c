/* What release 1.1 added to pinned.c. Lines are added here and never changed. */
#include "harness.h"

#define VALUE(name, value) _Static_assert(GALLOPER_##name == (value), #name " has changed")
#define SIZE(type, size) _Static_assert(sizeof(galloper_##type) == (size), #type " has changed")
#define FIELD(type, field, offset, size)                                                           \
    _Static_assert(offsetof(galloper_##type, field) == (offset) &&                                 \
                       sizeof(((galloper_##type *)0)->field) == (size),                            \
                   #field " has moved")

TEST(every_value_keeps_its_name)
{
    assert_text(galloper_name(GALLOPER_NAMES_PART, 1), "piece");
}
