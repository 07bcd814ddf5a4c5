#include "table/read/umpire.h"

#include "base/number.h"
#include "base/words.h"
#include "game/umpire.h"
#include "table/part.h"
#include "table/queue/news.h"
#include "table/queue/queue.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/fix.h"
#include "table/steps/rewrite.h"

#include <string.h>

/* The place in the log of the draw that gave the chit in hand, or GALLOPER_NONE. */
static int32_t draw_in_hand(const galloper_game *game)
{
    if (!is_chit_in_hand(game))
        return GALLOPER_NONE;
    int32_t index = game->state.steps - 1;
    while (glpr_is_umpires(logged_step(game, index).verb))
        index--;
    const galloper_verb verb = logged_step(game, index).verb;
    const bool is_draw =
        verb == GALLOPER_VERB_ROLL || verb == GALLOPER_VERB_CHIT || verb == GALLOPER_VERB_KEPT_CHIT;
    return is_draw ? index : GALLOPER_NONE;
}

/*
 * Chits are drawn for the player, so he never sees the rest before one, which most of the umpire's
 * steps need. The step goes in before the draw; it leaves the bag alone, so the draw is the same.
 */
static galloper_status take_before_draw(glpr_reader *in, const char *step, int32_t draw)
{
    glpr_table_draft *draft = in->draft;
    glpr_answer answer = glpr_answer_of(draft, in->line, 0);
    GLPR_TRY(glpr_rewrite_begin(draft, draw, &answer.former));
    const glpr_former_log *former = answer.former;
    for (int32_t i = 1; i < former->count; i++)
        GLPR_TRY(glpr_table_apply_text(draft, former->steps[i].text));

    const glpr_answer *before_draw = draft->next.answers;
    while (before_draw && before_draw->steps > draw)
        before_draw = before_draw->earlier;
    const glpr_answers later = glpr_lift_answers(draft, before_draw);
    for (int32_t i = 0; i < later.count; i++) {
        later.items[i].steps--;
        glpr_answer_push(draft, later.items[i]);
    }
    answer.steps = draft->game->state.steps;
    glpr_answer_push(draft, answer);

    GLPR_TRY(glpr_table_apply_text(draft, step));
    const galloper_step redraw = glpr_same_result(draft->game, &former->steps[0]);
    if (redraw.verb != GALLOPER_VERB_ROLL)
        GLPR_TRY(glpr_burn_seen_dice(draft, former));
    if (galloper_game_wait(draft->game) == GALLOPER_WAIT_CHIT)
        return glpr_table_apply(draft, &redraw);
    /* A successor's dice come first, and the chit that was seen still follows. */
    glpr_queue_add_first(draft, (glpr_queued){.kind = GLPR_QUEUED_CHIT,
                                              .side = GALLOPER_NONE,
                                              .turn = former->steps[0].question.turn,
                                              .step = redraw});
    return GALLOPER_OK;
}

static bool is_too_early(glpr_table_draft *draft, const char *step)
{
    galloper_verdict verdict = {0};
    (void)glpr_table_check(draft, galloper_game_judge(draft->game, step, &verdict, NULL));
    return verdict.refusal == GALLOPER_REFUSAL_NOT_AT_REST ||
           verdict.refusal == GALLOPER_REFUSAL_OUT_OF_TURN;
}

static void put_off(glpr_table_draft *draft, glpr_queued_kind until, const char *text)
{
    glpr_queued item = {.kind = until, .side = glpr_speaker(&draft->next)};
    item.text = item.shown = glpr_pool_format(draft->lasting, "%s", text);
    galloper_step step;
    if (!galloper_game_step_parse(draft->game, text, &step, NULL) &&
        step.verb == GALLOPER_VERB_CAPTURE) {
        item.adc = adc_numbered(draft->game, step.value);
        item.shown = glpr_step_seen(draft->lasting, &draft->next, &step);
    }
    glpr_queue_add(draft, item);
}

