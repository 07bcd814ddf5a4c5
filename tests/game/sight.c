#include "sight.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIGHT_SIZE = 1 << 19,
    MOST_CHOICES = 256,
    MOST_PIECES = 64
};

typedef struct page {
    char *text;
    size_t size;
} page;

__attribute__((format(printf, 2, 3))) static void put(page *out, const char *pattern, ...)
{
    va_list arguments;

    va_start(arguments, pattern);
    out->size +=
        (size_t)vsnprintf(out->text + out->size, SIGHT_SIZE - out->size, pattern, arguments);
    va_end(arguments);
    assert_that(out->size < SIGHT_SIZE);
}

static void put_bytes(page *out, const char *label, const void *bytes, size_t size)
{
    put(out, "\n%s ", label);
    assert_that(out->size + 2 * size < SIGHT_SIZE);
    for (const unsigned char *byte = bytes; size--; byte++) {
        out->text[out->size++] = "0123456789abcdef"[*byte / 16];
        out->text[out->size++] = "0123456789abcdef"[*byte % 16];
    }
    put(out, " ");
}

static void put_pieces(page *out, const galloper_game *view)
{
    galloper_scenario *scenario = NULL;

    assert_ok(galloper_game_scenario(view, &scenario));
    put(out, "%s", TEXT(galloper_scenario_write, scenario));
    for (int32_t piece = 0; piece < NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_PIECE);
         piece++) {
        int32_t answers[GALLOPER_ATTRIBUTE_ACTIVE + 1][2] = {{0}};

        for (galloper_attribute each = 1; each < COUNT(answers); each++)
            answers[each][0] = galloper_game_get(view, piece, each, &answers[each][1]);
        put_bytes(out, TEXT(galloper_game_name, view, piece), answers, sizeof answers);
    }
    galloper_scenario_free(scenario);
}

static void put_prompt(page *out, const galloper_game *view)
{
    galloper_prompt prompt;
    galloper_odds odds = {0};
    galloper_step choices[MOST_CHOICES];

    assert_ok(galloper_game_prompt(view, &prompt));
    put_bytes(out, TEXT(galloper_game_prompt_text, view), &prompt, sizeof prompt);
    put(out, "%d", galloper_game_odds(view, GALLOPER_NONE, &odds));
    put_bytes(out, "odds", &odds, sizeof odds);
    const int32_t count = NUMBER(galloper_game_choices, view, choices, MOST_CHOICES);
    put_bytes(out, "choices", choices, (size_t)count * sizeof *choices);

    for (int32_t index = 0; index < prompt.adcs; index++) {
        galloper_dispatch adc;

        assert_ok(galloper_game_adc(view, index, &adc));
        put_bytes(out, "ADC", &adc, sizeof adc);
    }
    for (int32_t colour = GALLOPER_NONE; colour <= GALLOPER_COLOUR_END; colour++) {
        int32_t chits = 0;
        const galloper_status status = galloper_game_chits(view, colour, &chits);

        put(out, "\nchits %d %d", status, chits);
    }
}

static void put_history(page *out, const galloper_game *view, int32_t events)
{
    const int32_t count = NUMBER(galloper_game_history_count, view, GALLOPER_NONE);

    put(out, "\n%d events, the last %d", count, galloper_game_event_count(view));
    for (int32_t index = count > events ? count - events : 0; index < count; index++) {
        galloper_record record;

        assert_ok(galloper_game_history(view, index, &record));
        put_bytes(out, TEXT(galloper_game_history_text, view, index), &record, sizeof record);
    }
    char text[GALLOPER_LIMIT_NAME];
    for (int32_t index = 0; !galloper_game_text(view, index, text, sizeof text, NULL); index++)
        put(out, "\n%s", text);
}

static void put_hints(page *out, const galloper_game *view)
{
    for (galloper_commander commander = 1; commander <= GALLOPER_COMMANDER_PLANNER; commander++)
        for (int32_t side = GALLOPER_NONE; side < 2; side++) {
            galloper_step step = {0};
            galloper_error error = {0};

            (void)galloper_commander_step(commander, view, side, &step, &error);
            put_bytes(out, error.message, &step, sizeof step);
        }
}

/* "spy" and "spies" are pieces that only some games have, and that never come on. */
static void put_refusals(page *out, const galloper_game *view)
{
    static const char *const lines[] = {
        "roll",
        "done",
        "keep",
        "objective 2",
        "next",
        "capture 1",
        "enter spy",
        "save spy",
        "move spie",
        "save e1",
        "save o1",
        "send o spies",
        "send o e3",
        "send o o1 hold",
        "send e e1",
        "order o1 o1a",
        "order o1 e1a",
        "send o o2",
        "contact e1",
        "set e1 foot_radius 1in",
        "move reserve",
        "chit end",
        "division o1 fire",
    };

    for (int i = 0; i < COUNT(lines); i++) {
        galloper_verdict verdict;
        galloper_error error = {0};

        put(out, "%d", galloper_game_judge(view, lines[i], &verdict, &error));
        put_bytes(out, error.message, &verdict, sizeof verdict);
    }
}

