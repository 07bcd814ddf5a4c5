#include "play/story.h"

#include "cli/terminal.h"

#include <stdio.h>
#include <stdlib.h>

static void add(story *told, story_line line)
{
    if (told->count == told->capacity) {
        told->capacity = 2 * told->capacity + 16;
        told->lines = resize(told->lines, told->capacity, sizeof *told->lines);
    }
    told->lines[told->count++] = line;
}

static style style_of(galloper_event_kind kind)
{
    switch (kind) {
    case GALLOPER_EVENT_TURN:
    case GALLOPER_EVENT_PHASE:
    case GALLOPER_EVENT_OVER:
        return STYLE_BOLD;
    case GALLOPER_EVENT_ACTIONS:
    case GALLOPER_EVENT_OBJECTIVE:
    case GALLOPER_EVENT_PASS:
    case GALLOPER_EVENT_HEED:
    case GALLOPER_EVENT_ENTER:
        return STYLE_GREEN;
    case GALLOPER_EVENT_BLUNDER:
    case GALLOPER_EVENT_LOST:
    case GALLOPER_EVENT_TOO_FAR:
        return STYLE_RED;
    case GALLOPER_EVENT_DRAW:
    case GALLOPER_EVENT_DISCARD:
    case GALLOPER_EVENT_SAVE:
    case GALLOPER_EVENT_LAPSE:
    case 0:
        return STYLE_DIM;
    default:
        return STYLE_PLAIN;
    }
}

void story_add_events(story *told, const match *played)
{
    for (int32_t i = 0; i < galloper_game_event_count(played->game); i++) {
        FETCH_TEXT(text, galloper_game_event_text, played->game, i);
        add(told, (story_line){.text = text, .kind = match_event(played, i).kind});
    }
}

void story_add_aside(story *told, const char *text)
{
    add(told, (story_line){.text = text});
}

void story_retract(story *told, galloper_event_kind kind)
{
    if (told->count && told->lines[told->count - 1].kind == kind)
        told->count--;
}

void story_add_idle_chit(story *told, int32_t side)
{
    story_retract(told, GALLOPER_EVENT_DRAW);
    if (!told->count || told->lines[told->count - 1].text)
        add(told, (story_line){0});
    told->lines[told->count - 1].idle[side]++;
}

static const char *idle_text(const story_line *line, const match *played)
{
    const char *sides = "";
    for (int32_t side = 0; side < COUNT(line->idle); side++)
        if (line->idle[side])
            sides = text_join(sides, " and ",
                              text_format("%s for %s", counted(line->idle[side], "chit"),
                                          side_name(played, side)));
    return text_format("Drawn and passed: %s.", sides);
}

void story_tell(story *told, const match *played)
{
    for (size_t i = 0; i < told->count; i++) {
        const story_line *line = &told->lines[i];
        const char *text = line->text ? line->text : idle_text(line, played);
        if (line->kind == GALLOPER_EVENT_TURN)
            putchar('\n');
        print_wrapped(style_of(line->kind), text);
    }
    story_drop(told);
}

void story_drop(story *told)
{
    free(told->lines);
    *told = (story){0};
}
