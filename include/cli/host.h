/* The commands of an arcade's host: cellcade --arcade DIR COMMAND [OPERAND]... */
#ifndef CLI_HOST_H
#define CLI_HOST_H

#include "cli/options.h"

/* Runs the command in `options->paths`, and returns the exit status. */
int host_run_command(const Options *options, const Path *arcade);

/* 0 if nobody has the name. */
uint64_t host_find_visitor(const Path *arcade, const char *name);

/* Prints and logs what a command has done, and returns the exit status. */
int host_report(const Path *arcade, const char *name, const char *event, const char *detail);

/* Each gets the operands after its word, as many as its row in host.c allows, ended by NULL. */

/* host_check.c */
int host_check(const Options *options, const Path *arcade, char *const operands[]);

/* host_visitors.c */
int host_names(const Options *options, const Path *arcade, char *const operands[]);
int host_rename(const Options *options, const Path *arcade, char *const operands[]);
int host_ban(const Options *options, const Path *arcade, char *const operands[]);
int host_unban(const Options *options, const Path *arcade, char *const operands[]);

/* host_scores.c */
int host_scores(const Options *options, const Path *arcade, char *const operands[]);
int host_rows(const Options *options, const Path *arcade, char *const operands[]);
int host_remove(const Options *options, const Path *arcade, char *const operands[]);

#endif
