/* The library as it will be when a correction has raised the rules' revision. */
#include "referee.h"

#include <string.h>

/* The linker puts this in place of the library's own. */
int32_t __wrap_glpr_newest_revision(void); /* NOLINT */
int32_t __wrap_glpr_newest_revision(void)  /* NOLINT */
{
    return 2;
}

TEST(a_new_game_has_the_new_revision)
{
    assert_contains(TEXT(galloper_game_write, skirmish_on_map("clausewitz"), 0), "revision = 2");
}

TEST(an_old_game_keeps_its_revision_and_its_hash)
{
    galloper_game *game = NULL;
    galloper_game *fork = NULL;
    assert_ok(galloper_game_load(source_path("tests/data/1.0/real-dice.save"), 0,
                                 GALLOPER_DAMAGE_REFUSE, &game, NULL));
    assert_text(TEXT(galloper_game_hash, own_game(game)),
                "e9c241cc8252e29cf9b0b6b46f9dea4f7b727b6c956feaf038d6ea534f3292bb");
    assert_ok(galloper_game_undo(game, 1));
    assert_ok(galloper_game_fork(game, NULL, &fork));
    assert_contains(TEXT(galloper_game_write, clone_of(own_game(fork)), 0), "revision = 1");
}
