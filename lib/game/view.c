#include "game/view.h"

#include "base/memory.h"
#include "game/events.h"
#include "game/game.h"
#include "game/riders.h"
#include "game/setup.h"
#include "game/texts.h"
#include "game/view_numbers.h"
#include "pieces/titles.h"

#include <stdlib.h>
#include <string.h>

/* What is seen of the enemy under every system. Each adds its own `shows`. */
static const uint64_t open_events = GLPR_EVENT(SEQUENCE) | GLPR_EVENT(ENTER) | GLPR_EVENT(PLACE) |
                                    GLPR_EVENT(REMOVE) | GLPR_EVENT(ATTACH) | GLPR_EVENT(REPLACE) |
                                    GLPR_EVENT(RESTORE) | GLPR_EVENT(TRANSFER);
static const uint64_t open_rolls = GLPR_BIT(GALLOPER_ROLL_ROLLOFF);
static const uint64_t open_attributes =
    GLPR_ATTRIBUTE(KIND) | GLPR_ATTRIBUTE(SIDE) | GLPR_ATTRIBUTE(COMMANDER) |
    GLPR_ATTRIBUTE(RATING) | GLPR_ATTRIBUTE(X) | GLPR_ATTRIBUTE(Y) | GLPR_ATTRIBUTE(PRESENCE);

static const glpr_stage other_side = {
    .wait = GALLOPER_WAIT_OTHER_SIDE,
    .question = "The game waits for the other side.",
};

typedef struct view_filter {
    const galloper_game *game;
    int32_t side;
    int32_t *numbers;     /* each piece's in the view, or GALLOPER_NONE */
    int32_t *adc_numbers; /* likewise by an ADC's number, or 0 */
    int32_t arrival;      /* the number of the ADC who arrived last, or 0 */
    galloper_game *view;
} view_filter;

bool glpr_sees_attribute(const galloper_game *game, int32_t side, int32_t piece,
                         galloper_attribute attribute)
{
    return side == GALLOPER_NONE || side == game->pieces[piece].is.side ||
           (open_attributes | game->referee->shows.attributes) & GLPR_BIT(attribute);
}

bool glpr_sees_question(const galloper_game *game, int32_t side)
{
    return side == GALLOPER_NONE || game->state.side != !side ||
           game->state.stage->sight == GLPR_OTHER_SIDE_WATCHES;
}

static const glpr_stage *stage_seen(const galloper_game *game, int32_t side)
{
    if (glpr_sees_question(game, side))
        return game->state.stage;
    return game->state.stage->sight == GLPR_OTHER_SIDE_RESTS ? game->state.rest : &other_side;
}

galloper_wait glpr_wait_seen(const galloper_game *game, int32_t side)
{
    return stage_seen(game, side)->wait;
}

static bool is_own(const view_filter *filter, int32_t piece)
{
    return filter->game->pieces[piece].is.side == filter->side;
}

static int32_t number_of(const view_filter *filter, int32_t piece)
{
    return piece == GALLOPER_NONE ? GALLOPER_NONE : filter->numbers[piece];
}

static glpr_traits traits_seen(const view_filter *filter, int32_t piece, const glpr_traits *traits)
{
    glpr_traits seen = glpr_traits_of(traits->kind);
    for (galloper_attribute each = 1; glpr_is_trait(each); each++)
        if (glpr_sees_attribute(filter->game, filter->side, piece, each))
            seen.by_attribute[each - 1] = traits->by_attribute[each - 1];
    seen.commander = number_of(filter, traits->commander);
    return seen;
}

/* The scenario */

