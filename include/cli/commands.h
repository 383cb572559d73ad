/* The commands that print and exit. Each returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

/* check.c */
int command_check(const Options *options, const Home *home);

/* What --check would say of the set that --levels names, but only its faults, on standard error. */
void print_set_warnings(const Options *options, const Home *home);

/* listings.c */
int command_list(const Options *options, const Home *home);
int command_pack(const Options *options, const Home *home);

/* first_text.c */
int command_new(const Options *options, const Home *home);

/* scores.c */
int command_scores(const Options *options, const Home *home);

/* runs.c */
int command_runs(const Options *options, const Home *home);
int command_verify(const Options *options);

/* who.c */
int command_who(const Path *arcade);

/* cast.c */
int command_cast(const Options *options);

/* connect.c */
int command_connect(const Options *options);

/* doctor.c */
int command_doctor(const Home *home);

#endif
