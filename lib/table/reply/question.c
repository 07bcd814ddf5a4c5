#include "table/reply/question.h"

#include "table/part.h"
#include "table/queue/news.h"
#include "table/read/line.h"
#include "table/reply/menu.h"
#include "table/reply/odds.h"
#include "table/reply/status.h"
#include "table/reply/story.h"
#include "table/seats.h"
#include "table/secrets.h"
#include "table/steps/autoplay.h"
#include "table/steps/players.h"

#include <string.h>

/* In bytes, so that a prompt leaves room to type. */
enum {
    ROOM_FOR_SIDES = 48,
    ROOM_FOR_SHORT_SIDE = 20
};

static void add(glpr_table_draft *draft, galloper_section section, galloper_look look,
                const char *text)
{
    if (text && *text)
        glpr_table_add(draft, section, (glpr_table_line){.text = text, .look = look});
}

static void finish_story(glpr_table_draft *draft)
{
    glpr_story_catch_up(draft);
    if (!draft->next.is_blank)
        glpr_tell_news(draft);
    for (int32_t i = 0; i < draft->remarks.count; i++)
        glpr_table_add(draft, GALLOPER_SECTION_STORY, draft->remarks.items[i]);
}

/* All zeros if it is the game's. */
static glpr_own_question question_to_put(glpr_table_draft *draft)
{
    if (draft->next.is_undecided)
        return glpr_players_question(draft->pool, &draft->next);
    const int32_t side = glpr_side_awaited(&draft->next);
    if (side == GALLOPER_NONE || glpr_question_in_hand(&draft->next)->asking)
        return *glpr_question_in_hand(&draft->next);
    const char *name = side_name(draft->game, side);
    return (glpr_own_question){
        .asking = GLPR_ASKING_HAND_OVER,
        .question =
            draft->next.is_blank
                ? glpr_pool_format(draft->pool, "%s: go on when only you can see.", name)
                : glpr_pool_format(
                      draft->pool,
                      "Now for %s. Go on to hide your side, and then hand the screen over.", name),
    };
}

static void ask_own_question(glpr_table_draft *draft)
{
    static const char *const prompts[] = {
        [GLPR_ASKING_CONFIRM] = "yes or no> ", [GLPR_ASKING_WHICH] = "which> ",
        [GLPR_ASKING_TEXT] = "[never mind]> ", [GLPR_ASKING_HAND_OVER] = "[Enter]> ",
        [GLPR_ASKING_PLAYERS] = "which> ",
    };
    const glpr_own_question *asked = &draft->next.reply.asked;
    add(draft, GALLOPER_SECTION_QUESTION, GALLOPER_LOOK_TITLE, asked->question);
    add(draft, GALLOPER_SECTION_PROMPT, 0, prompts[asked->asking]);
    for (int32_t i = 0; i < asked->options.count; i++) {
        const glpr_choice option = {
            .line = glpr_pool_format(draft->pool, "%d", i + 1),
            .label = asked->options.items[i].label,
            .number = i + 1,
            .group = GALLOPER_NONE,
        };
        GLPR_APPEND(draft->pool, draft->next.reply.offered, option);
    }
    if (asked->asking == GLPR_ASKING_WHICH || asked->options.count > 2)
        (void)glpr_menu_lay_out(draft);
}

static const char *usual_line(const glpr_table_draft *draft, const char *usual_choice)
{
    const galloper_game *game = draft->game;
    const galloper_prompt prompt = glpr_prompt_asked(&draft->next);
    if (prompt.wait == GALLOPER_WAIT_OVER)
        return draft->next.is_seated ? NULL : "quit";
    if (prompt.wait == GALLOPER_WAIT_NEXT)
        return glpr_is_unattended(&draft->next) ? NULL : "next";
    if (prompt.wait == GALLOPER_WAIT_DICE || prompt.wait == GALLOPER_WAIT_CHIT)
        return game->setup->seeded ? "roll" : NULL;
    return usual_choice;
}

/* As many whole words as there is room for, and at least one. */
static const char *shortened(glpr_pool *pool, const char *name, size_t room)
{
    size_t size = strcspn(name, " -");
    for (size_t at = size; name[at] && at <= room; at++)
        size = strchr(" -", name[at]) ? at : size;
    return strlen(name) <= room || !name[size] ? name
                                               : glpr_pool_format(pool, "%.*s...", (int)size, name);
}