static galloper_status add_piece(const view_filter *filter, int32_t piece, glpr_roster *roster)
{
    const glpr_roster *whole = &filter->game->setup->scenario.roster;
    const glpr_entry *entry = &whole->entries[piece];
    const glpr_traits traits = traits_seen(filter, piece, &entry->traits);
    filter->numbers[piece] = roster->count;
    GLPR_TRY(glpr_roster_add(roster, traits.commander, traits.kind, glpr_id_of(whole, piece),
                             glpr_name_of(whole, piece), NULL));
    glpr_entry *copy = &roster->entries[roster->count - 1];
    copy->traits = traits;
    if (is_own(filter, piece))
        GLPR_TRY(glpr_roster_keep(roster, glpr_string_of(whole, entry->order), false, &copy->order,
                                  NULL));

    /* Who leads a formation is part of its name. Other notes may hold anything. */
    const int32_t leaders = glpr_note_find(whole, GLPR_LEADER_NOTE);
    for (int32_t note = 0; note < entry->note_count; note++) {
        const char *text = glpr_note_of(whole, entry, note);
        int32_t column;
        if (!*text || !(is_own(filter, piece) || note == leaders))
            continue;
        GLPR_TRY(
            glpr_note_column(roster, glpr_string_of(whole, whole->headers[note]), &column, NULL));
        GLPR_TRY(glpr_note_set(roster, copy, column, text, NULL));
    }
    return GALLOPER_OK;
}

static galloper_status fill_scenario(const view_filter *filter, galloper_scenario *scenario)
{
    const galloper_scenario *whole = &filter->game->setup->scenario;
    memcpy(scenario->roster.sides, whole->roster.sides, sizeof whole->roster.sides);
    for (int32_t piece = 0; piece < whole->roster.count; piece++)
        filter->numbers[piece] = GALLOPER_NONE;
    int64_t cursor = 0;
    for (int32_t piece;
         (piece = glpr_next_known(filter->game, filter->side, &cursor)) != GALLOPER_NONE;) {
        GLPR_TRY(add_piece(filter, piece, &scenario->roster));
        scenario->is_out_of_order =
            !glpr_knows_of(filter->side, &filter->game->setup->pieces[piece]);
    }
    for (int32_t i = 0; i < GLPR_OBJECTIVES; i++) {
        scenario->objectives[i].traits = whole->objectives[i].traits;
        GLPR_TRY(glpr_roster_keep(&scenario->roster,
                                  glpr_string_of(&whole->roster, whole->objectives[i].name), false,
                                  &scenario->objectives[i].name, NULL));
    }
    return glpr_roster_make_titles(&scenario->roster, NULL);
}

static galloper_status begin_view(view_filter *filter)
{
    const glpr_setup *whole = filter->game->setup;
    galloper_scenario *scenario;
    glpr_setup *setup = NULL;
    GLPR_TRY(glpr_scenario_begin(&scenario, NULL));
    galloper_status status = fill_scenario(filter, scenario);
    if (status == GALLOPER_OK)
        status = glpr_setup_make(whole->system, &whole->rules, scenario, NULL, &setup, NULL);
    galloper_scenario_free(scenario);
    GLPR_TRY(status);
    setup->seeded = whole->seeded;
    setup->revision = whole->revision;
    status = glpr_game_begin(setup, true, &filter->view, NULL);
    glpr_setup_release(setup);
    return status;
}

/* The pieces */

static void *marks_of(const galloper_game *game, int32_t piece)
{
    return (char *)game->marks + game->referee->marks_size +
           (size_t)piece * game->referee->piece_marks_size;
}

static glpr_piece enemy_seen(const galloper_game *game, int32_t index, glpr_traits traits)
{
    const glpr_piece *piece = &game->pieces[index];
    return (glpr_piece){.is = traits,
                        .presence = piece->presence,
                        .ordered = piece->ordered && game->referee->shows.marks,
                        .was_present = true};
}

static void copy_pieces(const view_filter *filter)
{
    const galloper_game *game = filter->game;
    galloper_game *view = filter->view;
    memset(view->marks, 0, view->setup->marks_size);
    memcpy(view->marks, game->marks, game->referee->marks_size);
    for (int32_t index = 0; index < game->piece_count; index++) {
        const int32_t number = filter->numbers[index];
        if (number == GALLOPER_NONE)
            continue;
        const glpr_traits traits = traits_seen(filter, index, &game->pieces[index].is);
        glpr_piece *piece = &view->pieces[number];
        *piece = is_own(filter, index) ? game->pieces[index] : enemy_seen(game, index, traits);
        piece->is.commander = traits.commander;
        piece->first_child = piece->next_sibling = piece->successor = GALLOPER_NONE;
        if (is_own(filter, index) || game->referee->shows.marks)
            memcpy(marks_of(view, number), marks_of(game, index), game->referee->piece_marks_size);
    }
    for (int32_t number = view->piece_count - 1; number >= 0; number--) {
        glpr_piece *piece = &view->pieces[number];
        if (!glpr_is_chief(piece)) {
            piece->next_sibling = view->pieces[piece->is.commander].first_child;
            view->pieces[piece->is.commander].first_child = number;
        }
    }
}

