#include "support/scratch.h"

#include "os/thread.h"
#include "support/games.h"
#include "support/terminal.h"

Path scratch_write(const char *folder, const char *name, const char *text)
{
    const Path top = path_of(folder);
    const Path path = path_join(&top, "%s", name);
    const Path parent = path_folder(path.text);
    Error error;

    require(folder_make(&parent, &error) && file_replace(path.text, span_of(text), &error),
            "%s: %s", error.file, error.cause);
    return path;
}

const char *scratch_read(const char *folder, const char *name)
{
    static char *text;
    const Path top = path_of(folder);

    free(text);
    text = read_whole_file(path_join(&top, "%s", name).text);
    require(text, "cannot read %s", name);
    return text;
}

int scratch_make_home(void **fixture)
{
    static Home home;
    char *folder = terminal_make_home();

    home.config = home.state = path_of(folder);
    home.scores = path_join(&home.state, "scores");
    home.levels = path_join(&home.state, "levels");
    free(folder);
    *fixture = &home;
    return 0;
}

int scratch_remove_home(void **fixture)
{
    const Home *home = *fixture;
    thread_finish_background();
    terminal_remove_home(strdup(home->state.text));
    return 0;
}
