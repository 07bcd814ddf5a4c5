/* What has happened, held back until the game is safely saved. Its lines last as text does. */
#ifndef PLAY_STORY_H
#define PLAY_STORY_H

#include "play/match.h"

typedef struct story_line {
    const char *text; /* NULL for a run of chits that nobody wanted. */
    galloper_event_kind kind;
    int32_t idle[2]; /* Those chits, by side. */
} story_line;

typedef struct story {
    story_line *lines;
    size_t count, capacity;
} story;

/* Adds the events of the last step. */
void story_add_events(story *told, const match *played);

/* Adds a remark of the command's own. */
void story_add_aside(story *told, const char *text);

/* Takes out the last line, if it tells that kind of event. */
void story_retract(story *told, galloper_event_kind kind);

/* Counts a chit that was saved by someone sitting out, in place of its draw and its save. */
void story_add_idle_chit(story *told, int32_t side);

/* Each of these empties the story. */
void story_tell(story *told, const match *played);
void story_drop(story *told);

#endif