/* Things happen on the tabletop when they will, so a step that cannot be taken yet waits. */
static galloper_status take(glpr_reader *in, const char *step)
{
    glpr_table_draft *draft = in->draft;
    GLPR_TRY(glpr_read_end(in));
    GLPR_TRY(glpr_require_no_correction(draft));
    const bool has_to_wait = is_too_early(draft, step);
    if (has_to_wait && draw_in_hand(draft->game) != GALLOPER_NONE)
        return take_before_draw(in, step, draw_in_hand(draft->game));
    glpr_answer_note(draft, in->line, 0);
    if (!has_to_wait)
        return glpr_table_apply_text(draft, step);
    put_off(draft, GLPR_QUEUED_AT_REST, step);
    glpr_table_remark(draft, GALLOPER_LOOK_ASIDE, part_of(draft->game)->next_rest);
    return GALLOPER_OK;
}

static galloper_status take_step(glpr_reader *in, galloper_step step)
{
    return take(in, glpr_step_line(in->draft->pool, in->draft->game, &step));
}

/* Refuses a "KEY VALUE" that would be no better when this turn has ended. */
static galloper_status check_rule(const galloper_game *game, const char *rule,
                                  galloper_error *error)
{
    galloper_verdict verdict = {0};
    galloper_error why = {0};
    const galloper_status status =
        glpr_rule_check(&(glpr_objection){game, &verdict, &why}, &(glpr_input){.text = rule});
    /* Settings that disagree are no refusal, and a second change may yet mend them. */
    if (!verdict.refusal)
        return GALLOPER_OK;
    *error = why;
    return status;
}

/* A rule changes only between turns, so in the middle of one it waits. */
static galloper_status take_rule(glpr_reader *in, const char *key, const char *value)
{
    glpr_table_draft *draft = in->draft;
    const char *step = glpr_pool_format(draft->pool, "rule %s %s", key, value);
    if (!is_too_early(draft, step))
        return take(in, step);
    GLPR_TRY(glpr_require_no_correction(draft));
    galloper_rules trial = *draft->game->rules;
    GLPR_TRY(glpr_table_check(draft, galloper_rules_set(&trial, key, value, &draft->error)));
    GLPR_TRY(check_rule(draft->game, step + strlen("rule "), &draft->error));
    glpr_answer_note(draft, in->line, 0);
    put_off(draft, GLPR_QUEUED_TURN_END, step);
    glpr_table_remark(draft, GALLOPER_LOOK_ASIDE, "The rule will change when this turn ends.");
    return GALLOPER_OK;
}

/* The key and the value may have an equals sign between them, as in a file of rules. */
static galloper_status read_rule(glpr_reader *in)
{
    const char *rest = glpr_read_rest(in);
    const size_t size = strcspn(rest, " \t=");
    return take_rule(in, glpr_pool_format(in->draft->pool, "%.*s", (int)size, rest),
                     rest + size + strspn(rest + size, " \t="));
}

/* The last turn, counting any change to it that waits for this one to end. */
static int32_t last_turn_queued(const glpr_table_state *state)
{
    static const char start[] = "rule turns ";
    galloper_rules rules = *state->game->rules;
    for (int32_t i = 0; i < state->queue.count; i++) {
        const char *step = state->queue.items[i].text;
        if (step && strncmp(step, start, strlen(start)) == 0)
            (void)galloper_rules_set(&rules, "turns", step + strlen(start), NULL);
    }
    return rules.turns;
}

galloper_status glpr_command_extend(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    uint64_t more = 1;
    if (!glpr_read_phrase(in, "one") && !glpr_read_phrase(in, "another") &&
        (!glpr_unsigned_parse(glpr_read_word(in), &more) || more == 0 || more > INT32_MAX / 2))
        return GLPR_MISREAD(draft, "say how many turns, as in `play 2 more turns`");
    (void)glpr_read_phrase(in, "more");
    (void)(glpr_read_phrase(in, "turns") || glpr_read_phrase(in, "turn"));
    GLPR_TRY(glpr_read_end(in));
    const int32_t turns = last_turn_queued(draft->last);
    if (!turns)
        return GLPR_DECLINE(draft, "this game has no last turn");
    return take_rule(in, "turns", glpr_pool_format(draft->pool, "%d", turns + (int32_t)more));
}

