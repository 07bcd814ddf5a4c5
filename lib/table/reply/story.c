#include "table/reply/story.h"

#include "table/secrets.h"
#include "table/steps/autoplay.h"

#include "table/part.h"

enum {
    MOST_NAMES_IN_LINE = 12
};

/* Names that gather into one sentence. */
typedef struct gathering {
    const char *names[MOST_NAMES_IN_LINE];
    int32_t count;
} gathering;

typedef struct narrator {
    glpr_story of;
    int32_t idle[GLPR_SIDES];
    gathering entering, silent;
} narrator;

static galloper_look look_of(const galloper_event *event)
{
    static const galloper_look looks[] = {
        [GALLOPER_EVENT_TURN] = GALLOPER_LOOK_TITLE,
        [GALLOPER_EVENT_PHASE] = GALLOPER_LOOK_TITLE,
        [GALLOPER_EVENT_OVER] = GALLOPER_LOOK_TITLE,
        [GALLOPER_EVENT_ACTIONS] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_OBJECTIVE] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_PASS] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_HEED] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_ENTER] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_RESTORE] = GALLOPER_LOOK_GOOD,
        [GALLOPER_EVENT_BLUNDER] = GALLOPER_LOOK_BAD,
        [GALLOPER_EVENT_STOP] = GALLOPER_LOOK_BAD,
        [GALLOPER_EVENT_LOST] = GALLOPER_LOOK_BAD,
        [GALLOPER_EVENT_TOO_FAR] = GALLOPER_LOOK_BAD,
        [GALLOPER_EVENT_DRAW] = GALLOPER_LOOK_ASIDE,
        [GALLOPER_EVENT_DISCARD] = GALLOPER_LOOK_ASIDE,
        [GALLOPER_EVENT_SAVE] = GALLOPER_LOOK_ASIDE,
        [GALLOPER_EVENT_LAPSE] = GALLOPER_LOOK_ASIDE,
    };
    if (event->result.request.roll == GALLOPER_ROLL_ORDER)
        return event->value > 0 ? GALLOPER_LOOK_GOOD : GALLOPER_LOOK_BAD;
    return event->kind < GLPR_COUNT(looks) ? looks[event->kind] : 0;
}

static glpr_table_line line_for(glpr_pool *pool, const galloper_game *game, int32_t index)
{
    const galloper_event event = record_of(game, index).event;
    return (glpr_table_line){glpr_history_line(pool, game, index), look_of(&event), event.kind, 0};
}

static void gather(gathering *group, const char *name)
{
    if (group->count < MOST_NAMES_IN_LINE)
        group->names[group->count] = name;
    group->count++;
}

static void tell_gathered(narrator *story, gathering *group, const char *start, galloper_look look)
{
    if (!group->count)
        return;
    const int32_t named = group->count < MOST_NAMES_IN_LINE ? group->count : MOST_NAMES_IN_LINE;
    glpr_text text = GLPR_TEXT_ON_HEAP;
    glpr_put(&text, start);
    for (int32_t i = 0; i < named; i++) {
        glpr_put_list_break(&text, i, group->count, "and");
        glpr_put(&text, group->names[i]);
    }
    if (named < group->count)
        glpr_put_format(&text, " and %d more", group->count - named);
    glpr_put(&text, ".");
    glpr_table_show(story->of.draft, look, glpr_pool_adopt(story->of.draft->pool, &text));
    group->count = 0;
}

static void tell_names(narrator *story)
{
    tell_gathered(story, &story->entering, "Onto the field: ", GALLOPER_LOOK_GOOD);
    tell_gathered(story, &story->silent, "No orders from ", GALLOPER_LOOK_ASIDE);
}

static void tell_idle_chits(narrator *story)
{
    glpr_pool *pool = story->of.draft->pool;
    const char *sides = "";
    for (int32_t side = 0; side < GLPR_SIDES; side++) {
        if (story->idle[side])
            sides = glpr_pool_join(pool, sides, " and ",
                                   glpr_pool_format(pool, "%d for %s", story->idle[side],
                                                    side_name(story->of.game, side)));
        story->idle[side] = 0;
    }
    if (*sides && !story->of.is_brief)
        GLPR_SHOW(story->of.draft, GALLOPER_LOOK_ASIDE, "Chits saved or passed: %s.", sides);
}

/* Whether the next event, or the question, says that an ADC has arrived. */
static bool is_said_next(const narrator *story, int32_t index, const galloper_event *event)
{
    if (index + 1 == story->of.end)
        return !story->of.is_brief && event->adc && prompt_of(story->of.game).adc == event->adc;
    return event_kind_at(story->of.game, index + 1) == GALLOPER_EVENT_OBJECTIVE;
}

