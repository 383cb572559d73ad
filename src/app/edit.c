#include "app/edit.h"

#include <stdlib.h>

#include "cli/first_text.h"
#include "cli/print.h"
#include "store/edited_file.h"
#include "ui/scenes.h"

int edit_open_from_options(Ui *ui, const Options *options)
{
    const Home *home = &ui->player->home;
    Buffer text = {0};
    Error error;

    if ((options->levels || options->start != NOT_GIVEN) && edited_file_exists(home, options->edit))
        return cli_error(EXIT_USAGE,
                         "%s exists; --levels and --start choose what a new file begins as",
                         options->edit);

    int status = first_text_from_options(&text, options, home);
    if (status == EXIT_SUCCESS && !editor_open(ui, options->edit, buffer_text(&text), &error))
        status = cli_file_error(&error);
    buffer_free(&text);
    return status;
}
