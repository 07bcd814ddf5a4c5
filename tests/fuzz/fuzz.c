#include "fuzz.h"

#include "io/seal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *file, int line, const char *condition)
{
    (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

char *room_for(uint64_t length)
{
    char *room = calloc((size_t)length + 1, 1);
    require(room);
    return room;
}

char *string_of(const uint8_t *bytes, size_t size)
{
    return memcpy(room_for(size), bytes, size);
}

void require_same(char *one, char *other)
{
    if (strcmp(one, other) != 0)
        (void)fprintf(stderr, "%s\n-- differs from --\n%s\n", one, other);
    require(strcmp(one, other) == 0);
    free(one);
    free(other);
}

void require_clean(char *text)
{
    char *clean;
    require(*text);
    TAKE_TEXT(clean, galloper_text_clean, text);
    require_same(text, clean);
}

bool is_accepted(galloper_status status, const galloper_error *error)
{
    if (status == GALLOPER_OK)
        return true;
    require(error->status == status && error->line >= 0 && error->column >= 0);
    require_clean(strdup(error->message));
    return false;
}

char *resealed(const char *format, const uint8_t *bytes, size_t size)
{
    char *text = string_of(bytes, size);
    glpr_lines lines = {text, 0};
    glpr_text bare = GLPR_TEXT_ON_HEAP;

    glpr_put(&bare, "");
    (void)glpr_cut_line(&lines);
    for (const char *line; (line = glpr_cut_line(&lines)) && strncmp(line, "end ", 4) != 0;) {
        const char *check = strrchr(line, '#');
        glpr_put_bytes(&bare, line,
                       check && check > line ? (size_t)(check - 1 - line) : strlen(line));
        glpr_put(&bare, "\n");
    }
    free(text);
    return glpr_seal((glpr_format){format, 1}, &bare).bytes;
}

void look_over(const galloper_game *game)
{
    char *text;
    TAKE_TEXT(text, galloper_game_prompt_text, game);
    require_clean(text);
    for (int32_t i = 0; i < galloper_game_event_count(game); i++) {
        TAKE_TEXT(text, galloper_game_event_text, game, i);
        require_clean(text);
    }

    int32_t choices = 0;
    const galloper_wait wait = galloper_game_wait(game);
    require_ok(galloper_game_choices(game, NULL, 0, &choices));
    require((choices > 0) == (wait == GALLOPER_WAIT_CHOICE || wait == GALLOPER_WAIT_NEXT));
}

void require_save_reads_back(const galloper_game *game)
{
    char *save;
    galloper_game *again = NULL;
    galloper_error error;
    TAKE_TEXT(save, galloper_game_write, game, 0);
    if (galloper_game_read(save, strlen(save), 0, GALLOPER_DAMAGE_REFUSE, &again, &error))
        (void)fprintf(stderr, "%s%s\n", save, error.message);
    require(again);

    char *one;
    char *other;
    TAKE_TEXT(other, galloper_game_write, again, 0);
    require_same(save, other);
    TAKE_TEXT(one, galloper_game_hash, game);
    TAKE_TEXT(other, galloper_game_hash, again);
    require_same(one, other);
    galloper_game_free(again);
}

void require_table_reads_back(galloper_table *table)
{
    char *text;
    char *text_again;
    galloper_table *again = NULL;
    TAKE_TEXT(text, galloper_table_to_text, table, 0);
    require_ok(galloper_table_from_text(text, strlen(text), 0, &again, NULL));
    TAKE_TEXT(text_again, galloper_table_to_text, again, 0);
    require_same(text, text_again);

    require(galloper_table_say(table, "news", NULL) == galloper_table_say(again, "news", NULL));
    TAKE_TEXT(text, galloper_table_json, table);
    TAKE_TEXT(text_again, galloper_table_json, again);
    require_same(text, text_again);
    galloper_table_free(again);
}
