/* The tasks that print and leave. Each returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

/* inspect.c */
int command_check(const Options *options);

/* listings.c */
int command_list(const Options *options, const Home *home);
int command_scores(const Options *options, const Home *home);
int command_new(const Options *options);

/* doctor.c */
int command_doctor(const Home *home);

/* arcade.c */
int command_arcade(const Options *options);

#endif
