/* A bag of chits on its own. */
#include "fixtures.h"

enum {
    NOW = GALLOPER_WHEN_NOW,
    NEXT_TURN = GALLOPER_WHEN_NEXT_TURN
};

static void free_bag(void *bag)
{
    galloper_bag_free(bag);
}

static galloper_bag *bag_of(int32_t red, int32_t green, int32_t blue)
{
    galloper_bag *bag = NULL;

    assert_ok(galloper_bag_new(3, &bag));
    assert_ok(galloper_bag_add(bag, 0, red, NOW));
    assert_ok(galloper_bag_add(bag, 1, green, NOW));
    assert_ok(galloper_bag_add(bag, 2, blue, NOW));
    return at_end(bag, free_bag);
}

static const char *contents(const galloper_bag *bag, galloper_when when)
{
    return format("%d+%d+%d=%d", NUMBER(galloper_bag_count, bag, 0, when),
                  NUMBER(galloper_bag_count, bag, 1, when),
                  NUMBER(galloper_bag_count, bag, 2, when),
                  NUMBER(galloper_bag_count, bag, GALLOPER_NONE, when));
}

TEST(a_draw_rolls_a_die_of_as_many_sides_as_chits_and_counts_through_the_colours)
{
    int32_t left[] = {200, 0, 100};
    galloper_bag *bag = bag_of(left[0], left[1], left[2]);
    galloper_dice *dice = dice_from("bag");
    galloper_dice *twin = dice_from("bag");
    int32_t colour = 0;

    for (int32_t chits = 300; chits > 0; chits--) {
        colour = NUMBER(galloper_dice_roll, twin, chits) <= left[0] ? 0 : 2;
        assert_int(NUMBER(galloper_bag_draw, bag, dice), colour);
        assert_int(NUMBER(galloper_bag_count, bag, colour, NOW), --left[colour]);
    }
    assert_status(galloper_bag_draw(bag, dice, &colour), GALLOPER_ERROR_EMPTY);
    assert_int(position_of(dice), position_of(twin));
}

TEST(a_refill_puts_back_what_is_out_and_puts_in_what_is_new)
{
    galloper_bag *bag = bag_of(5, 1, 0);
    galloper_bag *copy = NULL;

    assert_ok(galloper_bag_take(bag, 0));
    assert_ok(galloper_bag_take(bag, 1));
    assert_ok(galloper_bag_add(bag, 2, 5, NEXT_TURN));
    assert_ok(galloper_bag_add(bag, 0, -2, NOW));
    assert_text(contents(bag, NOW), "2+0+0=2");
    assert_text(contents(bag, NEXT_TURN), "3+1+5=9");
    assert_ok(galloper_bag_clone(bag, &copy));
    assert_ok(galloper_bag_refill(bag));
    assert_text(contents(bag, NOW), "3+1+5=9");
    assert_text(contents(at_end(copy, free_bag), NOW), "2+0+0=2");
}

TEST(a_refusal_leaves_the_bag_as_it_was)
{
    galloper_bag *bag = bag_of(INT32_MAX - 1, 1, 0);
    galloper_dice *spent = dice_from("bag");
    int32_t value = 0;

    assert_ok(galloper_dice_seek(spent, 0, UINT64_MAX));
    assert_status(galloper_bag_draw(bag, spent, &value), GALLOPER_ERROR_OVERFLOW);
    assert_status(galloper_bag_take(bag, 2), GALLOPER_ERROR_EMPTY);
    assert_status(galloper_bag_add(bag, 1, -2, NEXT_TURN), GALLOPER_ERROR_EMPTY);
    assert_status(galloper_bag_add(bag, 1, INT32_MIN, NOW), GALLOPER_ERROR_EMPTY);
    assert_status(galloper_bag_add(bag, 2, 1, NEXT_TURN), GALLOPER_ERROR_LIMIT);
    assert_status(galloper_bag_add(bag, 3, 1, NOW), GALLOPER_ERROR_RANGE);
    assert_status(galloper_bag_add(bag, 0, -1, 0), GALLOPER_ERROR_RANGE);
    assert_status(galloper_bag_take(bag, GALLOPER_NONE), GALLOPER_ERROR_RANGE);
    assert_status(galloper_bag_count(bag, 3, NOW, &value), GALLOPER_ERROR_RANGE);
    assert_status(galloper_bag_new(0, &bag), GALLOPER_ERROR_RANGE);
    assert_status(galloper_bag_new(GALLOPER_LIMIT_PIECES + 1, &bag), GALLOPER_ERROR_RANGE);
    assert_text(contents(bag, NOW), "2147483646+1+0=2147483647");
    assert_text(contents(bag, NEXT_TURN), "2147483646+1+0=2147483647");
}

TEST(a_bag_takes_any_number_of_colours)
{
    galloper_bag *bag = NULL;

    assert_ok(galloper_bag_new(GALLOPER_LIMIT_PIECES, &bag));
    assert_ok(galloper_bag_add(at_end(bag, free_bag), GALLOPER_LIMIT_PIECES - 1, 1, NOW));
    assert_int(NUMBER(galloper_bag_draw, bag, dice_from("bag")), GALLOPER_LIMIT_PIECES - 1);
}

TEST(missing_arguments_are_refused)
{
    galloper_bag *bag = bag_of(1, 1, 1);
    int32_t value = 0;

    assert_status(galloper_bag_new(1, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_clone(NULL, &bag), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_add(NULL, 0, 1, NOW), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_draw(bag, NULL, &value), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_take(NULL, 0), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_count(bag, 0, NOW, NULL), GALLOPER_ERROR_NULL);
    assert_status(galloper_bag_refill(NULL), GALLOPER_ERROR_NULL);
    galloper_bag_free(NULL);
}