/* The history */

static bool is_seen(const galloper_game *game, const glpr_event *event)
{
    if (event->sight != GLPR_SEEN_AS_USUAL)
        return event->sight != GLPR_UNSEEN;
    if (event->side == GALLOPER_NONE)
        return true;
    if (event->kind == GALLOPER_EVENT_ROLL)
        return (open_rolls | game->referee->shows.rolls) &
               GLPR_BIT(game->rolls[event->detail].request.roll);
    if (event->kind == GALLOPER_EVENT_SET)
        return open_attributes & GLPR_BIT(event->value);
    return (open_events | game->referee->shows.events) & GLPR_BIT(event->kind);
}

bool glpr_sees_event(const galloper_game *game, int32_t side, int32_t index)
{
    const glpr_event *event = &game->events[index];
    return side == GALLOPER_NONE || side == event->side ||
           (event->sight == GLPR_SEEN_AS_USUAL && is_seen(game, event));
}

/* Takes the secrets out of an event that is seen, but is not the side's own. */
static void redact(const galloper_game *game, glpr_event *event)
{
    if (event->sight == GLPR_SEEN_AS_ENTRY) {
        event->kind = GALLOPER_EVENT_ENTER;
    } else if (event->sight == GLPR_SEEN_IN_DISGUISE) {
        game->referee->disguise(event);
    } else if (glpr_event_kind_of(event->kind)->redacted) {
        event->sight = GLPR_REDACTED;
        event->target = GALLOPER_NONE;
        event->value = 0;
    } else if (event->kind == GALLOPER_EVENT_ROLL && event->adc) {
        event->target = GALLOPER_NONE;
    }
}

static bool copy_text(const view_filter *filter, glpr_event *event)
{
    galloper_game *view = filter->view;
    const char *text = glpr_text_at(filter->game, event->value);
    if (!glpr_texts_reserve(view, strlen(text)))
        return false;
    if (event->kind == GALLOPER_EVENT_REPLACE)
        event->value = glpr_keep_name(view, event->piece, text);
    else if (event->kind == GALLOPER_EVENT_RULE)
        event->value = glpr_keep_rule(view, text, glpr_former_value(filter->game, event->value));
    else
        event->value = glpr_keep_note(view, text);
    return true;
}

static bool copy_event(const view_filter *filter, glpr_event event)
{
    galloper_game *view = filter->view;
    if (event.side != filter->side && !is_seen(filter->game, &event))
        return true;
    if (event.side != filter->side)
        redact(filter->game, &event);
    else if (event.kind == GALLOPER_EVENT_SEND)
        filter->adc_numbers[event.adc] = ++view->state.adcs_sent;
    event.piece = number_of(filter, event.piece);
    event.target = number_of(filter, event.target);
    event.adc = filter->adc_numbers[event.adc];
    event.step = GALLOPER_NONE;

    if (!GLPR_RESERVE(view->events, view->event_room, view->event_count + 1) ||
        !GLPR_RESERVE(view->rolls, view->roll_room, view->roll_count + 1) ||
        (glpr_event_kind_of(event.kind)->form == GALLOPER_FORM_TEXT && !copy_text(filter, &event)))
        return false;
    if (event.kind == GALLOPER_EVENT_ROLL) {
        view->rolls[view->roll_count] = filter->game->rolls[event.detail];
        event.detail = view->roll_count++;
    }
    view->events[view->event_count++] = event;
    return true;
}

