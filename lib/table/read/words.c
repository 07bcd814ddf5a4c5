#include "table/read/words.h"

#include "base/length.h"
#include "base/number.h"
#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

enum {
    MOST_WORDS_IN_NAME = 64
};

const char *glpr_next_word(glpr_pool *pool, const char **line)
{
    const char *start = glpr_skip_spaces(*line);
    const char *end = start;
    for (const char *next = end; *next && !glpr_is_space(glpr_utf8_next(&next));)
        end = next;
    *line = glpr_skip_spaces(end);
    return glpr_pool_format(pool, "%.*s", (int)(end - start), start);
}

static glpr_typed_word cut_word(glpr_pool *pool, const char *line, const char *start)
{
    const char *end = start;
    for (const char *next = end; *next && *next != ';' && !glpr_is_space(glpr_utf8_next(&next));)
        end = next;
    glpr_typed_word word = {.start = (size_t)(start - line), .end = (size_t)(end - line)};
    if (end > start && strchr(",:", end[-1])) {
        word.mark = *--end;
        word.end--;
    }
    /* A quote after a digit is inches. */
    const bool opens = end > start && *start == '"';
    start += opens;
    end -= end > start && end[-1] == '"' && (opens || !glpr_is_digit(*start));
    word.text = glpr_pool_format(pool, "%.*s", (int)(end - start), start);
    return word;
}

glpr_reader glpr_reader_of(glpr_table_draft *draft, const char *line)
{
    glpr_reader in = {.draft = draft, .line = line, .most_words = MOST_WORDS_IN_NAME};
    for (const char *at = glpr_skip_spaces(line); *at; at = glpr_skip_spaces(at)) {
        if (strchr(",;:", *at) && (*at == ';' || !glpr_is_digit(at[1]))) {
            if (in.words.count)
                in.words.items[in.words.count - 1].mark = *at;
            at++;
            continue;
        }
        const glpr_typed_word word = cut_word(draft->pool, line, at);
        GLPR_APPEND(draft->pool, in.words, word);
        at = line + word.end;
    }
    return in;
}

int32_t glpr_words_before_pause(const glpr_reader *in)
{
    glpr_reader ahead = *in;
    while (!glpr_is_at_pause(&ahead))
        ahead.at++;
    return ahead.at - in->at;
}

const char *glpr_read_rest(glpr_reader *in)
{
    if (glpr_is_read(in))
        return "";
    const char *rest = in->line + in->words.items[in->at].start;
    in->at = in->words.count;
    return glpr_pool_format(in->draft->pool, "%.*s", (int)glpr_trimmed_size(rest), rest);
}

const char *glpr_read_name(glpr_reader *in)
{
    const char *rest = glpr_read_rest(in);
    const size_t size = strlen(rest);
    if (size > 2 && strchr("\"'", *rest) && rest[size - 1] == *rest)
        return glpr_pool_format(in->draft->pool, "%.*s", (int)size - 2, rest + 1);
    return rest;
}

galloper_status glpr_read_end(glpr_reader *in)
{
    if (glpr_is_read(in))
        return GALLOPER_OK;
    return GLPR_MISREAD(in->draft, "the line should end before \"%.40s\"", glpr_peek(in));
}

glpr_own_question glpr_yes_or_no(glpr_pool *pool, const char *question, const char *line)
{
    glpr_own_question asked = {.asking = GLPR_ASKING_CONFIRM, .question = question};
    GLPR_APPEND(pool, asked.options, (glpr_choice){.line = line, .label = "yes"});
    GLPR_APPEND(pool, asked.options, (glpr_choice){.line = "", .label = "no"});
    return asked;
}

galloper_status glpr_confirm(glpr_reader *in, const char *question)
{
    if ((in->draft->sure && !in->draft->is_late) || !*question)
        return GALLOPER_OK;
    return glpr_table_ask(in->draft, glpr_yes_or_no(in->draft->pool, question, in->line));
}

galloper_status glpr_ask_for_rest(glpr_reader *in, const char *question)
{
    return glpr_table_ask(
        in->draft,
        (glpr_own_question){.asking = GLPR_ASKING_TEXT, .question = question, .start = in->line});
}

galloper_status glpr_read_point(glpr_reader *in, galloper_point *point)
{
    GLPR_TRY(glpr_read_length(in, &point->x));
    return glpr_read_length(in, &point->y);
}

galloper_status glpr_read_length(glpr_reader *in, galloper_length *length)
{
    if (glpr_is_read(in))
        return GLPR_MISREAD(in->draft, "a length is missing");
    const char *text = glpr_read_word(in);
    if (!glpr_is_at_pause(in) && glpr_unit_parse(glpr_peek(in)))
        text = glpr_pool_format(in->draft->pool, "%s %s", text, glpr_read_word(in));
    return galloper_length_parse(text, in->draft->game->rules->unit, length, &in->draft->error);
}
