#include "play/savefile.h"

#include "cli/inputs.h"
#include "play/lines.h"

const option save_options[] = {
    {"save", "FILE", "keep the game in this file", false},
    {"force", NULL, "let --save replace a file that is there already", false},
    {0},
};

void savefile_claim(savefile *file, const char *path)
{
    file->path = path;
    if (stat(path, &file->ours) != 0)
        file->ours = (struct stat){0};
}

bool savefile_is_foreign(const savefile *file, const char *path)
{
    struct stat now;
    if (stat(path, &now) != 0 || (S_ISREG(now.st_mode) && now.st_size == 0))
        return false;
    const struct stat *ours = &file->ours;
    return now.st_dev != ours->st_dev || now.st_ino != ours->st_ino ||
           now.st_size != ours->st_size || now.st_mtim.tv_sec != ours->st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != ours->st_mtim.tv_nsec;
}

bool savefile_may_replace(const char *path)
{
    return confirm(text_format("%s exists. Replace it?", text_clean(path)));
}

void savefile_insist(const savefile *file, const char *path, const arguments *given)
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
    savefile_insist(file, path, given);
    savefile_claim(file, path);
}

const char *savefile_write(savefile *file, const galloper_game *game)
{
    if (!file->path)
        return NULL;
    galloper_error error;
    const char *trouble = NULL;
    if (savefile_is_foreign(file, file->path))
        trouble = text_format("something else has changed %s", text_clean(file->path));
    else if (galloper_game_save(game, file->path, file->limit, &error))
        trouble = file_trouble(file->path, &error);
    else
        savefile_claim(file, file->path);
    file->failed |= trouble != NULL;
    return trouble;
}

static bool can_be_recovered(const char *path, uint64_t limit)
{
    struct stat facts;
    galloper_game *game = NULL;
    const bool opens =
        stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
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
