/* Standard input and output at a table. A step is saved before it is told, or is not taken. */
#ifndef PLAY_CONSOLE_H
#define PLAY_CONSOLE_H

#include "play/savefile.h"

/* For people, until they leave. */
void console_converse(galloper_table *host, savefile *file);

/* For a program, until the input ends. */
void console_serve(galloper_table *host, savefile *file);

#endif
