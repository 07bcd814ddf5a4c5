/* The file that a game is kept in. It is never written over another game's unasked. */
#ifndef PLAY_SAVEFILE_H
#define PLAY_SAVEFILE_H

#include "cli/inputs.h"

typedef struct savefile {
    const char *path; /* NULL if the game is not being saved. */
    uint64_t limit;
    galloper_stamp ours; /* The file as this game last knew it. */
    bool failed;         /* Some step could not be saved. */
} savefile;

extern const option save_options[]; /* --save and --force */

/* Makes whatever is at `path` now this game's to replace. */
void savefile_claim(savefile *file, const char *path);

/*
 * Gives up the claim on a file whose save, `read`, has a mail's text around it. It then fails
 * unless --save names a file instead.
 */
void savefile_protect_mail(savefile *file, file_bytes read, const arguments *given);

/* Whether writing to `path` would destroy something that this game has not claimed. */
bool savefile_is_foreign(const savefile *file, const char *path);

/* Whether the game has a file, and it still holds what was last saved or claimed. */
bool savefile_holds_game(const savefile *file);

/* Fails unless `path` could be written. Nothing is. */
void savefile_require_writable(const char *path);

/* Asks the user. */
bool savefile_may_replace(const char *path);

/* Fails if `path` is foreign, short of --force or a yes. */
void savefile_require_consent(const savefile *file, const char *path, const arguments *given);

/* Claims the file of --save, if there is one, as savefile_require_consent() allows. */
void savefile_choose(savefile *file, const arguments *given);

/* Returns NULL if the game is safe in the file, or has none; otherwise why it is not. */
const char *savefile_write(savefile *file, const galloper_table *host);

/* Whether telling the whole of a table that has just been read could spoil it for a player. */
bool keeps_secrets(const galloper_table *host);

/* As fail_file(), but it points to `replay --recover` if that would help. */
_Noreturn void fail_save(const char *path, const galloper_error *error, uint64_t limit);

#endif
