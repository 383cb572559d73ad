#include "store/home.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The XDG specification has relative paths ignored. */
static Path absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return path_of(value && value[0] == '/' ? value : "");
}

static Path own_folder(const char *variable, const char *below_home)
{
    const Path base = absolute_variable(variable);
    const Path home = absolute_variable("HOME");
    return base.text[0] ? path_join(&base, "cellcade")
                        : path_join(&home, "%s/cellcade", below_home);
}

Home home_from_environment(void)
{
    const Path state = own_folder("XDG_STATE_HOME", ".local/state");
    const Path data = own_folder("XDG_DATA_HOME", ".local/share");
    const char *data_dirs = getenv("XDG_DATA_DIRS");

    return (Home){
        .config = own_folder("XDG_CONFIG_HOME", ".config"),
        .state = state,
        .scores = path_join(&state, "scores"),
        .levels = path_join(&data, "levels"),
        .data_dirs = data_dirs && data_dirs[0] ? data_dirs : "/usr/local/share:/usr/share",
    };
}

Path home_state_of(const Home *home, uint64_t visitor)
{
    return visitor == 0 ? home->state : path_join(&home->arcade, "visitors/%016" PRIx64, visitor);
}

Path home_shorten(const Path *path)
{
    const char *user = getenv("HOME");
    const size_t length = user ? strlen(user) : 0;

    if (length == 0 || strncmp(path->text, user, length) != 0 || path->text[length] != '/')
        return *path;
    return path_join(&(Path){"~"}, "%s", path->text + length + 1);
}

Path home_expand(const char *path)
{
    const char *user = getenv("HOME");

    if (!user || strncmp(path, "~/", 2) != 0)
        return path_of(path);

    const Path folder = path_of(user);
    return path_join(&folder, "%s", path + 2);
}
