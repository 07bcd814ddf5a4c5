#include "play/savefile.h"

#include "cli/json.h"
#include "platform/platform.h"
#include "play/lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_GROWTH = 65536,
    CLOSING_SIZE = sizeof "end0123456789abcdef" - 1
};

const option save_options[] = {
    {"save", "FILE", "keep the game in this file", false},
    {"force", NULL, "let --save replace a file that is there already", false},
    {0},
};

void savefile_claim(savefile *file, const char *path)
{
    file->path = path;
    if (galloper_file_stamp(path, &file->ours, NULL))
        file->ours = (galloper_stamp){0};
}

/* A save runs from "galloper save 1" and its revision to "end" and a digest. */
static bool is_save_alone(file_bytes read)
{
    /* Without its spaces and zeros, it begins and ends alike in every encoding. */
    char *const bare = text_room(read.size);
    size_t size = 0;
    for (size_t i = 0; i < read.size; i++)
        if ((unsigned char)read.bytes[i] > ' ')
            bare[size++] = read.bytes[i];
    bare[size] = '\0';
    const char *start = bare + strspn(bare, "\xEF\xBB\xBF\xFE\xFF");
    if (!text_starts(start, "gallopersave") || size < CLOSING_SIZE)
        return false;
    start += strlen("gallopersave");
    start += strspn(start, "0123456789");
    const char *closing = bare + size - CLOSING_SIZE;
    return text_starts(start, "revision=") && text_starts(closing, "end") &&
           !closing[3 + strspn(closing + 3, "0123456789abcdef")];
}

void savefile_protect_mail(savefile *file, file_bytes read, const arguments *given)
{
    if (!file->path || is_save_alone(read))
        return;
    if (!option_given(given, "save"))
        fail("%s has other text around its save, which saving there would lose; give another "
             "file with --save",
             file->path);
    *file = (savefile){0};
}

static bool is_ours(const savefile *file, const galloper_stamp *stamp)
{
    return memcmp(stamp, &file->ours, sizeof *stamp) == 0;
}

/* What cannot be read is not replaced either, and the write will say why. */
bool savefile_is_foreign(const savefile *file, const char *path)
{
    galloper_stamp now;
    return galloper_file_stamp(path, &now, NULL) == GALLOPER_OK && now.size > 0 &&
           !is_ours(file, &now);
}

bool savefile_holds_game(const savefile *file)
{
    galloper_stamp now;
    return file->path && galloper_file_stamp(file->path, &now, NULL) == GALLOPER_OK &&
           now.size > 0 && is_ours(file, &now);
}

void savefile_require_writable(const char *path)
{
    /* No file has this stamp, so the library goes through everything but the write. */
    galloper_stamp nothing = {.size = UINT64_MAX};
    galloper_error error;
    if (galloper_file_replace(path, "", 0, &nothing, &nothing, &error) != GALLOPER_ERROR_CHANGED)
        fail_file(path, &error);
}

bool savefile_may_replace(const char *path)
{
    return confirm(text_format("%s exists. Replace it?", text_clean(path)));
}

void savefile_require_consent(const savefile *file, const char *path, const arguments *given)
{
    if (!savefile_is_foreign(file, path) || option_given(given, "force"))
        return;
    const bool can_ask = !option_given(given, "json") && at_terminal();
    if (!can_ask || !savefile_may_replace(path))
        fail("%s exists; choose another name, or give --force to replace it", path);
}

void savefile_choose(savefile *file, const arguments *given)
{
    const char *path = option_text(given, "save");
    file->limit = input_limit(given);
    if (option_given(given, "force"))
        option_require(given, "save");
    if (!path)
        return;
    savefile_require_consent(file, path, given);
    savefile_claim(file, path);
}

/* The caller frees it. It is NULL if it would be over the limit. */
static char *table_text(const savefile *file, const galloper_table *host, uint64_t *size)
{
    char *text = NULL;
    galloper_status status = GALLOPER_ERROR_BUFFER;
    /* A good guess spares writing a long game twice. */
    *size = (file->ours.size < file->limit ? file->ours.size : 0) + USUAL_GROWTH;
    while (status == GALLOPER_ERROR_BUFFER) {
        text = resize(text, (size_t)*size + 1, 1);
        status = galloper_table_to_text(host, file->limit, text, *size + 1, size);
    }
    if (status == GALLOPER_OK)
        return text;
    free(text);
    must(status == GALLOPER_ERROR_LIMIT ? GALLOPER_OK : status);
    return NULL;
}

static const char *replace(savefile *file, const char *text, uint64_t size)
{
    galloper_error error;
    galloper_status status =
        galloper_file_replace(file->path, text, size, &file->ours, &file->ours, &error);
    /* If the file has been removed or emptied, there is nothing in it to lose. */
    if (status == GALLOPER_ERROR_CHANGED)
        status = galloper_file_replace(file->path, text, size, &(galloper_stamp){0}, &file->ours,
                                       &error);
    return status ? text_format("%s", error.message) : NULL;
}

const char *savefile_write(savefile *file, const galloper_table *host)
{
    if (!file->path)
        return NULL;
    uint64_t size = 0;
    char *text = table_text(file, host, &size);
    const char *trouble = text ? replace(file, text, size)
                               : text_format("%s: the file is over the limit of %" PRIu64
                                             " bytes; raise the limit with --max-size",
                                             text_clean(file->path), file->limit);
    free(text);
    file->failed |= trouble != NULL;
    return trouble;
}

static bool is_computers(const json_t *table, size_t side)
{
    return json_is_string(
        json_object_get(json_array_get(json_object_get(table, "sides"), side), "automatic"));
}

bool keeps_secrets(const galloper_table *host)
{
    FETCH_TEXT(text, galloper_table_json_parts, host, "table");
    json_t *reply = json_loads(text, 0, NULL);
    const json_t *table = json_object_get(reply, "table");
    /* A table with seats may show nothing at all until a line says who is looking. */
    const bool has_seats = !table || json_is_true(json_object_get(table, "seats"));
    const bool hides_computer = is_computers(table, 0) != is_computers(table, 1) &&
                                !json_is_true(json_object_get(table, "open"));
    const bool is_secret = json_is_true(json_object_get(table, "secret"));
    json_decref(reply);
    const bool is_over = galloper_game_wait(galloper_table_game(host)) == GALLOPER_WAIT_OVER;
    return is_secret || ((has_seats || hides_computer) && !is_over);
}

static bool can_be_recovered(const char *path, uint64_t limit)
{
    galloper_game *game = NULL;
    const bool opens =
        path_kind_of(path) == PATH_FILE &&
        galloper_game_load(path, limit, GALLOPER_DAMAGE_RECOVER, &game, NULL) == GALLOPER_OK;
    galloper_game_free(game);
    return opens;
}

void fail_save(const char *path, const galloper_error *error, uint64_t limit)
{
    if (error->status != GALLOPER_ERROR_DAMAGED || !can_be_recovered(path, limit))
        fail_file(path, error);
    remark("%s", file_trouble(path, error));
    fail("\"galloper replay --recover --save NEW-FILE %s\" keeps the steps before that", path);
}
