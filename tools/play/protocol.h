/* `play --json`: one JSON object for each line read. */
#ifndef PLAY_PROTOCOL_H
#define PLAY_PROTOCOL_H

#include "play/match.h"
#include "play/savefile.h"

/* Answers until the end of input. */
void protocol_serve(match *played, savefile *file);

#endif