static bool copy_history(view_filter *filter)
{
    const galloper_game *game = filter->game;
    for (int32_t i = 0; i < game->event_count; i++) {
        if (i == game->state.choices[filter->side].first_event)
            filter->view->state.first_event = filter->view->event_count;
        if (game->events[i].kind == GALLOPER_EVENT_ARRIVE)
            filter->arrival = game->events[i].adc;
        if (!copy_event(filter, game->events[i]))
            return false;
    }
    return true;
}

/* Where the game stands */

static bool copy_adcs(const view_filter *filter)
{
    const galloper_game *game = filter->game;
    galloper_game *view = filter->view;
    if (!GLPR_RESERVE(view->adcs, view->adc_room, glpr_adcs_out(game)))
        return false;
    for (int32_t i = 0; i < glpr_adcs_out(game); i++) {
        glpr_adc adc = *glpr_adc_at(game, i);
        const bool is_own_adc = is_own(filter, adc.to);
        if (!is_own_adc && !game->referee->shows.adcs)
            continue;
        if (i == game->state.rides.kept)
            view->state.rides.kept = view->state.rides.next = view->state.rides.end;
        const bool has_arrived = adc.waiting || adc.message.adc == filter->arrival;
        adc.to = is_own_adc || has_arrived ? filter->numbers[adc.to] : GALLOPER_NONE;
        adc.message =
            (glpr_message){is_own_adc ? adc.message.order : 0, filter->numbers[adc.message.sender],
                           adc.message.turn, filter->adc_numbers[adc.message.adc]};
        view->adcs[view->state.rides.end++] = adc;
    }
    return true;
}

static void copy_prompt(const view_filter *filter)
{
    const glpr_state *whole = &filter->game->state;
    glpr_state *state = &filter->view->state;
    state->turn = whole->turn;
    state->choices[filter->side].count = whole->choices[filter->side].count;

    if (!glpr_sees_question(filter->game, filter->side)) {
        glpr_wait(filter->view, stage_seen(filter->game, filter->side), GALLOPER_NONE);
        return;
    }
    state->stage = whole->stage;
    state->who = number_of(filter, whole->who);
    state->side = whole->side;
    /* At other stages these are left over from the last order, which may be the enemy's. */
    if (whole->stage->in_hand == GLPR_ORDER_IN_HAND) {
        state->officer = number_of(filter, whole->officer);
        state->unit = number_of(filter, whole->unit);
    }
    if (whole->stage->reason == GALLOPER_REASON_REROLL)
        filter->view->rolled = filter->game->rolled;
}

static galloper_status fill_view(view_filter *filter)
{
    if (!filter->numbers || !filter->adc_numbers)
        return GALLOPER_ERROR_MEMORY;
    GLPR_TRY(begin_view(filter));
    galloper_game *view = filter->view;
    view->viewer = filter->side;
    copy_pieces(filter);
    copy_prompt(filter);
    if (view->referee->finish_view)
        view->referee->finish_view(view, filter->game, filter->numbers);
    if (!copy_history(filter) || !copy_adcs(filter))
        return GALLOPER_ERROR_MEMORY;
    if (filter->game->state.last_rule == GALLOPER_NONE)
        return GALLOPER_OK;
    if (!glpr_game_reserve_rules(view))
        return GALLOPER_ERROR_MEMORY;
    *view->amended = *filter->game->rules;
    view->rules = view->amended;
    return GALLOPER_OK;
}

galloper_status galloper_game_view(const galloper_game *game, int32_t side, galloper_game **view)
{
    GLPR_TRY(glpr_require_whole_game(view ? game : NULL, NULL));
    if (!glpr_is_side(side))
        return GALLOPER_ERROR_RANGE;
    view_filter filter = {
        .game = game,
        .side = side,
        .numbers = calloc((size_t)game->piece_count, sizeof(int32_t)),
        .adc_numbers = calloc((size_t)game->state.adcs_sent + 1, sizeof(int32_t)),
    };
    const galloper_status status = fill_view(&filter);
    if (status == GALLOPER_OK)
        *view = filter.view;
    else
        galloper_game_free(filter.view);
    free(filter.numbers);
    free(filter.adc_numbers);
    return status;
}
