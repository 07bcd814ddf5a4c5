#include "table/read/commands.h"

#include "base/number.h"
#include "table/part.h"
#include "table/queue/queue.h"
#include "table/read/actions.h"
#include "table/read/turns.h"
#include "table/read/umpire.h"
#include "table/reply/help.h"
#include "table/reply/odds.h"
#include "table/reply/status.h"
#include "table/reply/story.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/answers.h"
#include "table/steps/fix.h"
#include "table/steps/players.h"
#include "table/steps/undo.h"

static galloper_status command_help(glpr_reader *in)
{
    const bool for_umpire = glpr_read_phrase(in, "umpire");
    if (for_umpire)
        GLPR_TRY(glpr_require_umpire(in->draft, "the umpire's page"));
    glpr_show_help(in->draft, for_umpire);
    return GALLOPER_OK;
}

static galloper_status command_status(glpr_reader *in)
{
    int32_t side = GALLOPER_NONE;
    if (!glpr_is_read(in))
        GLPR_TRY(glpr_read_side(in, &side));
    glpr_show_status(in->draft, side);
    return glpr_read_end(in);
}

static galloper_status command_choices(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    int32_t piece = GALLOPER_NONE;
    if (!glpr_is_read(in))
        GLPR_TRY(
            glpr_read_piece(in, (glpr_sought){prompt_of(draft->game).side, GALLOPER_NONE}, &piece));
    draft->unfolds = true;
    draft->unfolded = piece;
    return glpr_read_end(in);
}

static galloper_status command_odds(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const bool is_in_hand = prompt_of(draft->game).reason == GALLOPER_REASON_REROLL;
    uint64_t need = 0;
    if (!glpr_is_read(in) &&
        (!is_in_hand || !glpr_unsigned_parse(glpr_read_word(in), &need) || need > INT8_MAX))
        return GLPR_MISREAD(draft, "`odds` takes a number only with a roll in hand: the pips or "
                                   "actions that you need");
    GLPR_TRY(glpr_read_end(in));
    if (!is_in_hand)
        return glpr_show_odds(draft);
    glpr_table_show(draft, GALLOPER_LOOK_PLAIN,
                    glpr_advice_line(draft->pool, draft->game, (int32_t)need));
    return GALLOPER_OK;
}

static galloper_status command_hint(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const galloper_game *seen = glpr_seen(draft);
    const int32_t side = prompt_of(seen).side;
    galloper_step step;
    if (side == GALLOPER_NONE || !glpr_may_see(&draft->next, side) ||
        glpr_table_check(
            draft, galloper_commander_step(GALLOPER_COMMANDER_PLANNER, seen, side, &step, NULL)))
        return GLPR_DECLINE(draft, "this is not a commander's choice");
    GLPR_SHOW(draft, GALLOPER_LOOK_PLAIN, "The planner would play `%s`.",
              glpr_step_line(draft->pool, seen, &step));
    const glpr_table_part *part = part_of(seen);
    const char *why = part->explain_hint ? part->explain_hint(draft->game, &step) : NULL;
    if (why)
        glpr_table_show(draft, GALLOPER_LOOK_ASIDE, why);
    return GALLOPER_OK;
}

static galloper_status command_story(glpr_reader *in)
{
    glpr_story_in_brief(in->draft);
    return GALLOPER_OK;
}

static galloper_status command_log(glpr_reader *in)
{
    return glpr_show_answers(in->draft, false)
               ? GALLOPER_OK
               : GLPR_DECLINE(in->draft, "there is no answer of yours to list");
}

static galloper_status command_hash(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    if (draft->next.viewer != GALLOPER_NONE)
        return GLPR_DECLINE(draft, "the hash would give secrets away");
    GLPR_FETCH(draft->pool, hash, galloper_game_hash, draft->game);
    glpr_table_show(draft, GALLOPER_LOOK_PLAIN, hash);
    return GALLOPER_OK;
}

static galloper_status command_real(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const bool both = glpr_read_phrase(in, "both");
    const bool dice = both || glpr_read_phrase(in, "dice");
    const bool chits = both || glpr_read_phrase(in, "chits");
    if ((!dice && !chits && !glpr_read_phrase(in, "off")) || !glpr_is_read(in))
        return GLPR_MISREAD(draft, "type `real dice`, `real chits`, `real both` or `real off`");
    if (!draft->game->setup->seeded && !both)
        return GLPR_DECLINE(draft, "this game has no seed, so all its dice and chits are real");
    draft->next.options.real_dice = dice;
    draft->next.options.real_chits = chits;
    glpr_show_chance(draft);
    return GALLOPER_OK;
}

static galloper_status command_skip(glpr_reader *in)
{
    const bool skips = glpr_read_phrase(in, "on");
    if ((!skips && !glpr_read_phrase(in, "off")) || !glpr_is_read(in))
        return GLPR_MISREAD(in->draft, "type `skip on` or `skip off`");
    in->draft->next.options.no_skip = !skips;
    glpr_table_show(in->draft, GALLOPER_LOOK_PLAIN,
                    skips ? "Officers with nothing new to pass on are skipped."
                          : "Officers with nothing new to pass on are asked.");
    return GALLOPER_OK;
}

