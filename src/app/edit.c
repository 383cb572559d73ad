#include "app/edit.h"

#include <stdlib.h>

#include "cli/first_text.h"
#include "cli/print.h"
#include "store/catalog.h"
#include "store/edited_file.h"
#include "ui/scenes.h"

int edit_open_from_options(Ui *ui, const Options *options)
{
    const Home *home = &ui->player->home;
    const bool copies_level = options->levels || options->start != NOT_GIVEN;
    const char *path = options->edit[0] ? options->edit : NULL;
    const bool exists = path && edited_file_exists(home, path);
    Buffer text = {0};
    Error error;

    if (copies_level && (exists || !path))
        return cli_error(EXIT_USAGE, "%s %s; --levels and --start choose what a new file begins as",
                         path ? path : "--edit", path ? "exists" : "needs its FILE");

    const Path installed = path && !exists && !copies_level
                               ? catalog_find(path, options->game, options->games, home)
                               : path_of("");
    if (installed.text[0]) {
        player_notify(ui->player, "This is the installed %s", home_shorten(&installed).text);
        path = installed.text;
    }

    int status = first_text_from_options(&text, options, home);
    if (status == EXIT_SUCCESS && !editor_open(ui, path, buffer_text(&text), &error))
        status = cli_file_error(&error);
    buffer_free(&text);
    return status;
}