char *sight_of(const galloper_game *game, int32_t side, int32_t events)
{
    page out = {malloc(SIGHT_SIZE), 0};
    galloper_game *view = NULL;

    ck_assert_ptr_nonnull(out.text);
    assert_ok(galloper_game_view(game, side, &view));
    put_history(&out, view, events);
    put_prompt(&out, view);
    put_pieces(&out, view);
    put_hints(&out, view);
    put_refusals(&out, view);
    galloper_game_free(view);
    return out.text;
}

void assert_same_sight(const char *first, const char *second)
{
    while (*first || *second) {
        const size_t size = strcspn(first, "\n");

        if (strncmp(first, second, size + 1) != 0)
            assert_text(format("%.*s", (int)strcspn(second, "\n"), second),
                        format("%.*s, as in the other", (int)size, first));
        second += size + (first[size] != '\0');
        first += size + (first[size] != '\0');
    }
}

/* What the rules say is seen, written out again so as not to trust the library's tables. */

typedef struct comparison {
    const galloper_game *game;
    galloper_game *view;
    int32_t side;
    bool is_clausewitz;
    int32_t numbers[MOST_PIECES]; /* in the view, or GALLOPER_NONE */
} comparison;

static int32_t in_view(const comparison *pair, int32_t piece)
{
    return piece == GALLOPER_NONE ? piece : pair->numbers[piece];
}

static int32_t side_of(const galloper_game *game, int32_t piece)
{
    return NUMBER(galloper_game_get, game, piece, GALLOPER_ATTRIBUTE_SIDE);
}

static bool is_attribute_seen(const comparison *pair, galloper_attribute attribute)
{
    const char *name = format(" %s ", galloper_name(GALLOPER_NAMES_ATTRIBUTE, attribute));

    return strstr(" kind side commander rating x y presence ", name) ||
           (pair->is_clausewitz &&
            strstr(" active points chits allowance blundered ordered actions restricted ", name));
}

static void compare_piece(const comparison *pair, int32_t piece)
{
    const bool is_own = side_of(pair->game, piece) == pair->side;

    assert_text(TEXT(galloper_game_name, pair->view, pair->numbers[piece]),
                TEXT(galloper_game_name, pair->game, piece));
    for (galloper_attribute each = 1; galloper_name(GALLOPER_NAMES_ATTRIBUTE, each); each++) {
        int32_t real = 0;
        int32_t shown = 0;
        const galloper_status status = is_own || is_attribute_seen(pair, each)
                                           ? galloper_game_get(pair->game, piece, each, &real)
                                           : GALLOPER_ERROR_BLANK;

        assert_status(galloper_game_get(pair->view, pair->numbers[piece], each, &shown), status);
        if (status == GALLOPER_OK)
            assert_int(shown, each == GALLOPER_ATTRIBUTE_COMMANDER ? in_view(pair, real) : real);
    }
}

static void compare_pieces(comparison *pair)
{
    galloper_scenario *whole = NULL;
    galloper_scenario *seen = NULL;

    assert_ok(galloper_game_scenario(pair->game, &whole));
    assert_ok(galloper_game_scenario(pair->view, &seen));
    for (int32_t piece = 0; piece < NUMBER(galloper_scenario_count, whole, GALLOPER_PART_PIECE);
         piece++) {
        const char *id = TEXT(galloper_scenario_text, whole, GALLOPER_PART_PIECE, piece, "id");
        const int32_t presence =
            NUMBER(galloper_game_get, pair->game, piece, GALLOPER_ATTRIBUTE_PRESENCE);
        const bool is_own = side_of(pair->game, piece) == pair->side;

        pair->numbers[piece] = GALLOPER_NONE;
        (void)galloper_scenario_find(seen, GALLOPER_PART_PIECE, id, &pair->numbers[piece], NULL);
        if (is_own || presence != GALLOPER_PRESENCE_REMOVED)
            assert_int(pair->numbers[piece] != GALLOPER_NONE,
                       is_own || presence == GALLOPER_PRESENCE_PRESENT);
    }
    for (int32_t piece = 0; piece < NUMBER(galloper_scenario_count, whole, GALLOPER_PART_PIECE);
         piece++)
        if (pair->numbers[piece] != GALLOPER_NONE)
            compare_piece(pair, piece);
    galloper_scenario_free(whole);
    galloper_scenario_free(seen);
}

static void compare_adcs(const comparison *pair, const galloper_prompt *prompt)
{
    const bool has_arrived =
        prompt->reason == GALLOPER_REASON_INERTIA || prompt->reason == GALLOPER_REASON_OBJECTIVE;
    int32_t listed = 0;
    galloper_dispatch real;
    galloper_dispatch shown;

    for (int32_t index = 0; index < prompt->adcs; index++) {
        assert_ok(galloper_game_adc(pair->game, index, &real));
        const bool is_own = side_of(pair->game, real.from) == pair->side;
        if (!is_own && !pair->is_clausewitz)
            continue;
        const bool is_there = real.waiting || (has_arrived && prompt->adc == real.number);

        assert_ok(galloper_game_adc(pair->view, listed++, &shown));
        assert_int(shown.number != 0, is_own);
        real.number = shown.number;
        real.from = in_view(pair, real.from);
        real.to = is_own || is_there ? in_view(pair, real.to) : GALLOPER_NONE;
        assert_int(memcmp(&shown, &real, sizeof real), 0);
    }
    assert_status(galloper_game_adc(pair->view, listed, &shown), GALLOPER_ERROR_RANGE);
}

