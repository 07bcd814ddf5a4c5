/* The parts of a reply, each of which a host can have or leave out. */
#ifndef GLPR_TABLE_JSON_PARTS_H
#define GLPR_TABLE_JSON_PARTS_H

#include "io/json.h"
#include "table/table.h"

typedef struct glpr_reply_writer {
    glpr_json *out;
    const galloper_table *table;
    const glpr_table_state *now;
    const galloper_game *seen;
} glpr_reply_writer;

enum {
    GLPR_PART_WHEN_EXACT = 1,       /* An exact table has it too. */
    GLPR_PART_WHEN_BLANK = 2,       /* It is there while nobody's view is shown. */
    GLPR_PART_WHEN_HUSHED = 4,      /* It is there even for a line that came `as` nobody. */
    GLPR_PART_ON_REQUEST = 8,       /* It grows with the game, so it comes only if it is named. */
    GLPR_PART_EXACT_ON_REQUEST = 16 /* An exact table has it only if it is named. */
};

typedef struct glpr_reply_part {
    const char *name;
    void (*put)(const glpr_reply_writer *reply);
    int traits;
} glpr_reply_part;

/* NULL after the last. */
const glpr_reply_part *glpr_reply_part_at(int32_t index);

#endif