galloper_status glpr_command_end(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const galloper_prompt prompt = prompt_of(draft->game);
    (void)(glpr_read_phrase(in, "the game") || glpr_read_phrase(in, "game"));
    (void)glpr_read_phrase(in, "now");
    GLPR_TRY(glpr_read_end(in));
    GLPR_TRY(glpr_require_no_correction(draft));
    if (prompt.turn == 0 || prompt.wait == GALLOPER_WAIT_OVER)
        return GLPR_DECLINE(draft, "no game is under way");
    GLPR_TRY(
        glpr_confirm(in, glpr_pool_format(draft->pool, "End the game with turn %d?", prompt.turn)));
    glpr_answer_note(draft, in->line, 0);
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        glpr_queue_cancel(draft, side, "the game is ending");
        if (!glpr_turn_is_over(draft->game))
            glpr_queue_sit_out(draft, side, GALLOPER_NONE);
    }
    put_off(draft, GLPR_QUEUED_TURN_END,
            glpr_pool_format(draft->pool, "rule turns %d", prompt.turn));
    put_off(draft, GLPR_QUEUED_TURN_END, "next");
    return GALLOPER_OK;
}

/* A word that may come before a piece, unless it is all that is left and is a piece's id. */
static void read_filler(glpr_reader *in, const char *word)
{
    if (in->at + 1 < in->words.count || glpr_find_known(in->draft, word) == GALLOPER_NONE)
        (void)glpr_read_phrase(in, word);
}

/* A player knows his own ADCs by his own numbers, and the enemy's by sender and order. */
static galloper_status read_capture(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    uint64_t number = 0;
    int32_t sender = GALLOPER_NONE;
    read_filler(in, "adc");
    const bool has_number = glpr_unsigned_parse(glpr_peek(in), &number);
    in->at += has_number;
    if (!has_number || glpr_read_phrase(in, "from"))
        GLPR_TRY(glpr_read_piece(in, GLPR_ANY_PIECE, &sender));

    const galloper_game *seen = glpr_seen(draft);
    uint64_t earlier = has_number && sender != GALLOPER_NONE ? number - 1 : 0;
    for (int32_t i = 0; sender == GALLOPER_NONE && i < glpr_adcs_out(seen); i++) {
        const galloper_dispatch adc = adc_of(seen, i);
        if (!number || (uint64_t)adc.number != number)
            continue;
        sender = glpr_piece_in_game(draft, adc.from);
        for (int32_t before = 0; before < i; before++)
            earlier += adc_of(seen, before).from == adc.from;
    }
    for (int32_t i = 0; i < glpr_adcs_out(draft->game); i++) {
        const galloper_dispatch adc = adc_of(draft->game, i);
        if (adc.from == sender && earlier-- == 0)
            return take_step(in,
                             (galloper_step){.verb = GALLOPER_VERB_CAPTURE, .value = adc.number});
    }
    return GLPR_DECLINE(draft, "no such ADC is out; `status` lists those that are");
}