static bool is_among(const char *words, galloper_names names, int32_t value)
{
    return strstr(words, format(" %s ", galloper_name(names, value))) != NULL;
}

/* The other events of the enemy's are secret, or are seen only if they change something seen. */
static bool is_always_seen(const comparison *pair, const galloper_event *event)
{
    if (event->side == pair->side)
        return true;
    if (event->kind == GALLOPER_EVENT_ROLL)
        return is_among(pair->is_clausewitz ? " rolloff order hazard " : " rolloff ",
                        GALLOPER_NAMES_ROLL, event->result.request.roll);
    if (event->kind == GALLOPER_EVENT_REMOVE)
        return in_view(pair, event->piece) != GALLOPER_NONE;
    return is_among(" turn over phase sequence rule enter attach transfer replace ",
                    GALLOPER_NAMES_EVENT, event->kind) ||
           (pair->is_clausewitz &&
            is_among(" fill draw discard end_chit lapse save move order division reroll actions "
                     "blunder spend send ride arrive ",
                     GALLOPER_NAMES_EVENT, event->kind));
}

static bool may_be_seen(const comparison *pair, const galloper_record *record)
{
    const galloper_event *event = &record->event;

    if (event->kind == GALLOPER_EVENT_SET && event->side != pair->side)
        return event->value == GALLOPER_ATTRIBUTE_RATING;
    if (event->kind == GALLOPER_EVENT_NOTE && event->side != pair->side)
        return !strcmp(TEXT(galloper_game_text, pair->view, event->value), "to both");
    return is_among(pair->is_clausewitz ? " place remove restore lost active "
                                        : " place remove restore ",
                    GALLOPER_NAMES_EVENT, event->kind) ||
           is_always_seen(pair, event);
}

/* The events that are always seen must be among the view's, in their order. */
static void compare_histories(const comparison *pair)
{
    int32_t sent = 0;
    int32_t found = 0;
    galloper_record real;
    galloper_record shown;

    for (int32_t index = 0; !galloper_game_history(pair->view, index, &shown); index++) {
        const bool is_own = shown.event.side == pair->side;

        assert_that(may_be_seen(pair, &shown));
        assert_int(shown.step, GALLOPER_NONE);
        if (!is_own)
            assert_int(shown.event.adc, 0);
        else if (shown.event.kind == GALLOPER_EVENT_SEND)
            assert_int(shown.event.adc, ++sent);
    }
    for (int32_t index = 0; !galloper_game_history(pair->game, index, &real); index++) {
        /* The same piece may once have been removed unseen. */
        if (!is_always_seen(pair, &real.event) || real.event.kind == GALLOPER_EVENT_REMOVE)
            continue;
        do
            assert_ok(galloper_game_history(pair->view, found++, &shown));
        while (shown.event.kind != real.event.kind || shown.event.side != real.event.side ||
               shown.event.piece != in_view(pair, real.event.piece));
        assert_int(shown.turn, real.turn);
        assert_int(memcmp(&shown.event.result, &real.event.result, sizeof real.event.result), 0);
        if (real.event.side == pair->side || !real.event.adc ||
            real.event.kind == GALLOPER_EVENT_ARRIVE)
            assert_int(shown.event.target, in_view(pair, real.event.target));
    }
}

void assert_view_is_whole(const galloper_game *game, int32_t side)
{
    int32_t chits = 0;
    comparison pair = {game, NULL, side, !galloper_game_chits(game, GALLOPER_NONE, &chits), {0}};
    galloper_prompt real;
    galloper_prompt shown;

    assert_ok(galloper_game_view(game, side, &pair.view));
    assert_ok(galloper_game_prompt(game, &real));
    assert_ok(galloper_game_prompt(pair.view, &shown));
    compare_pieces(&pair);
    compare_adcs(&pair, &real);
    compare_histories(&pair);
    assert_int(shown.turn, real.turn);
    assert_int(shown.phase, real.phase);
    assert_int(shown.steps, 0);
    if (real.side != !side) {
        assert_int(shown.wait, real.wait);
        assert_int(shown.reason, real.reason);
        assert_int(shown.who, in_view(&pair, real.who));
        assert_int(shown.rerolls, real.rerolls);
    }
    for (int32_t colour = GALLOPER_NONE; pair.is_clausewitz && colour < 2; colour++)
        assert_int(NUMBER(galloper_game_chits, pair.view, colour),
                   NUMBER(galloper_game_chits, game, colour));
    galloper_game_free(pair.view);
}
