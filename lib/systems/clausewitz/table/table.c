/* Clausewitz at the table: its short forms, its story, its status and its help. */
#include "systems/clausewitz/table/table.h"

#include "base/number.h"
#include "table/queue/queue.h"
#include "table/reply/status.h"
#include "table/secrets.h"

/* Short forms */

static bool names_target(glpr_reader *in, int32_t first)
{
    const galloper_game *game = in->draft->game;
    if (glpr_unsigned_parse(glpr_peek(in), &(uint64_t){0}) && glpr_words_before_pause(in) == 1)
        return commander_of(game, glpr_find_known(in->draft, glpr_peek(in))) == first;
    const glpr_guess piece = glpr_guess_piece(in, (glpr_sought){side_of(game, first), first});
    const glpr_guess objective = glpr_guess_objective(in);
    return piece.words != objective.words ? piece.words > objective.words
                                          : piece.words && piece.rank <= objective.rank;
}

/* The rules ask for the objective only when the ADC arrives. */
static galloper_status read_objective(glpr_reader *in, glpr_queued *send)
{
    send->on_arrival.verb = GALLOPER_VERB_OBJECTIVE;
    return glpr_read_objective(in, &send->on_arrival.value);
}

static glpr_steps order_all_units(glpr_pool *pool, const galloper_game *game, int32_t general)
{
    glpr_steps orders = {0};
    GLPR_FOR_OWN(game, general, own) {
        glpr_piece unit = game->pieces[own];
        unit.ordered &= !glpr_turn_is_over(game);
        if (glpr_can_be_ordered(&unit))
            GLPR_APPEND(pool, orders, (galloper_step){GALLOPER_VERB_ORDER, general, .target = own});
    }
    return orders;
}

static galloper_status refuse_all(glpr_table_draft *draft, glpr_steps *choices)
{
    (void)choices;
    return GLPR_DECLINE(draft, "`all` is for an officer with pips to spend; try `GENERAL: all`");
}

/* The story */

/* Whether a general goes on to do something that he may have saved up for. */
static bool spends_later(glpr_story *story, int32_t general, int32_t index)
{
    if (!story->by_piece) {
        story->by_piece = glpr_pool_zeros(story->draft->pool, story->game->piece_count);
        for (int32_t i = story->from; i < story->end && story->by_piece; i++) {
            const galloper_event event = record_of(story->game, i).event;
            if (event.kind == GALLOPER_EVENT_SEND || event.kind == GALLOPER_EVENT_DIVISION)
                story->by_piece[event.piece] = i;
        }
    }
    return story->by_piece && index < story->by_piece[general];
}

/* A point that is saved for something is told with that. */
static glpr_telling judge_save(glpr_story *story, int32_t index)
{
    const galloper_event event = record_of(story->game, index).event;
    const glpr_table_state *next = &story->draft->next;
    if (story->is_brief || spends_later(story, event.piece, index))
        return GLPR_LEAVE_OUT;
    if (glpr_may_see(next, event.side) &&
        glpr_count_queued(next, event.side, glpr_piece_in_game(story->draft, event.piece)))
        return GLPR_LEAVE_OUT;
    return index == story->from && story->draft->chose_to_save ? GLPR_TELL_AS_USUAL
                                                               : GLPR_COUNT_AS_IDLE_CHIT;
}

/* A roll says what it gives, so actions are told only if it was kept some time after. */
static glpr_telling judge_actions(const glpr_story *story, int32_t index)
{
    while (!story->is_brief && --index >= story->from &&
           event_kind_at(story->game, index) != GALLOPER_EVENT_ROLL)
        if (event_kind_at(story->game, index) == GALLOPER_EVENT_KEEP)
            return GLPR_TELL_AS_USUAL;
    return story->is_brief ? GLPR_TELL_AS_USUAL : GLPR_LEAVE_OUT;
}

static glpr_telling judge_event(glpr_story *story, int32_t index)
{
    const galloper_event_kind kind = event_kind_at(story->game, index);
    if (kind == GALLOPER_EVENT_SAVE)
        return judge_save(story, index);
    if (kind == GALLOPER_EVENT_ACTIONS)
        return judge_actions(story, index);
    return kind == GALLOPER_EVENT_DISCARD ? GLPR_COUNT_AS_IDLE_CHIT : GLPR_TELL_AS_USUAL;
}

