/* A typed line as words. */
#ifndef GLPR_TABLE_READ_WORDS_H
#define GLPR_TABLE_READ_WORDS_H

#include "table/draft.h"

typedef struct glpr_typed_word {
    const char *text;  /* without the quotes around it, or the mark after it */
    size_t start, end; /* where it is in the line */
    char mark;         /* the comma, colon or semicolon after it; or 0 */
} glpr_typed_word;

/* For a line that has no quotes or marks: gives its next word, and steps past that. */
const char *glpr_next_word(glpr_pool *pool, const char **line);

/* A line being read. */
typedef struct glpr_reader {
    glpr_table_draft *draft;
    const char *line;
    GLPR_LIST_OF(glpr_typed_word) words;
    int32_t at;         /* the next word */
    int32_t most_words; /* in a name */
} glpr_reader;

glpr_reader glpr_reader_of(glpr_table_draft *draft, const char *line);

static inline bool glpr_is_read(const glpr_reader *in)
{
    return in->at >= in->words.count;
}

/* Whether the line, or a part of it that a comma or a semicolon ends, has been read. */
static inline bool glpr_is_at_pause(const glpr_reader *in)
{
    return glpr_is_read(in) || (in->at > 0 && in->words.items[in->at - 1].mark);
}

int32_t glpr_words_before_pause(const glpr_reader *in);

/* The next word, or "" after the last. */
static inline const char *glpr_peek(const glpr_reader *in)
{
    return glpr_is_read(in) ? "" : in->words.items[in->at].text;
}

static inline const char *glpr_read_word(glpr_reader *in)
{
    return glpr_is_read(in) ? "" : in->words.items[in->at++].text;
}

/* All that is left of the line, as it was typed. */
const char *glpr_read_rest(glpr_reader *in);

/* The same, without any quotes around it. */
const char *glpr_read_name(glpr_reader *in);

/* Refuses a line that has words left. */
galloper_status glpr_read_end(glpr_reader *in);

/* A question to which yes means `line`. */
glpr_own_question glpr_yes_or_no(glpr_pool *pool, const char *question, const char *line);

/* Asks whether he means the line, unless he has said so or the question is empty. */
galloper_status glpr_confirm(glpr_reader *in, const char *question);

galloper_status glpr_ask_for_rest(glpr_reader *in, const char *question);

/* A number is in the rules' unit, unless a unit follows it. */
galloper_status glpr_read_length(glpr_reader *in, galloper_length *length);
galloper_status glpr_read_point(glpr_reader *in, galloper_point *point);

#endif
