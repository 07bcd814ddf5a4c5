#include "systems/tricorne/rules/marks.h"

/* With `inertia.opening`, an officer has yet to heed the order that he would have started on. */
static void halt(const glpr_setup *setup, int32_t index, glpr_tricorne_piece *marks)
{
    const glpr_piece *piece = &setup->pieces[index];
    const bool is_officer = glpr_is_officer(piece->is.kind);
    if (glpr_is_chief(piece) || (!is_officer && glpr_is_chief(&setup->pieces[piece->is.commander])))
        return;
    if (is_officer && marks->order != setup->rules.hold)
        marks->pending = (glpr_message){marks->order, piece->is.commander, 1, 0};
    marks->order = marks->written.order = setup->rules.hold;
}

galloper_status glpr_tricorne_check_piece(const galloper_rules *rules,
                                          const galloper_scenario *scenario, int32_t piece,
                                          galloper_error *error)
{
    const char *word = glpr_string_of(&scenario->roster, scenario->roster.entries[piece].order);
    int32_t order;
    return *word ? glpr_list_find(&rules->ladder, "the ladder", word, &order, error) : GALLOPER_OK;
}

void glpr_tricorne_start(glpr_setup *setup)
{
    const glpr_roster *roster = &setup->scenario.roster;
    glpr_tricorne_marks *turn = setup->marks;
    glpr_tricorne_piece *marks = turn->pieces;
    turn->phase = turn->next_phase = GALLOPER_NONE;
    for (int32_t index = 0; index < roster->count; index++) {
        const char *word = glpr_string_of(roster, roster->entries[index].order);
        const int32_t commander = setup->pieces[index].is.commander;
        int32_t order = commander == GALLOPER_NONE ? setup->rules.hold : marks[commander].order;
        if (*word)
            order = glpr_list_place(&setup->rules.ladder, word);
        marks[index] = (glpr_tricorne_piece){
            .order = order, .starting_order = order, .written = {order, commander, 0, 0}};
    }
    for (int32_t index = 0; setup->rules.inertia.opening && index < roster->count; index++)
        halt(setup, index, &marks[index]);
}

void glpr_tricorne_follow_umpire(galloper_game *game, const galloper_step *step)
{
    glpr_tricorne_piece *marks = glpr_tricorne_at(game, step->piece);
    if (step->verb == GALLOPER_VERB_RESTORE)
        *marks = (glpr_tricorne_piece){.order = marks->order, .written = marks->written};
}

int32_t glpr_tricorne_get(const galloper_game *game, int32_t piece, galloper_attribute attribute)
{
    const glpr_piece *common = &game->pieces[piece];
    const glpr_tricorne_piece *marks = glpr_tricorne_at(game, piece);
    const bool officer = glpr_is_officer(common->is.kind);
    switch (attribute) {
    case GALLOPER_ATTRIBUTE_ORDER:
        return marks->order;
    case GALLOPER_ATTRIBUTE_ORDERED:
        return common->ordered;
    case GALLOPER_ATTRIBUTE_REROLLS:
        if (common->is.initiative == GLPR_BLANK)
            return GLPR_BLANK;
        return glpr_is_chief(common) ? 0 : glpr_rerolls_left(game, common, GALLOPER_ROLL_PIPS);
    case GALLOPER_ATTRIBUTE_WRITTEN:
        return officer ? marks->written.order : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_PENDING:
        return officer ? marks->pending.order : GLPR_BLANK;
    case GALLOPER_ATTRIBUTE_PIPS:
        return officer ? marks->pips : GLPR_BLANK;
    default:
        return GLPR_BLANK;
    }
}

void glpr_tricorne_hash_marks(const galloper_game *game, int32_t piece,
                              int32_t slots[GLPR_HASHED_MARKS])
{
    const glpr_tricorne_piece *marks = glpr_tricorne_at(game, piece);
    slots[6] = marks->order;
    slots[7] = marks->pips;
    slots[8] = marks->written.order;
    slots[9] = marks->written.sender;
    slots[10] = marks->pending.order;
    slots[11] = marks->pending.sender;
    slots[12] = marks->named_by_order;
    slots[13] = marks->named_by_send;
}

void glpr_tricorne_hash_turn_marks(const galloper_game *game, int32_t slots[GLPR_HASHED_TURN_MARKS])
{
    slots[0] = glpr_tricorne_of(game)->phase;
    slots[1] = glpr_tricorne_of(game)->next_phase;
}

static void renumber_sender(glpr_message *message, const int32_t *numbers)
{
    if (message->order && message->sender != GALLOPER_NONE)
        message->sender = numbers[message->sender];
}

void glpr_tricorne_finish_view(galloper_game *view, const galloper_game *game,
                               const int32_t *numbers)
{
    (void)game;
    for (int32_t piece = 0; piece < view->piece_count; piece++) {
        renumber_sender(&glpr_tricorne_at(view, piece)->written, numbers);
        renumber_sender(&glpr_tricorne_at(view, piece)->pending, numbers);
    }
}
