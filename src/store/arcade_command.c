#include "store/arcade_command.h"

#include <stdlib.h>
#include <string.h>

/* Without the host's word for it, sshd tells us the user and port, but not the machine's name. */
static void add_guessed_address(ArcadeCommand *command)
{
    const char *connection = getenv("SSH_CONNECTION");
    const char *port = connection ? strrchr(connection, ' ') : NULL;
    const char *user = port ? getenv("USER") : NULL;

    if (port && strcmp(port, " 22") != 0)
        text_append(command->text, sizeof command->text, "-p%s ", port);
    text_append(command->text, sizeof command->text, "%s@HOST", user ? user : "play");
}

ArcadeCommand arcade_command(const ArcadeLimits *limits, bool needs_terminal, Span request)
{
    ArcadeCommand command = {""};

    text_append(command.text, sizeof command.text, "ssh %s%s", needs_terminal ? "-t " : "",
                limits->address);
    if (!limits->address[0])
        add_guessed_address(&command);
    if (request.length > 0)
        text_append(command.text, sizeof command.text, " %.*s", (int)request.length, request.start);
    return command;
}
