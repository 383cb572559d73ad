#include "cli/first_text.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "engine/embedded.h"

int first_text_from_options(Buffer *text, const Options *options, const Home *home)
{
    const int number = max_int(options->start, 1);
    LevelSet set = {0};

    if (options->start == NOT_GIVEN && !options->levels) {
        if (options->game)
            buffer_add(text, embedded_file("%s/starter.txt", options->game->name).text);
        return EXIT_SUCCESS;
    }
    if (!options->game && !options->levels)
        return cli_error(EXIT_USAGE, "--start needs a game: %s", options_game_names(options));

    int status = options_open_set(options, home, &set);
    if (status == EXIT_SUCCESS && number > set.count && !set.generator)
        status = cli_error(EXIT_USAGE, "--start must be from 1 to %d in this set, not %d",
                           set.count, number);
    if (status == EXIT_SUCCESS)
        buffer_add(text, set_source(&set, number)->text);
    set_close(&set);
    return status;
}

int command_new(const Options *options, const Home *home)
{
    Buffer text = {0};
    const int status = first_text_from_options(&text, options, home);

    fwrite(buffer_text(&text).start, 1, text.length, stdout);
    buffer_free(&text);
    return status;
}