/* Every reply tells what is new, so there is no more to do. */
static galloper_status command_news(glpr_reader *in)
{
    (void)in;
    return GALLOPER_OK;
}

static galloper_status command_queued(glpr_reader *in)
{
    glpr_table_draft *draft = in->draft;
    const char *lines = "";
    for (int32_t i = 0; i < draft->next.queue.count; i++) {
        const glpr_queued *item = &draft->next.queue.items[i];
        if (!glpr_is_listed(&draft->next, item))
            continue;
        const char *whose = item->who == GALLOPER_NONE ? side_id(draft->game, item->side)
                                                       : piece_id(draft->game, item->who);
        lines = glpr_pool_format(
            draft->pool, "%s\t`%s`", lines,
            glpr_pool_join(draft->pool, glpr_queued_line(draft->pool, draft->game, item), " ",
                           item->kind == GLPR_QUEUED_SIT_OUT ? whose : ""));
    }
    GLPR_SHOW(draft, GALLOPER_LOOK_LIST, "%s%s", *lines ? "Queued:" : "Nothing is queued.", lines);
    return GALLOPER_OK;
}

static galloper_status command_write(glpr_reader *in)
{
    if (glpr_is_read(in))
        return GLPR_MISREAD(in->draft, "name the file, as in `write monday.txt`");
    glpr_table_duty(in->draft, GALLOPER_DUTY_WRITE, glpr_read_name(in));
    return GALLOPER_OK;
}

static galloper_status command_quit(glpr_reader *in)
{
    glpr_table_duty(in->draft, GALLOPER_DUTY_QUIT, "");
    return GALLOPER_OK;
}

static galloper_status command_rally(glpr_reader *in)
{
    return glpr_take_umpires(in, GALLOPER_VERB_RESTORE);
}

const glpr_table_command *glpr_command_at(int32_t index)
{
    enum {
        FOR_HOST = GLPR_LOOKS | GLPR_ANY_TIME | GLPR_WHEN_BLANK | GLPR_ASIDE | GLPR_HOSTS
    };
    static const glpr_table_command commands[] = {
        {"help", command_help, GLPR_LOOKS | GLPR_ANY_TIME},
        {"status", command_status, GLPR_LOOKS | GLPR_ANY_TIME},
        {"story", command_story, GLPR_LOOKS | GLPR_ALONE | GLPR_ANY_TIME},
        {"log", command_log, GLPR_LOOKS | GLPR_ALONE | GLPR_ANY_TIME},
        {"queued", command_queued, GLPR_LOOKS | GLPR_ALONE | GLPR_ANY_TIME | GLPR_DRASTIC},
        {"news", command_news,
         GLPR_ALONE | GLPR_ANY_TIME | GLPR_WHEN_BLANK | GLPR_ASIDE | GLPR_DRASTIC},
        {"odds", command_odds, GLPR_LOOKS},
        {"hint", command_hint, GLPR_LOOKS | GLPR_ALONE},
        {"hash", command_hash, GLPR_LOOKS | GLPR_ALONE | GLPR_UMPIRES},
        {"write", command_write, FOR_HOST},
        {"quit", command_quit, FOR_HOST | GLPR_ALONE},
        {"exit", command_quit, FOR_HOST | GLPR_ALONE | GLPR_DRASTIC},
        {"choices", command_choices, 0},
        {"pass", glpr_command_pass, GLPR_DRASTIC | GLPR_FOR_ACTION | GLPR_AHEAD},
        {"again", glpr_command_again, GLPR_DRASTIC | GLPR_FOR_ACTION | GLPR_AHEAD},
        {"all", glpr_command_all, GLPR_ALONE | GLPR_FOR_ACTION},
        {"undo", glpr_command_undo, GLPR_ANY_TIME},
        {"fix", glpr_command_fix, GLPR_ANY_TIME},
        {"real", command_real, GLPR_UMPIRES},
        {"skip", command_skip, GLPR_UMPIRES},
        {"auto", glpr_command_auto, GLPR_DRASTIC | GLPR_ANY_TIME | GLPR_WHEN_BLANK | GLPR_HOSTS},
        {"reveal", glpr_command_reveal, GLPR_DRASTIC | GLPR_ALONE | GLPR_HOSTS},
        {"rally", command_rally, GLPR_UMPIRES},
        {"play", glpr_command_extend, GLPR_DRASTIC | GLPR_UMPIRES},
        {"end", glpr_command_end, GLPR_DRASTIC | GLPR_UMPIRES},
    };
    return index < GLPR_COUNT(commands) ? &commands[index] : NULL;
}

bool glpr_is_barred(const glpr_table_state *state, int traits)
{
    return (traits & GLPR_HOSTS && state->is_seated) ||
           (traits & GLPR_UMPIRES && glpr_is_seat(state));
}
