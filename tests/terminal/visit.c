#include "terminal/visit.h"

#include <stdio.h>

#include "store/visitors.h"

static Path auth_info_of(const char *key)
{
    Path info;

    snprintf(info.text, sizeof info.text, "publickey ssh-ed25519 %s\n", key);
    return info;
}

Terminal *visit_as_stranger(const Home *home, const char *key, const char *command)
{
    char auth[sizeof(Path) + 16] = "SSH_USER_AUTH";
    char wish[128] = "SSH_ORIGINAL_COMMAND";

    if (key)
        text_append(auth, sizeof auth, "=%s",
                    scratch_write(home->state.text, key, auth_info_of(key).text).text);
    if (command)
        text_append(wish, sizeof wish, "=%s", command);
    return terminal_open(
        &(TerminalSetup){.arguments = {"--arcade", home->state.text}, .environment = {auth, wish}});
}

Home visit_register(const Home *home, const char *key)
{
    const ArcadeLimits limits = arcade_limits_load(&home->state, NULL);
    const Home own = visitors_home(&home->state, &limits, span_of(auth_info_of(key).text));

    if (own.visitor != 0 && !visitors_has_name(&own.arcade, own.visitor))
        assert_true(visitors_rename(&own.arcade, own.visitor, span_of(key), &(Error){0}));
    return own;
}

Terminal *visit(const Home *home, const char *key, const char *command)
{
    if (key)
        visit_register(home, key);
    return visit_as_stranger(home, key, command);
}