static galloper_status read_setting(glpr_reader *in, int32_t piece)
{
    glpr_table_draft *draft = in->draft;
    const char *what = glpr_read_word(in);
    galloper_step step = {.verb = GALLOPER_VERB_SET, .piece = piece};
    (void)galloper_name_parse(GALLOPER_NAMES_ATTRIBUTE, what, &step.attribute, NULL);
    const galloper_form form =
        fact_of(GALLOPER_NAMES_ATTRIBUTE, step.attribute, GALLOPER_FACT_FORM);
    if (!fact_of(GALLOPER_NAMES_ATTRIBUTE, step.attribute, GALLOPER_FACT_UMPIRE) ||
        (form != GALLOPER_FORM_ORDER && form != GALLOPER_FORM_LENGTH &&
         form != GALLOPER_FORM_OBJECTIVES))
        return take(in, glpr_pool_format(draft->pool, "set %s %s %s", piece_id(draft->game, piece),
                                         what, glpr_read_rest(in)));
    if (form == GALLOPER_FORM_ORDER)
        GLPR_TRY(glpr_read_listed(in, &draft->game->rules->ladder, "ladder", &step.value));
    if (form == GALLOPER_FORM_LENGTH)
        GLPR_TRY(glpr_read_length(in, &step.value));
    while (form == GALLOPER_FORM_OBJECTIVES && !glpr_is_read(in)) {
        int32_t number = 1;
        GLPR_TRY(glpr_read_objective(in, &number));
        step.value |= glpr_objective_bit(number);
    }
    return take_step(in, step);
}

static galloper_status read_successor(glpr_reader *in, int32_t officer)
{
    glpr_table_draft *draft = in->draft;
    const char *id = piece_id(draft->game, officer);
    if (!is_officer(draft->game, officer))
        return take_step(in, (galloper_step){.verb = GALLOPER_VERB_REMOVE, .piece = officer});
    if (glpr_is_read(in) && !is_present(draft->game, officer))
        return GLPR_DECLINE(draft, "%s is not on the field", glpr_title_seen(draft, officer));
    if (glpr_is_read(in))
        return glpr_table_ask(
            draft, (glpr_own_question){
                       .asking = GLPR_ASKING_TEXT,
                       .question = glpr_pool_format(draft->pool, "Who takes over from %s?",
                                                    glpr_title_seen(draft, officer)),
                       .start = glpr_pool_format(draft->pool, "replace %s with", id),
                   });
    (void)(glpr_read_phrase(in, "with") || glpr_read_phrase(in, "by"));
    return take(in, glpr_pool_format(draft->pool, "replace %s %s", id, glpr_read_name(in)));
}

static galloper_status read_removal(glpr_reader *in, int32_t piece)
{
    glpr_table_draft *draft = in->draft;
    const galloper_game *game = draft->game;
    GLPR_TRY(glpr_read_end(in));
    if (draft->sure || !is_officer(game, piece) || !is_present(game, piece))
        return take_step(in, (galloper_step){.verb = GALLOPER_VERB_REMOVE, .piece = piece});
    if (is_chief(game, piece))
        return read_successor(in, piece);
    glpr_own_question asked = glpr_yes_or_no(
        draft->pool,
        glpr_pool_format(draft->pool, "Remove %s and all under him? Or has he a successor?",
                         glpr_title_seen(draft, piece)),
        in->line);
    const char *line = glpr_pool_format(draft->pool, "replace %s", piece_id(game, piece));
    GLPR_APPEND(draft->pool, asked.options, (glpr_choice){.line = line, .label = "successor"});
    return glpr_table_ask(draft, asked);
}

static galloper_status read_new_commander(glpr_reader *in, int32_t piece)
{
    const galloper_game *game = in->draft->game;
    galloper_step step = {is_officer(game, piece) ? GALLOPER_VERB_TRANSFER : GALLOPER_VERB_ATTACH,
                          .piece = piece};
    read_filler(in, "to");
    GLPR_TRY(glpr_read_piece(in, (glpr_sought){side_of(game, piece), GALLOPER_NONE}, &step.target));
    return take_step(in, step);
}

