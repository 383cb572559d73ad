#include "render/style.h"

#include <stddef.h>

#define STYLE(id, name, role) [id] = {name, role}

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
    STYLE(STYLE_BORDER, "border", ROLE_TEXT),
    STYLE(STYLE_BAND, "band", ROLE_TEXT),
    STYLE(STYLE_TRAY, "tray", ROLE_TEXT),
    STYLE(STYLE_NOTE, "note", ROLE_TEXT),
    STYLE(STYLE_NIGHT, "night", ROLE_TEXT),
    STYLE(STYLE_DUSK, "dusk", ROLE_TEXT),
    STYLE(STYLE_SUNSET, "sunset", ROLE_TEXT),
    STYLE(STYLE_SKYLINE, "skyline", ROLE_TEXT),
    STYLE(STYLE_NIGHT_LIGHT, "night_light", ROLE_TEXT),
    STYLE(STYLE_LOGO, "logo_1", ROLE_TEXT),
    STYLE(STYLE_LOGO + 1, "logo_2", ROLE_TEXT),
    STYLE(STYLE_LOGO + 2, "logo_3", ROLE_TEXT),
    STYLE(STYLE_LOGO + 3, "logo_4", ROLE_TEXT),
    STYLE(STYLE_LOGO + 4, "logo_5", ROLE_TEXT),
    {NULL, ROLE_TEXT},
};