/* Whose the question is, or whose the chit may be. */
static const char *sides_concerned(glpr_pool *pool, const galloper_game *game,
                                   const galloper_prompt *prompt)
{
    if (prompt->wait != GALLOPER_WAIT_CHIT)
        return prompt->side == GALLOPER_NONE
                   ? ""
                   : shortened(pool, side_name(game, prompt->side), ROOM_FOR_SIDES);
    const bool is_long = strlen(side_id(game, 0)) + strlen(side_id(game, 1)) > ROOM_FOR_SIDES;
    glpr_text text = GLPR_TEXT_ON_HEAP;
    for (int32_t colour = 0; colour < colours_of(game); colour++) {
        glpr_put_list_break(&text, colour, colours_of(game), "or");
        glpr_put(&text, shortened(pool, side_id(game, colour),
                                  is_long ? ROOM_FOR_SHORT_SIDE : ROOM_FOR_SIDES));
    }
    return glpr_pool_adopt(pool, &text);
}

/* Such as "Turn 2, French> ", with what Enter stands for or the unit of a bare number. */
static const char *cursor_for(const glpr_table_draft *draft, const galloper_prompt *prompt)
{
    glpr_pool *pool = draft->pool;
    const char *text = glpr_pool_join(
        pool, prompt->turn ? glpr_pool_format(pool, "Turn %d", prompt->turn) : "Muster", ", ",
        sides_concerned(pool, draft->game, prompt));
    if (prompt->wait == GALLOPER_WAIT_DISTANCE)
        return glpr_pool_format(pool, "%s (%s)> ", text,
                                galloper_name(GALLOPER_NAMES_LENGTH, draft->game->rules->unit));
    return draft->next.reply.usual
               ? glpr_pool_format(pool, "%s [%s]> ", text, draft->next.reply.usual)
               : glpr_pool_format(pool, "%s> ", text);
}

/* Each tip is given only once, when it first becomes of use. */
static void add_tip(glpr_table_draft *draft, glpr_tip tip, const char *text)
{
    glpr_listener *listener = glpr_listener_of(&draft->next);
    if (draft->next.reply.is_bare || listener->tips_given & (int32_t)tip)
        return;
    add(draft, GALLOPER_SECTION_MENU, GALLOPER_LOOK_ASIDE, text);
    listener->tips_given |= (int32_t)tip;
}

/* A seat is told what the game waits for, as far as he may know it. */
static void ask_to_wait(glpr_table_draft *draft)
{
    const galloper_game *seen = glpr_seen(draft);
    const galloper_prompt prompt = prompt_of(seen);
    const char *other = side_name(seen, !draft->next.viewer);
    const char *note = glpr_pool_format(draft->pool, "That is for %s to answer.", other);
    if (prompt.wait == GALLOPER_WAIT_NEXT)
        note = glpr_pool_format(draft->pool, "You are ready, and it begins when %s is.", other);
    else if (prompt.side == GALLOPER_NONE)
        note = prompt.wait == GALLOPER_WAIT_OTHER_SIDE ? NULL : "That is for the umpire to answer.";
    draft->next.reply.is_waiting = true;
    add(draft, GALLOPER_SECTION_QUESTION, GALLOPER_LOOK_TITLE,
        glpr_question_line(draft->pool, seen));
    add(draft, GALLOPER_SECTION_QUESTION, 0, note);
    add(draft, GALLOPER_SECTION_PROMPT, 0, "waiting> ");
}

