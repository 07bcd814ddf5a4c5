/* How text comes out: buffers, cleaning and errors. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define BAD "\uFFFD"

TEST(a_capacity_of_zero_asks_for_the_size)
{
    uint64_t length = 0;

    assert_ok(galloper_text_clean("Jérôme", NULL, 0, &length));
    assert_int(length, 8);
    assert_status(galloper_text_clean("Jérôme", NULL, 9, &length), GALLOPER_ERROR_NULL);
    assert_status(galloper_text_clean(NULL, NULL, 0, &length), GALLOPER_ERROR_NULL);
}

TEST(a_short_buffer_gets_whole_characters_and_the_full_size)
{
    /* Characters of one, two, three and four bytes. */
    static const char text[] = "aé€\U0001F3B2";
    static const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};

    for (size_t capacity = 1; capacity <= sizeof text; capacity++) {
        char *buffer = at_end(malloc(capacity), free);
        uint64_t length = 0;

        context("capacity %zu", capacity);
        assert_status(galloper_text_clean(text, buffer, capacity, &length),
                      capacity < sizeof text ? GALLOPER_ERROR_BUFFER : GALLOPER_OK);
        assert_int(length, sizeof text - 1);
        assert_text(buffer, format("%.*s", (int)kept[capacity - 1], text));
    }
}

TEST(a_sentence_is_cut_at_any_capacity)
{
    for (size_t capacity = 1; capacity <= strlen("-12.25cm"); capacity++) {
        char *buffer = at_end(malloc(capacity), free);

        assert_status(galloper_length_text(-122500, GALLOPER_CM, buffer, capacity, NULL),
                      GALLOPER_ERROR_BUFFER);
        assert_text(buffer, format("%.*s", (int)capacity - 1, "-12.25cm"));
    }
}

TEST(cleaned_text_is_safe_on_a_terminal)
{
    static const char *const cases[][2] = {
        {"a\tb\nc\r\nd", "a b c d"},
        {"\x1b[2J", BAD "[2J"},
        {"\x7f\xc2\x9b", BAD BAD},
        {"\xff", BAD},
        {"\xc3(", BAD "("},
        {"\xc0\xaf", BAD BAD},
        {"\xe0\x80\xaf", BAD BAD BAD},
        {"\xed\xa0\x80", BAD BAD BAD},
        {"\xf4\x90\x80\x80", BAD BAD BAD BAD},
        {"Кутузов", "Кутузов"},
    };

    for (int i = 0; i < COUNT(cases); i++)
        assert_text(TEXT(galloper_text_clean, cases[i][0]), cases[i][1]);
}

TEST(a_message_cleans_what_it_quotes)
{
    galloper_length value = 0;

    assert_error(GALLOPER_ERROR_SYNTAX, "\"" BAD "[31m x\"", galloper_length_parse, "\x1b[31m\nx",
                 0, &value);
}

TEST(a_call_that_succeeds_leaves_the_error_alone)
{
    galloper_error error = {.status = GALLOPER_ERROR_EMPTY, .message = "as it was"};
    galloper_length value = 0;

    assert_ok(galloper_length_parse("1cm", 0, &value, &error));
    assert_status(error.status, GALLOPER_ERROR_EMPTY);
    assert_text(error.message, "as it was");
}
