/* Seeds, forks, seeking, bulk rolls and the end of a stream. */
#include "fixtures.h"

#include <sodium.h>
#include <string.h>

enum {
    MANY = 2500 /* more than the stream makes at a time */
};

static void assert_same_dice(galloper_dice *a, galloper_dice *b)
{
    for (int i = 0; i < 100; i++)
        assert_int(NUMBER(galloper_dice_roll, a, INT32_MAX),
                   NUMBER(galloper_dice_roll, b, INT32_MAX));
}

static galloper_dice *dice_at(uint64_t position)
{
    galloper_dice *dice = dice_from("Ligny");

    assert_ok(galloper_dice_seek(dice, 0, position));
    return dice;
}

static uint64_t face_at(const unsigned char *bytes, int32_t width)
{
    union {
        uint16_t two;
        uint32_t four;
        uint64_t eight;
    } face = {.eight = 0};

    memcpy(&face, bytes, (size_t)width);
    if (width <= 2)
        return width == 1 ? *bytes : face.two;
    return width == 4 ? face.four : face.eight;
}

/* Each die of up to 256 sides, worked out from libsodium's bytes as the manual says. */
TEST(faces_follow_from_the_keystream)
{
    static const unsigned char nonce[8] = {2, 1};
    unsigned char key[32];
    unsigned char bytes[MANY];

    assert_that(sodium_init() >= 0);
    assert_int(crypto_generichash(key, sizeof key, (const unsigned char *)"Ligny", 5, NULL, 0), 0);
    assert_int(crypto_stream_chacha20(bytes, sizeof bytes, nonce, key), 0);
    galloper_dice *dice = dice_from("Ligny");
    for (int32_t sides = 1; sides <= 256; sides++) {
        context("%d sides", sides);
        assert_ok(galloper_dice_seek(dice, 0x0102, 0));
        for (int i = 0; i < MANY; i++) {
            if (bytes[i] * sides % 256 < 256 % sides)
                continue;
            assert_int(NUMBER(galloper_dice_roll, dice, sides), bytes[i] * sides / 256 + 1);
            assert_int(position_of(dice), i + 1);
        }
    }
}

TEST(an_integer_seed_is_its_digits)
{
    galloper_dice *dice = NULL;

    assert_ok(galloper_dice_new_integer(42, &dice));
    assert_same_dice(own_dice(dice), dice_from("42"));
    assert_ok(galloper_dice_new_integer(UINT64_MAX, &dice));
    assert_text(TEXT(galloper_dice_seed, own_dice(dice)), "18446744073709551615");
}

TEST(a_seed_is_1_to_1024_bytes_of_any_value)
{
    static const char seed[1025] = {0, '\xff'};
    char back[1025];
    uint64_t length = 0;
    galloper_dice *dice = NULL;

    assert_status(galloper_dice_new(seed, 0, &dice), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_new(seed, 1025, &dice), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_new_text("", &dice), GALLOPER_ERROR_RANGE);
    assert_that(!dice);
    assert_ok(galloper_dice_new(seed, 1024, &dice));
    assert_ok(galloper_dice_seed(own_dice(dice), back, sizeof back, &length));
    assert_int(length, 1024);
    assert_int(memcmp(back, seed, sizeof back), 0);
}

TEST(a_random_seed_can_be_typed_in_again)
{
    galloper_dice *dice = NULL;
    galloper_dice *other = NULL;

    assert_ok(galloper_dice_new_random(&dice));
    assert_ok(galloper_dice_new_random(&other));
    const char *seed = TEXT(galloper_dice_seed, own_dice(dice));
    assert_int(strspn(seed, "0123456789abcdef"), 32);
    assert_that(strcmp(seed, TEXT(galloper_dice_seed, own_dice(other))) != 0);
    assert_same_dice(dice, dice_from(seed));
}

TEST(a_clone_rolls_what_the_original_would)
{
    galloper_dice *dice = dice_from("Ligny");
    galloper_dice *copy = NULL;

    assert_that(NUMBER(galloper_dice_roll, dice, 256) >= 1);
    assert_ok(galloper_dice_clone(dice, &copy));
    assert_same_dice(dice, own_dice(copy));
}

TEST(a_fork_keeps_the_stream_number_and_leaves_its_parent_alone)
{
    static const char label[1025] = "red";
    galloper_dice *parent = dice_from("Ligny");
    galloper_dice *fork = NULL;
    uint64_t stream = 0;
    uint64_t position = 1;

    assert_ok(galloper_dice_seek(parent, 7, 99));
    assert_status(galloper_dice_fork(parent, label, 0, &fork), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_fork(parent, label, 1025, &fork), GALLOPER_ERROR_RANGE);
    assert_ok(galloper_dice_fork(parent, label, 1024, &fork));
    assert_ok(galloper_dice_tell(own_dice(fork), &stream, &position));
    assert_int(stream, 7);
    assert_int(position, 0);
    assert_int(position_of(parent), 99);
    assert_text(TEXT(galloper_dice_seed, fork), "");
}

