#include "cli/inputs.h"
#include "cli/json.h"
#include "subcommands.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const option dice_options[] = {
    {"sides", "N", "how many sides each die has (default 6)", false},
    {"count", "K", "how many to roll (default 1)", false},
    {"stream", "N", "use the seed's Nth separate run, or stream, of dice (default 0)", false},
    {"fork", "LABEL", "use a fork: a new stream, made from that one and this label", true},
    {"position", "P", "start this many bytes into the stream, after any forks", false},
    {0},
};

static galloper_dice *open_stream(const arguments *given, const galloper_dice *seeded)
{
    const uint64_t stream = option_number(given, "stream", 0, UINT64_MAX, 0);
    const uint64_t position = option_number(given, "position", 0, UINT64_MAX, 0);
    galloper_dice *dice = NULL;
    must(galloper_dice_clone(seeded, &dice));
    for (int32_t i = 0; option_each(given, "fork", i); i++) {
        const char *label = option_each(given, "fork", i);
        if (!*label || strlen(label) > GALLOPER_LIMIT_SEED)
            fail("--fork must be 1 to %d bytes long", GALLOPER_LIMIT_SEED);
        galloper_dice *parent = dice;
        must(galloper_dice_fork(parent, label, strlen(label), &dice));
        galloper_dice_free(parent);
    }
    must(galloper_dice_seek(dice, stream, position));
    return dice;
}

/* The faces are written as they come, so that any number of them takes the same memory. */
static void print_faces(galloper_dice *dice, int32_t sides, uint64_t count, const char *opening,
                        const char *separator)
{
    uint32_t faces[4096];
    uint64_t done = 0;
    do {
        const uint64_t batch = count - done < COUNT(faces) ? count - done : COUNT(faces);
        if (galloper_dice_fill(dice, sides, faces, batch, sizeof *faces))
            fail("these dice would run past the end of the stream");
        printf("%s", done ? "" : opening);
        for (uint64_t i = 0; i < batch; i++, done++)
            printf("%s%" PRIu32, done ? separator : "", faces[i]);
        flush_output();
    } while (done < count);
}

static int run_dice(const arguments *given)
{
    const int32_t sides = option_int(given, "sides", 1, INT32_MAX, 6);
    const uint64_t count = option_number(given, "count", 0, UINT64_MAX, 1);
    galloper_dice *seeded = input_dice(given);
    galloper_dice *dice = open_stream(given, seeded);

    if (option_given(given, "json")) {
        print_faces(dice, sides, count, "{\"faces\":[", ",");
        uint64_t stream = 0;
        uint64_t position = 0;
        must(galloper_dice_tell(dice, &stream, &position));
        json_t *rest = json_object();
        put_wide(rest, "position", position);
        put_text(rest, "seed", seed_exact(seeded));
        printf("],");
        print_members(rest);
        puts("}");
    } else {
        print_faces(dice, sides, count, "", " ");
        putchar('\n');
    }
    galloper_dice_free(dice);
    galloper_dice_free(seeded);
    return EXIT_SUCCESS;
}

const subcommand dice_subcommand = {
    .name = "dice",
    .operands = "",
    .summary = "Roll plain dice from a seed.",
    .options = {seed_options, dice_options},
    .run = run_dice,
};
