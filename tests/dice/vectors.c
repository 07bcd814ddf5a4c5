/* The stream against vectors from a separate implementation. */
#include "fixtures.h"
#include "jsonl.h"

#include <stdlib.h>
#include <string.h>

static galloper_dice *dice_for(const json_t *vector)
{
    galloper_dice *dice = dice_from(jsonl_text(vector, "seed"));
    const json_t *forks = json_object_get(vector, "forks");
    uint64_t stream = jsonl_unsigned(vector, "stream");

    assert_ok(galloper_dice_seek(dice, stream, 0));
    for (size_t i = 0; i < json_array_size(forks); i++) {
        const char *label = json_string_value(json_array_get(forks, i));
        galloper_dice *fork = NULL;

        assert_ok(galloper_dice_fork(dice, label, strlen(label), &fork));
        dice = own_dice(fork);
    }
    if (json_object_get(vector, "start"))
        assert_ok(galloper_dice_seek(dice, stream, jsonl_unsigned(vector, "start")));
    return dice;
}

TEST(every_vector_holds_singly_and_in_bulk)
{
    const json_t *vectors = jsonl_load("vectors/stream.jsonl");

    for (size_t line = 0; line < json_array_size(vectors); line++) {
        const json_t *vector = json_array_get(vectors, line);
        const json_t *faces = json_object_get(vector, "faces");
        size_t count = json_array_size(faces);
        int32_t sides = (int32_t)jsonl_unsigned(vector, "sides");
        galloper_dice *single = dice_for(vector);
        galloper_dice *bulk = dice_for(vector);

        context("line %zu", line + 1);
        assert_that(count > 0);
        int32_t *filled = at_end(calloc(count, sizeof *filled), free);
        assert_ok(galloper_dice_fill(bulk, sides, filled, count, sizeof *filled));
        for (size_t i = 0; i < count; i++) {
            json_int_t face = json_integer_value(json_array_get(faces, i));

            assert_int(NUMBER(galloper_dice_roll, single, sides), face);
            assert_int(filled[i], face);
        }
        assert_int(position_of(single), jsonl_unsigned(vector, "end"));
        assert_int(position_of(bulk), jsonl_unsigned(vector, "end"));
    }
}
