/* Lengths: reading, writing and measuring them. */
#include "harness.h"

static galloper_length parsed(const char *text, galloper_length unit)
{
    galloper_length value = 0;

    context("\"%s\"", text);
    assert_ok(galloper_length_parse(text, unit, &value, NULL));
    return value;
}

static galloper_length between(int32_t x, int32_t y, int32_t to_x, int32_t to_y)
{
    return NUMBER(galloper_length_between, &(galloper_point){x, y}, &(galloper_point){to_x, to_y});
}

TEST(a_length_is_a_decimal_and_a_unit)
{
    static const struct {
        const char *text;
        galloper_length value;
    } cases[] = {
        {"1mm", 1000},
        {"1cm", 10000},
        {"1in", 25400},
        {"1m", 1000000},
        {"8.1cm", 81000},
        {" 18 CM ", 180000},
        {"+.5in", 12700},
        {"-2,5 in", -63500},
        {"7\"", 177800},
        {"7''", 177800},
        {"7\u2033", 177800},
        {"2 inches", 50800},
        {"\u22123\u00a0cm", -30000},
        {"0", 0},
        {"0.00", 0},
        {"300m", 300000000},
    };

    for (int i = 0; i < COUNT(cases); i++)
        assert_int(parsed(cases[i].text, 0), cases[i].value);
}

TEST(a_length_rounds_to_the_nearest_micrometre_with_halves_away_from_zero)
{
    assert_int(parsed("0.0005mm", 0), 1);
    assert_int(parsed("-0.0005mm", 0), -1);
    assert_int(parsed("0.0025mm", 0), 3);
    assert_int(parsed("0.00049999999999999999999999mm", 0), 0);
    assert_int(parsed("0.0025in", 0), 64);
    assert_int(parsed("6.299212598425197in", 0), 16 * GALLOPER_CM);
}

TEST(a_bare_number_takes_the_unit_given)
{
    assert_int(parsed("3", GALLOPER_IN), 76200);
    assert_int(parsed("3cm", GALLOPER_IN), 30000);
}

TEST(a_bad_length_is_refused_with_its_cause)
{
    static const struct {
        const char *text;
        galloper_status status;
        const char *cause;
    } cases[] = {
        {"", GALLOPER_ERROR_SYNTAX, "not a length"},
        {"cm", GALLOPER_ERROR_SYNTAX, "not a length"},
        {"3 furlongs", GALLOPER_ERROR_SYNTAX, "3 furlongs"},
        {"1e3mm", GALLOPER_ERROR_SYNTAX, "not a length"},
        {"3-cm", GALLOPER_ERROR_SYNTAX, "not a length"},
        {"18", GALLOPER_ERROR_SYNTAX, "no unit"},
        {"0.5", GALLOPER_ERROR_SYNTAX, "no unit"},
        {"1,200mm", GALLOPER_ERROR_SYNTAX, "ambiguous"},
        {"300.000001m", GALLOPER_ERROR_LENGTH, "300m"},
        {"4294967297mm", GALLOPER_ERROR_LENGTH, "300m"},
        {"-99999999999999999999999999999m", GALLOPER_ERROR_LENGTH, "300m"},
    };
    galloper_length value = 7;

    for (int i = 0; i < COUNT(cases); i++)
        assert_error(cases[i].status, cases[i].cause, galloper_length_parse, cases[i].text, 0,
                     &value);
    assert_error(GALLOPER_ERROR_RANGE, "unit", galloper_length_parse, "1", 5, &value);
    assert_error(GALLOPER_ERROR_NULL, "NULL", galloper_length_parse, NULL, 0, &value);
    assert_error(GALLOPER_ERROR_NULL, "NULL", galloper_length_parse, "1cm", 0, NULL);
    assert_int(value, 7);
}

TEST(a_length_is_written_in_the_unit_that_fits_it)
{
    assert_text(TEXT(galloper_length_text, 180000, GALLOPER_CM), "18cm");
    assert_text(TEXT(galloper_length_text, -63500, GALLOPER_IN), "-2.5in");
    assert_text(TEXT(galloper_length_text, 160000, GALLOPER_IN), "16cm");
    assert_text(TEXT(galloper_length_text, 6350, GALLOPER_CM), "0.25in");
    assert_text(TEXT(galloper_length_text, -1, GALLOPER_M), "-0.0001cm");
    assert_status(galloper_length_text(1, 0, NULL, 0, NULL), GALLOPER_ERROR_RANGE);
    assert_status(galloper_length_text(INT32_MIN, GALLOPER_CM, NULL, 0, NULL),
                  GALLOPER_ERROR_LENGTH);
}

TEST(a_length_reads_back_exactly)
{
    static const galloper_length units[] = {GALLOPER_MM, GALLOPER_CM, GALLOPER_IN, GALLOPER_M};

    for (int32_t size = 0; size <= GALLOPER_LONGEST; size += 1 + size / 97) {
        for (int i = 0; i < COUNT(units); i++) {
            assert_int(parsed(TEXT(galloper_length_text, size, units[i]), 0), size);
            assert_int(parsed(TEXT(galloper_length_text, -size, units[i]), 0), -size);
        }
    }
}

TEST(a_distance_is_the_straight_line_rounded_down)
{
    const int32_t far = GALLOPER_FARTHEST;

    assert_int(between(5, 5, 5, 5), 0);
    assert_int(between(-30000, 0, 0, 40000), 50000);
    assert_int(between(0, 0, 2, 2), 2);
    assert_int(between(-far, -far, far, far), 282842712);
    /* The square is 200,000,001 squared less one, whose root a double rounds up. */
    assert_int(between(-far, 0, far, 20000), 200000000);
    for (int64_t x = 1; x <= far; x += 1 + x / 53) {
        int64_t y = far - x / 3;
        int64_t root = between(0, 0, (int32_t)x, (int32_t)y);

        assert_that(root * root <= x * x + y * y && x * x + y * y < (root + 1) * (root + 1));
    }
}

TEST(a_place_beyond_100m_is_refused)
{
    const galloper_point centre = {0, 0};
    const galloper_point beyond = {0, -GALLOPER_FARTHEST - 1};
    galloper_length distance = 7;

    assert_status(galloper_length_between(&centre, &beyond, &distance), GALLOPER_ERROR_LENGTH);
    assert_status(galloper_length_between(&beyond, &centre, &distance), GALLOPER_ERROR_LENGTH);
    assert_status(galloper_length_between(NULL, &centre, &distance), GALLOPER_ERROR_NULL);
    assert_int(distance, 7);
}
