/* Names of enumerations, messages of statuses, and the version. */
#include "harness.h"

#include <string.h>

static int32_t value_of(galloper_names names, const char *name)
{
    int32_t value = -1;

    assert_ok(galloper_name_parse(names, name, &value, NULL));
    return value;
}

TEST(every_value_has_a_name_that_reads_back)
{
    static const struct {
        galloper_names names;
        int32_t first, last;
    } runs[] = {
        {GALLOPER_NAMES_STATUS, GALLOPER_OK, GALLOPER_ERROR_DOUBT},
        {GALLOPER_NAMES_PRESET, 1, GALLOPER_PRESET_TRICORNE_2007},
        {GALLOPER_NAMES_SYSTEM, 1, GALLOPER_SYSTEM_TRICORNE},
        {GALLOPER_NAMES_ABOUT, 1, GALLOPER_ABOUT_CHOICES},
        {GALLOPER_NAMES_ROLL, 1, GALLOPER_ROLL_HAZARD},
        {GALLOPER_NAMES_PERSONALITY, 1, GALLOPER_PERSONALITY_CAREFUL},
        {GALLOPER_NAMES_SPECIAL, 1, GALLOPER_SPECIAL_STOP},
        {GALLOPER_NAMES_KIND, 1, GALLOPER_KIND_GUNS},
        {GALLOPER_NAMES_ATTRIBUTE, 1, GALLOPER_ATTRIBUTE_ACTIVE},
        {GALLOPER_NAMES_PRESENCE, 1, GALLOPER_PRESENCE_REMOVED},
        {GALLOPER_NAMES_WHEN, 1, GALLOPER_WHEN_NEXT_TURN},
        {GALLOPER_NAMES_WAIT, GALLOPER_WAIT_OVER, GALLOPER_WAIT_OTHER_SIDE},
        {GALLOPER_NAMES_REASON, 1, GALLOPER_REASON_HAZARD},
        {GALLOPER_NAMES_VERB, 1, GALLOPER_VERB_BURN},
        {GALLOPER_NAMES_EVENT, 1, GALLOPER_EVENT_STOP},
        {GALLOPER_NAMES_FORM, 1, GALLOPER_FORM_TEXT},
        {GALLOPER_NAMES_FACT, 1, GALLOPER_FACT_PIECES},
        {GALLOPER_NAMES_REMEDY, 1, GALLOPER_REMEDY_ENCODING},
        {GALLOPER_NAMES_REFUSAL, 1, GALLOPER_REFUSAL_TURN_PASSED},
        {GALLOPER_NAMES_DAMAGE, GALLOPER_DAMAGE_REFUSE, GALLOPER_DAMAGE_RECOVER},
        {GALLOPER_NAMES_PART, 1, GALLOPER_PART_TITLE},
        {GALLOPER_NAMES_KNOWN, GALLOPER_KNOWN_NOTHING, GALLOPER_KNOWN_INTERVAL},
    };

    for (int i = 0; i < COUNT(runs); i++) {
        for (int32_t value = runs[i].first; value <= runs[i].last; value++) {
            context("enumeration %d, value %d", runs[i].names, value);
            assert_int(value_of(runs[i].names, galloper_name(runs[i].names, value)), value);
        }
        assert_that(!galloper_name(runs[i].names, runs[i].first - 1));
        assert_that(!galloper_name(runs[i].names, runs[i].last + 1));
    }
}

TEST(constants_can_be_had_at_run_time)
{
    assert_int(value_of(GALLOPER_NAMES_LIMIT, "pieces"), GALLOPER_LIMIT_PIECES);
    assert_int(value_of(GALLOPER_NAMES_LIMIT, "levels"), GALLOPER_LIMIT_LEVELS);
    assert_int(value_of(GALLOPER_NAMES_LIMIT, "seed"), 1024);
    assert_int(value_of(GALLOPER_NAMES_LIMIT, "list"), 16);
    assert_int(value_of(GALLOPER_NAMES_LENGTH, "in"), 25400);
    assert_int(value_of(GALLOPER_NAMES_PRESET, "Tricorne-2008"), GALLOPER_PRESET_TRICORNE_2008);
}

TEST(an_unknown_name_is_answered_with_the_known_ones)
{
    int32_t value = 7;

    assert_error(GALLOPER_ERROR_UNKNOWN, "political, aggressive, steady or careful",
                 galloper_name_parse, GALLOPER_NAMES_PERSONALITY, "timid", &value);
    assert_error(GALLOPER_ERROR_RANGE, "99", galloper_name_parse, 99, "ok", &value);
    assert_error(GALLOPER_ERROR_NULL, "NULL", galloper_name_parse, 1, NULL, &value);
    assert_int(value, 7);
    assert_that(!galloper_name(0, 1) && !galloper_name(99, 1));
}

TEST(each_status_has_its_own_message)
{
    for (galloper_status a = -1; a <= GALLOPER_ERROR_DOUBT; a++)
        for (galloper_status b = -1; b < a; b++)
            assert_that(strcmp(galloper_status_message(a), galloper_status_message(b)) != 0);
    assert_contains(galloper_status_message(GALLOPER_ERROR_RATING), "1 to 5");
    assert_text(galloper_status_message(INT32_MAX), "unknown status");
}

TEST(the_library_is_the_release_of_its_headers)
{
    int32_t version = galloper_version();

    assert_int(version, GALLOPER_VERSION);
    assert_text(galloper_version_string(), GALLOPER_VERSION_STRING);
    assert_text(galloper_version_string(),
                format("%d.%d.%d", version / 10000, version / 100 % 100, version % 100));
}
