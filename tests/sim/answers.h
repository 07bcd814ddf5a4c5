/* Asking a commander what he does. HE is the one to ask, and is defined before this is included. */
#ifndef TESTS_SIM_ANSWERS_H
#define TESTS_SIM_ANSWERS_H

#include "fixtures.h"

#define HEADER                                                                                     \
    "side,id,commander,kind,rating,initiative,objectives,x (cm),y "                                \
    "(cm)\n,1,,objective,,,,100,0\n,2,,objective,,,,0,50\n"
#define RED_CHIEF "Red,red,,general,1,3,,0,0\n"
#define BLUE_CHIEF "Blue,blue,,general,1,1,,0,200\n"

/* What the commander of side 0 does until the next step is not his. */
static const char *his_steps(galloper_game *game)
{
    const char *told = "";
    for (galloper_step step; galloper_commander_step(HE, game, 0, &step, NULL) == GALLOPER_OK;) {
        told =
            format("%s%s%s", told, *told ? "; " : "", TEXT(galloper_game_step_text, game, &step));
        assert_ok(galloper_game_apply(game, &step, NULL));
    }
    return told;
}

static const char *answer(galloper_game *game, const char *steps)
{
    play(game, steps);
    return his_steps(game);
}

#define ANSWER(game, steps, expected) assert_text(answer(game, steps), expected)

#endif