galloper_verb glpr_read_news(glpr_reader *in)
{
    static const struct {
        const char *phrase;
        galloper_verb verb;
    } phrases[] = {
        {"has fallen", GALLOPER_VERB_REPLACE},  {"falls", GALLOPER_VERB_REPLACE},
        {"is killed", GALLOPER_VERB_REPLACE},   {"is replaced", GALLOPER_VERB_REPLACE},
        {"has rallied", GALLOPER_VERB_RESTORE}, {"rallies", GALLOPER_VERB_RESTORE},
        {"has routed", GALLOPER_VERB_REMOVE},   {"routs", GALLOPER_VERB_REMOVE},
        {"has arrived", GALLOPER_VERB_ENTER},   {"arrives", GALLOPER_VERB_ENTER},
        {"joins", GALLOPER_VERB_TRANSFER},      {"passes to", GALLOPER_VERB_TRANSFER},
    };
    for (int32_t i = 0; i < GLPR_COUNT(phrases); i++)
        if (glpr_read_phrase(in, phrases[i].phrase))
            return phrases[i].verb;
    return 0;
}

galloper_status glpr_take_news(glpr_reader *in, galloper_verb verb, int32_t piece)
{
    glpr_table_draft *draft = in->draft;
    galloper_step step = {.verb = verb, .piece = piece};
    GLPR_TRY(glpr_require_umpire(draft, galloper_name(GALLOPER_NAMES_VERB, verb)));
    if (verb == GALLOPER_VERB_SET)
        return read_setting(in, piece);
    if (verb == GALLOPER_VERB_REPLACE)
        return read_successor(in, piece);
    if (verb == GALLOPER_VERB_REMOVE)
        return read_removal(in, piece);
    if (verb == GALLOPER_VERB_ATTACH || verb == GALLOPER_VERB_TRANSFER)
        return read_new_commander(in, piece);
    if (verb == GALLOPER_VERB_PLACE) {
        GLPR_TRY(glpr_read_point(in, &step.place));
        return take_step(in, step);
    }
    return take(in,
                glpr_pool_format(draft->pool, "%s %s %s", galloper_name(GALLOPER_NAMES_VERB, verb),
                                 piece_id(draft->game, piece), glpr_read_rest(in)));
}

static galloper_status read_note(glpr_reader *in, galloper_verb verb)
{
    glpr_table_draft *draft = in->draft;
    int32_t side = GALLOPER_NONE;
    if (verb == GALLOPER_VERB_TELL) {
        in->most_words = 1;
        GLPR_TRY(glpr_read_side(in, &side));
    }
    if (draft->next.viewer != GALLOPER_NONE && verb == GALLOPER_VERB_NOTE)
        glpr_table_remark(draft, GALLOPER_LOOK_ASIDE, "That is noted, for the umpire alone.");
    /* A mark that stands apart from the word before it is the note's own. */
    const char *text = in->line + in->words.items[in->at - 1].end;
    text += *text && strchr(",;:", *text);
    in->at = in->words.count;
    return take(in,
                glpr_pool_format(draft->pool, "%s %s %s", galloper_name(GALLOPER_NAMES_VERB, verb),
                                 side == GALLOPER_NONE ? "" : side_id(draft->game, side), text));
}

galloper_status glpr_take_umpires(glpr_reader *in, galloper_verb verb)
{
    GLPR_TRY(glpr_require_umpire(in->draft, galloper_name(GALLOPER_NAMES_VERB, verb)));
    if (verb == GALLOPER_VERB_RULE)
        return read_rule(in);
    if (verb == GALLOPER_VERB_CAPTURE)
        return read_capture(in);
    if (verb == GALLOPER_VERB_NOTE || verb == GALLOPER_VERB_TELL || verb == GALLOPER_VERB_ANNOUNCE)
        return read_note(in, verb);
    /* Nobody else is there to call up a commander's reserves, so their ids will do for that. */
    int32_t piece = glpr_roster_find(roster_of(in->draft->game), glpr_peek(in));
    if (verb == GALLOPER_VERB_ENTER && piece != GALLOPER_NONE && in->at + 1 == in->words.count &&
        in->draft->next.options.automatic[side_of(in->draft->game, piece)])
        in->at++;
    else
        GLPR_TRY(glpr_read_piece(in, GLPR_ANY_PIECE, &piece));
    return glpr_take_news(in, verb, piece);
}
