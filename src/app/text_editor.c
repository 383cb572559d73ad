#include "app/text_editor.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "cli/shell_word.h"
#include "term/tty.h"

void text_editor_run(Ui *ui)
{
    const Path file = ui->text_editor.file;
    const char *editor = getenv("VISUAL");
    Buffer command = {0};

    if (!editor || !editor[0])
        editor = getenv("EDITOR");
    if (!editor || !editor[0])
        editor = "vi";
    /* The shell reads the variable's value, which may have options. */
    buffer_printf(&command, "%s +%d ", editor, ui->text_editor.line);
    shell_add_word(&command, file.text);
    buffer_add(&command, (Span){"", 1});
    ui->text_editor.line = 0;
    if (!player_is_visitor(ui->player) && (command.failed || !tty_lend(command.bytes)))
        player_notify(ui->player, "'%s' has failed. Set EDITOR to your text editor.", editor);
    buffer_free(&command);
}
