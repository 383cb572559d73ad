#include "render/style.h"

#include <stddef.h>

#define STYLE(id, name, role) [(id)-STYLE_SCREEN] = {name, role}

const StyleKind COMMON_STYLES[] = {
    STYLE(STYLE_SCREEN, "screen", ROLE_BACKDROP),
    STYLE(STYLE_PAGE, "page", ROLE_TEXT),
    STYLE(STYLE_CARD, "card", ROLE_TEXT),
    STYLE(STYLE_SHADOW, "shadow", ROLE_TEXT),
    STYLE(STYLE_PANEL, "panel", ROLE_TEXT),
    STYLE(STYLE_FRAME, "frame", ROLE_TEXT),
    STYLE(STYLE_TEXT, "text", ROLE_TEXT),
    STYLE(STYLE_STRONG, "strong", ROLE_TEXT),
    STYLE(STYLE_FAINT, "faint", ROLE_TEXT),
    STYLE(STYLE_TITLE, "title", ROLE_TEXT),
    STYLE(STYLE_HEADING, "heading", ROLE_TEXT),
    STYLE(STYLE_KEY, "key", ROLE_TEXT),
    STYLE(STYLE_VALUE, "value", ROLE_TEXT),
    STYLE(STYLE_GOOD, "good", ROLE_TEXT),
    STYLE(STYLE_BAD, "bad", ROLE_TEXT),
    STYLE(STYLE_CURSOR, "cursor", ROLE_TEXT),
    STYLE(STYLE_NOTICE, "notice", ROLE_TEXT),
    STYLE(STYLE_POPUP, "popup", ROLE_EFFECT),
    {NULL, ROLE_TEXT},
};