/* Status */

static const char *turn_cell(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    const glpr_clausewitz_piece *marks = glpr_clausewitz_at(game, piece);
    if (marks->blundered)
        return "stopped";
    if (marks->allowance)
        return glpr_pool_format(
            pool, "%d of %s%s", marks->chits, glpr_pool_counted(pool, marks->allowance, "chit"),
            marks->points ? glpr_pool_format(pool, ", %d saved", marks->points) : "");
    if (!piece_get(game, piece, GALLOPER_ATTRIBUTE_ORDERED))
        return "";
    return glpr_pool_join(pool, glpr_pool_counted(pool, marks->actions, "action"), ", ",
                          marks->restricted ? division_word(game, marks->restricted) : "");
}

/* Of an enemy's objectives, all that is seen is whether it is active. */
static const char *cells(glpr_pool *pool, const galloper_game *game, int32_t piece)
{
    int32_t held = 0;
    const char *active = "";
    if (galloper_game_get(game, piece, GALLOPER_ATTRIBUTE_OBJECTIVES, &held))
        active = piece_get(game, piece, GALLOPER_ATTRIBUTE_ACTIVE) ? "yes" : "no";
    const char *objectives = "";
    for (int32_t number = 1; held; number++, held >>= 1)
        if (held & 1)
            objectives =
                glpr_pool_join(pool, objectives, " ", glpr_pool_format(pool, "%d", number));
    return glpr_pool_format(
        pool, "\t%.0d\t%s\t\t%s\t%s\t\t%s", piece_get(game, piece, GALLOPER_ATTRIBUTE_RATING),
        glpr_character_cell(pool, game, piece), objectives, active, turn_cell(pool, game, piece));
}

static int32_t count_objectives(const galloper_game *game)
{
    return game->rules->objectives.count;
}

const glpr_table_part glpr_clausewitz_table = {
    .help[GLPR_HELP_CHOICES] =
        "send TARGET [OBJECTIVE]\tsend an ADC; the general saves up by himself\n"
        "order UNIT, UNIT\troll for active units' actions\n"
        "division [GENERAL] KIND\tone roll for all his active units\n"
        "move [GENERAL] [X Y]\the spends the chit on moving; `save` keeps it\n"
        "pass [GENERAL|SIDE|both]\task no more of them this turn\n",
    .help[GLPR_HELP_FIGURES] = "4 3, or 18, or f f a\tyour own dice, a distance, or chits\n",
    .help[GLPR_HELP_SWITCHES] = "real dice|chits|both|off\tuse your own\n",
    .help[GLPR_HELP_SPENDING] = "spend UNIT N\tit has used N actions\n",
    .help[GLPR_HELP_CHANGES] =
        "capture N|[N from] OFFICER\tADC number N, or his first or Nth, is lost\n"
        "set PIECE WHAT VALUE\tchange its rating or objectives\n",
    .next_rest = "That will be done before the next chit.",
    .spent = "no chit was left",
    .no_odds = "there are odds only for dice, a chit or an order",
    .names_target = names_target,
    .read_message = read_objective,
    .all_for_turn = order_all_units,
    .all_now = refuse_all,
    .decide = glpr_clausewitz_decide,
    .save_toward = glpr_clausewitz_save_toward,
    .list_choices = glpr_clausewitz_list_choices,
    .describe_group = glpr_clausewitz_describe_group,
    .fold_group = glpr_clausewitz_fold_group,
    .guide = glpr_clausewitz_guide,
    .show_odds = glpr_clausewitz_show_odds,
    .judge_event = judge_event,
    .columns = "\trating\tcharacter\tradius\tobjectives\tactive\torder\tthis turn",
    .cells = cells,
    .count_objectives = count_objectives,
    .put_choice = glpr_clausewitz_put_choice,
    .put_shortcuts = glpr_clausewitz_put_shortcuts,
};
