#include "cli/inputs.h"
#include "cli/request.h"
#include "subcommands.h"

#include <stdio.h>
#include <stdlib.h>

static const option face_options[] = {
    {"dice", "FACES", "use the faces of your own dice, such as 4,4", false},
    {0},
};

static void roll_own_dice(const arguments *given, const galloper_rules *rules,
                          const galloper_request *request, galloper_result *result)
{
    int32_t faces[GALLOPER_LIMIT_LIST];
    const int32_t count = option_list(given, "dice", faces, COUNT(faces));
    const galloper_status status = galloper_roll_faces(rules, request, faces, count, result);
    static const char *const counts[] = {"one", "two", "three"};
    galloper_cup cup;
    must(galloper_roll_dice(rules, request, &cup));
    if (status == GALLOPER_ERROR_FACE)
        fail("--dice: this roll takes %s %s%s of %d to %d, not \"%s\"", counts[cup.dice - 1],
             cup.lowest > 1 ? "average " : "", cup.dice == 1 ? "die" : "dice", cup.lowest,
             cup.highest, option_text(given, "dice"));
    must(status);
}

static int run_roll(const arguments *given)
{
    option_exclude(given, "dice", "seed");
    galloper_rules *rules = request_rules(given);
    const galloper_request request = request_read(given, rules);
    galloper_dice *dice = option_given(given, "dice") ? NULL : input_dice(given);

    galloper_result result;
    if (dice)
        must(galloper_roll_seeded(rules, &request, dice, &result));
    else
        roll_own_dice(given, rules, &request, &result);

    if (option_given(given, "json")) {
        json_t *object = result_json(rules, &result);
        put_text(object, "seed", dice ? seed_exact(dice) : NULL);
        print_json(object);
    } else {
        FETCH_TEXT(text, galloper_result_text, rules, &result);
        puts(text);
    }
    galloper_dice_free(dice);
    galloper_rules_free(rules);
    return EXIT_SUCCESS;
}

const subcommand roll_subcommand = {
    .name = "roll",
    .operands = "KIND",
    .fewest = 1,
    .most = 1,
    .summary = "Make one of the rules' rolls, and explain the result.",
    .details = REQUEST_KINDS,
    .options = {request_options, face_options, seed_options, rules_options, limit_options},
    .run = run_roll,
};
