/* Each subcommand is defined in the file of its name, and listed in main.c. */
#ifndef SUBCOMMANDS_H
#define SUBCOMMANDS_H

#include "cli/options.h"

extern const subcommand dice_subcommand;
extern const subcommand muster_subcommand;
extern const subcommand odds_subcommand;
extern const subcommand play_subcommand;
extern const subcommand replay_subcommand;
extern const subcommand roll_subcommand;
extern const subcommand rules_subcommand;
extern const subcommand simulate_subcommand;

#endif
