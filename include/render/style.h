/* Named styles, and the themes that give them colours.
 *
 * Drawing code says what a thing is. A theme says how that looks, so each thing is drawn once for
 * every look. engine/themes.h reads themes from text. */
#ifndef RENDER_STYLE_H
#define RENDER_STYLE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    LOOK_FULL,  /* 256 colours, with backgrounds */
    LOOK_BASIC, /* 8 colours, on the terminal's own background */
    LOOK_MONO,
    LOOK_COUNT,
} Look;

/* What a style is for. The last three must stand out from every backdrop, which a test holds. */
typedef enum {
    ROLE_BACKDROP, /* sky, scenery and light; particles and light may cover it */
    ROLE_SOLID,    /* ground, walls and bricks */
    ROLE_EFFECT,   /* harmless: explosions, trails, the player's shots */
    ROLE_TEXT,
    ROLE_PLAYER,
    ROLE_PICKUP,
    ROLE_HAZARD,
} Role;

typedef struct {
    const char *name; /* in theme files */
    Role role;
} StyleKind;

typedef uint8_t Style;

/* The styles of pages, cards and the HUD. A game's own count on from STYLE_FIRST_OWN. */
enum {
    STYLE_SCREEN, /* whatever nothing else covers */
    STYLE_PAGE,
    STYLE_CARD,
    STYLE_SHADOW,
    STYLE_PANEL, /* behind the HUD */
    STYLE_FRAME,
    STYLE_TEXT,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_HEADING,
    STYLE_KEY,
    STYLE_VALUE,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_CURSOR,
    STYLE_NOTICE,
    STYLE_POPUP,  /* points, where they were earned */
    STYLE_BORDER, /* a page's title band or outline */
    STYLE_BAND,   /* the title on a page or a card */
    STYLE_TRAY,   /* behind a footer or a heading */
    STYLE_NOTE,   /* labels and small print */
    STYLE_NIGHT,  /* the scenery round a page, from the top down */
    STYLE_DUSK,
    STYLE_SUNSET,
    STYLE_SKYLINE,
    STYLE_NIGHT_LIGHT,
    STYLE_GHOST,
    STYLE_BRONZE, /* the medals, in their order */
    STYLE_SILVER,
    STYLE_GOLD,
    STYLE_BOT_MEDAL,
    STYLE_LOGO, /* the first of five, one for each row of a large letter */
    STYLE_FIRST_OWN = 37,
    STYLE_MAX = 165,
};

/* The place of a game's own style in its table of kinds. */
#define OWN_STYLE(style) [(style)-STYLE_FIRST_OWN]

/* Indexed by style, and ended by a NULL name. */
extern const StyleKind COMMON_STYLES[];

/* 0 is the terminal's own colour, 1 to 7 are its red to white, and 16 to 255 are the same in every
 * terminal. */
typedef uint8_t Color;
enum { FIRST_FIXED_COLOR = 16 };

enum {
    PAINT_BOLD = 1,
    PAINT_DIM = 2,
    PAINT_REVERSE = 4,
    PAINT_ATTRIBUTES = 7,
    PAINT_FILLS = 8,   /* it has a background; without this a cell keeps the one it had */
    PAINT_BLANK = 16,  /* only the background is drawn, which is cheaper to send */
    PAINT_HIDDEN = 32, /* nothing is drawn */
    PAINT_OPEN = 64,   /* in a cell: its background is the backdrop's, so light may fall on it */
};

/* From one cell to the next, a change of one colour costs 5 bytes of output in 8 colours and 11 in
 * 256. Turning bold off costs about 15, and both colours again. */
typedef struct {
    Color foreground, background;
    uint8_t flags;
    uint8_t role; /* a Role */
} Paint;

typedef struct {
    Look look;
    Paint paints[STYLE_MAX];
} Theme;

#endif