static bool is_players_roll(const narrator *story, int32_t index)
{
    const glpr_answer *answer = story->of.draft->next.answers;
    return index == story->of.from && answer && answer != story->of.draft->last->answers &&
           answer->wait == GALLOPER_WAIT_DICE;
}

static glpr_telling judge_event(glpr_story *events, int32_t index)
{
    const glpr_table_part *part = part_of(events->game);
    return part->judge_event ? part->judge_event(events, index) : GLPR_TELL_AS_USUAL;
}

/* Bookkeeping is left out, and what comes in crowds is gathered. */
static bool is_worth_telling(narrator *story, int32_t index)
{
    const galloper_event event = record_of(story->of.game, index).event;
    const galloper_roll roll = event.result.request.roll;
    const glpr_telling telling = judge_event(&story->of, index);
    if (telling == GLPR_COUNT_AS_IDLE_CHIT)
        story->idle[event.side]++;
    if (telling == GLPR_LIST_AS_IDLE_OFFICER && is_players_roll(story, index))
        return true;
    if (telling == GLPR_LIST_AS_IDLE_OFFICER && !story->of.is_brief)
        gather(&story->silent, piece_name(story->of.game, event.piece));
    if (telling != GLPR_TELL_AS_USUAL)
        return false;

    switch (event.kind) {
    case GALLOPER_EVENT_ROLL:
        return !story->of.is_brief || roll == GALLOPER_ROLL_INTERPRET ||
               (roll == GALLOPER_ROLL_INERTIA && !event.value);
    case GALLOPER_EVENT_ENTER:
        gather(&story->entering, piece_name(story->of.game, event.piece));
        return false;
    case GALLOPER_EVENT_ARRIVE:
        return !is_said_next(story, index, &event);
    case GALLOPER_EVENT_KEEP:
    case GALLOPER_EVENT_LAPSE:
    case GALLOPER_EVENT_FILL:
    case GALLOPER_EVENT_DRAW:
    case GALLOPER_EVENT_ORDER:
    case GALLOPER_EVENT_PIPS:
    case GALLOPER_EVENT_DONE:
        return false;
    case GALLOPER_EVENT_PHASE:
    case GALLOPER_EVENT_REROLL:
    case GALLOPER_EVENT_MOVE:
    case GALLOPER_EVENT_RIDE:
    case GALLOPER_EVENT_TOO_FAR:
    case GALLOPER_EVENT_HEED:
    case GALLOPER_EVENT_PLACE:
    case GALLOPER_EVENT_SPEND:
    case GALLOPER_EVENT_END_CHIT:
        return !story->of.is_brief;
    default:
        return true;
    }
}

static void tell(glpr_table_draft *draft, int32_t from, bool is_brief)
{
    const galloper_game *game = glpr_seen(draft);
    narrator story = {.of = {draft, game, from, game->event_count, is_brief, NULL}};

    for (int32_t i = from; i < story.of.end; i++) {
        if (!is_worth_telling(&story, i))
            continue;
        const glpr_table_line line = line_for(draft->pool, game, i);
        tell_names(&story);
        if (line.look == GALLOPER_LOOK_TITLE)
            tell_idle_chits(&story);
        glpr_table_add(draft, GALLOPER_SECTION_STORY, line);
    }
    tell_names(&story);
    tell_idle_chits(&story);
}

/* Nobody is kept waiting by a game that nobody attends, so that is told in full. */
void glpr_story_catch_up(glpr_table_draft *draft)
{
    const galloper_game *game = glpr_seen(draft);
    const int32_t from = *glpr_told(&draft->next);
    const int32_t end = game->event_count;
    if (from == end || draft->next.is_blank)
        return;
    *glpr_told(&draft->next) = end;
    if (glpr_is_unattended(&draft->next))
        for (int32_t i = from; i < end; i++)
            glpr_table_add(draft, GALLOPER_SECTION_STORY, line_for(draft->pool, game, i));
    else
        tell(draft, from, false);
}

void glpr_story_in_full(glpr_table_draft *draft)
{
    *glpr_told(&draft->next) = 0;
    glpr_story_catch_up(draft);
}

void glpr_story_in_brief(glpr_table_draft *draft)
{
    tell(draft, 0, true);
}

void glpr_story_result(glpr_table_draft *draft)
{
    const galloper_game *game = glpr_seen(draft);
    const int32_t turn = game->state.turn;
    glpr_story whole = {.draft = draft, .game = game, .end = game->event_count};
    for (int32_t i = whole.end - 1; i >= 0 && record_of(game, i).turn + 1 >= turn; i--) {
        if (event_kind_at(game, i) == GALLOPER_EVENT_ROLL &&
            judge_event(&whole, i) == GLPR_TELL_AS_USUAL) {
            glpr_table_add(draft, GALLOPER_SECTION_RESULT, line_for(draft->pool, game, i));
            return;
        }
    }
}