static void ask_games_question(glpr_table_draft *draft)
{
    glpr_pool *pool = draft->pool;
    const galloper_game *seen = glpr_seen(draft);
    const galloper_prompt prompt = glpr_prompt_asked(&draft->next);
    const char *more = glpr_need_line(pool, seen);
    const glpr_table_part *part = part_of(seen);
    const glpr_guidance guidance = part->guide ? part->guide(draft) : (glpr_guidance){0};
    draft->next.reply.offered = draft->next.reply.menu;
    draft->next.reply.usual = usual_line(draft, guidance.usual);
    add(draft, GALLOPER_SECTION_QUESTION, GALLOPER_LOOK_TITLE,
        glpr_pool_join(pool, glpr_question_seen(pool, &draft->next, seen), " ", more));
    add(draft, GALLOPER_SECTION_QUESTION, 0, guidance.note);
    if (prompt.on_map)
        add(draft, GALLOPER_SECTION_QUESTION, 0,
            glpr_pool_format(pool, "Measure from %s to %s.",
                             glpr_rough_place(pool, seen, prompt.from),
                             glpr_rough_place(pool, seen, prompt.to)));
    if (glpr_is_correcting(&draft->next))
        add(draft, GALLOPER_SECTION_QUESTION, 0,
            glpr_is_seat(&draft->next)
                ? "The umpire's correction raises this question."
                : "The correction raises this question, and is not made until you answer it. "
                  "Undo gives it up.");
    add(draft, GALLOPER_SECTION_PROMPT, 0, cursor_for(draft, &prompt));

    if (!draft->hides_menu && glpr_menu_lay_out(draft))
        add_tip(draft, GLPR_TIP_FOLDED,
                "`choices NAME` unfolds a line, and `NAME: CHOICE, CHOICE` gives a whole turn.");
    if (guidance.tip)
        add_tip(draft, GLPR_TIP_SYSTEM, guidance.tip);
    if (prompt.wait == GALLOPER_WAIT_CHIT)
        add_tip(draft, GLPR_TIP_CHITS,
                "First letters will do, and so will several chits on a line.");
    if (prompt.wait == GALLOPER_WAIT_DISTANCE && prompt.unit != GALLOPER_NONE &&
        draft->next.options.real_dice)
        add_tip(draft, GLPR_TIP_DICE, "The dice may follow on the same line, as in `18 4 3`.");
}

static void list_words(glpr_table_draft *draft)
{
    const glpr_menu *menu = &draft->next.reply.offered;
    for (int32_t i = 0; i < menu->count; i++)
        glpr_table_add(
            draft, GALLOPER_SECTION_CHOICES,
            (glpr_table_line){.text = menu->items[i].line, .number = menu->items[i].number});
    if (draft->next.is_blank)
        return;
    glpr_list_verbs(draft);
    const galloper_game *seen = glpr_seen(draft);
    for (int32_t piece = 0; piece < seen->piece_count; piece++)
        add(draft, GALLOPER_SECTION_NAMES, 0, piece_id(seen, piece));
    for (int32_t colour = 0; colour < colours_of(seen); colour++)
        add(draft, GALLOPER_SECTION_NAMES, 0, side_id(seen, colour));
}

static void put_question(glpr_table_draft *draft)
{
    glpr_table_state *next = &draft->next;
    if (!next->is_blank)
        glpr_story_result(draft);
    next->reply.asked = question_to_put(draft);
    glpr_menu_gather(draft);
    if (next->reply.asked.asking)
        ask_own_question(draft);
    else if (glpr_prompt_asked(next).wait == GALLOPER_WAIT_OTHER_SIDE)
        ask_to_wait(draft);
    else
        ask_games_question(draft);
    list_words(draft);
}

/* An unattended game is never kept waiting, even by a host that has loaded it again. */
static void urge_on(glpr_table_draft *draft)
{
    const galloper_wait wait = galloper_game_wait(draft->game);
    if (!glpr_is_unattended(&draft->next) || draft->next.reply.asked.asking)
        return;
    if (wait == GALLOPER_WAIT_NEXT || wait == GALLOPER_WAIT_OVER)
        glpr_table_duty(draft,
                        wait == GALLOPER_WAIT_NEXT ? GALLOPER_DUTY_GO_ON : GALLOPER_DUTY_QUIT, "");
}

void glpr_reply_compose(glpr_table_draft *draft)
{
    finish_story(draft);
    put_question(draft);
    urge_on(draft);
}

void glpr_reply_restate(glpr_table_draft *draft)
{
    draft->next.reply.is_bare = true;
    draft->next.reply.events_from = INT32_MAX;
    if (draft->next.options.exact)
        return;
    put_question(draft);
    urge_on(draft);
}