TEST(seeking_finds_the_faces_that_rolling_reaches)
{
    galloper_dice *rolled = dice_from("Ligny");
    galloper_dice *sought = dice_from("Ligny");
    int32_t faces[MANY];

    for (int i = 0; i < MANY; i++)
        faces[i] = NUMBER(galloper_dice_roll, rolled, 256);
    for (int i = MANY - 1; i >= 0; i--) {
        assert_ok(galloper_dice_seek(sought, 0, (uint64_t)i));
        assert_int(NUMBER(galloper_dice_roll, sought, 256), faces[i]);
    }
}

TEST(an_average_die_is_a_d6_read_as_233445)
{
    static const int32_t shown[] = {2, 3, 3, 4, 4, 5};
    galloper_dice *average = dice_from("Ligny");
    galloper_dice *plain = dice_from("Ligny");

    for (int i = 0; i < 200; i++)
        assert_int(NUMBER(galloper_dice_roll_average, average),
                   shown[NUMBER(galloper_dice_roll, plain, 6) - 1]);
}

static void assert_bulk_is_single(int32_t sides, int32_t width, int count)
{
    /* The faces start at an odd address, and a sentinel follows them. */
    static unsigned char bytes[1 + 8 * MANY + 1];
    galloper_dice *bulk = dice_at((uint64_t)sides % 67);
    galloper_dice *single = dice_at((uint64_t)sides % 67);

    context("%d dice of %d sides, %d wide", count, sides, width);
    bytes[1 + count * width] = 0xA5;
    assert_ok(galloper_dice_fill(bulk, sides, bytes + 1, (uint64_t)count, width));
    for (int i = 0; i < count; i++)
        assert_int(face_at(&bytes[1 + i * width], width),
                   NUMBER(galloper_dice_roll, single, sides));
    assert_int(bytes[1 + count * width], 0xA5);
    assert_int(position_of(bulk), position_of(single));
}

TEST_EACH(many_dice_at_once_are_as_one_at_a_time, 4)
{
    static const int32_t large[] = {256, 257, 1000, 65535, 65536, 1500000000, INT32_MAX};
    const int32_t width = 1 << _i;

    for (int32_t sides = 1; sides <= 255; sides++)
        assert_bulk_is_single(sides, width, MANY - sides);
    for (int count = 0; count <= 70; count++)
        assert_bulk_is_single(6, width, count);
    for (int i = 0; i < COUNT(large); i++) {
        if (width >= 4 || large[i] < 1 << 8 * width)
            assert_bulk_is_single(large[i], width, MANY);
        else
            assert_status(galloper_dice_fill(dice_at(0), large[i], &(int16_t){0}, 1, width),
                          GALLOPER_ERROR_RANGE);
    }
}

TEST(a_roll_past_the_end_of_the_stream_is_refused)
{
    galloper_dice *dice = dice_at(UINT64_MAX - 3);
    int32_t faces[4] = {0};

    assert_status(galloper_dice_roll(dice, 1024, faces), GALLOPER_ERROR_OVERFLOW);
    assert_status(galloper_dice_fill(dice, 2, faces, 4, 4), GALLOPER_ERROR_OVERFLOW);
    assert_status(galloper_dice_fill(dice, 256, faces, 4, 4), GALLOPER_ERROR_OVERFLOW);
    assert_that(position_of(dice) == UINT64_MAX - 3);
    assert_ok(galloper_dice_fill(dice, 2, faces, 3, 4));
    assert_that(position_of(dice) == UINT64_MAX);
    assert_status(galloper_dice_roll(dice, 1, faces), GALLOPER_ERROR_OVERFLOW);
    assert_status(galloper_dice_roll_average(dice, faces), GALLOPER_ERROR_OVERFLOW);
    assert_that(position_of(dice) == UINT64_MAX);
    assert_ok(galloper_dice_roll(dice_at(UINT64_MAX - 4), 1024, faces));
}

TEST(bad_input_uses_no_dice)
{
    galloper_dice *dice = dice_from("Ligny");
    int32_t face = 0;
    uint64_t position = 0;

    assert_status(galloper_dice_roll(dice, 0, &face), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_roll(dice, -6, &face), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_fill(dice, 0, &face, 1, 4), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_fill(dice, 6, &face, 1, 3), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_fill(dice, 6, &face, UINT64_MAX, 4), GALLOPER_ERROR_RANGE);
    assert_status(galloper_dice_fill(dice, 6, NULL, 1, 4), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_roll(dice, 6, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_roll_average(dice, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_roll(NULL, 6, &face), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_new_text(NULL, &dice), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_new_random(NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_clone(NULL, &dice), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_fork(dice, NULL, 1, &dice), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_seed(NULL, NULL, 0, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_tell(NULL, &position, &position), GALLOPER_ERROR_NULL);
    assert_status(galloper_dice_seek(NULL, 0, 0), GALLOPER_ERROR_NULL);
    galloper_dice_free(NULL);
    assert_int(position_of(dice), 0);
}
