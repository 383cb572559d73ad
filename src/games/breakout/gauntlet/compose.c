#include "games/breakout/gauntlet/compose.h"

#include <string.h>

#include "games/breakout/level/level.h"

enum { GIFT_COUNT = 2, GIFT_KINDS = 5, CRUMBLE_BRICKS = 7, FINALE_BRICKS = 8, DROP_PERCENT = 9 };

/* What a piece's first line says of its movement. */
typedef struct {
    Span kind; /* empty if it stands still */
    int speed, first_row, last_row;
} Motion;

typedef struct {
    char bricks[WALL_ROWS][WALL_COLUMNS], bonuses[WALL_ROWS][WALL_COLUMNS];
    int rows;
    int wall_rows; /* those above the escort */
    Span tip;
} Sketch;

static void add_row(Sketch *sketch, Span line, bool mirrored)
{
    for (size_t i = 0; i < line.length && i < WALL_COLUMNS && sketch->rows < WALL_ROWS; i++)
        sketch->bricks[sketch->rows][mirrored ? WALL_COLUMNS - 1 - i : i] = line.start[i];
    sketch->rows = min_int(sketch->rows + 1, WALL_ROWS);
}

/* A piece's keys go straight into `text`. `words` name its motion. */
static Motion add_piece(Sketch *sketch, Span lines, Span words, bool mirrored, Buffer *text)
{
    Motion motion = {.kind = span_next_word(&words), .first_row = sketch->rows + 1};

    for (Span line; span_next_line(&lines, &line);) {
        if (line.length == 0)
            continue;
        if (line.start[0] == '>')
            sketch->tip = span_trimmed((Span){line.start + 1, line.length - 1});
        else if (memchr(line.start, '=', line.length))
            buffer_printf(text, "%.*s\n", (int)line.length, line.start);
        else
            add_row(sketch, line, mirrored);
    }
    motion.speed = piece_next_number(&words) * (mirrored ? -1 : 1);
    motion.last_row = sketch->rows;
    return motion;
}

static bool is_plain(char symbol)
{
    return BREAKOUT_BRICKS[max_int(0, breakout_brick_from_symbol(symbol, BRICK_KIND_COUNT))].flags &
           BRICK_FLAG_PLAIN;
}

/* The slot of one of the wall's plain bricks that holds nothing, or WALL_NO_SLOT. */
static int pick_plain(const Sketch *sketch, Random *random)
{
    int slots[WALL_SLOT_COUNT];
    int count = 0;

    for (int row = 0; row < sketch->wall_rows; row++)
        for (int column = 0; column < WALL_COLUMNS; column++)
            if (is_plain(sketch->bricks[row][column]) && sketch->bonuses[row][column] == '.')
                slots[count++] = row * WALL_COLUMNS + column;
    return count > 0 ? slots[random_int(random, 0, count - 1)] : WALL_NO_SLOT;
}

static void hide_gift(Sketch *sketch, Bonus gift, Random *random)
{
    const int slot = pick_plain(sketch, random);

    if (slot != WALL_NO_SLOT)
        sketch->bonuses[slot / WALL_COLUMNS][slot % WALL_COLUMNS] = BREAKOUT_BONUSES[gift].symbol;
}

/* An armoured wall gets no gift that could clear it, so that the upgrades must. */
static void hide_gifts(Sketch *sketch, WallRecipe *recipe)
{
    static const Bonus GIFTS[][GIFT_KINDS] = {
        {BONUS_SPLIT, BONUS_GUN, BONUS_BALL, BONUS_EXPLOSIVE, BONUS_LONGER},
        {BONUS_BALL, BONUS_GUN, BONUS_LONGER, BONUS_5000, BONUS_FLOOR}};
    const int first = random_int(&recipe->random, 0, GIFT_KINDS - 1);

    for (int i = 0; i < GIFT_COUNT; i++)
        hide_gift(sketch, GIFTS[recipe->armour > 0][(first + i) % GIFT_KINDS], &recipe->random);
}

/* Changes bricks in mirrored pairs, so that the wall stays symmetric. */
static void change_pairs(Sketch *sketch, int kind, int pairs, Random *random)
{
    for (int i = 0; i < pairs; i++) {
        const int slot = pick_plain(sketch, random);
        if (slot == WALL_NO_SLOT)
            return;

        char *row = sketch->bricks[slot / WALL_COLUMNS];
        char *opposite = &row[WALL_COLUMNS - 1 - slot % WALL_COLUMNS];
        row[slot % WALL_COLUMNS] = BREAKOUT_BRICKS[kind].symbol;
        if (is_plain(*opposite))
            *opposite = BREAKOUT_BRICKS[kind].symbol;
    }
}

static void write_title(const WallRecipe *recipe, Buffer *text)
{
    buffer_printf(text, "game = breakout\ntitle = ");
    piece_write_name(recipe->wall, text);
    if (recipe->escort) {
        buffer_printf(text, " and ");
        piece_write_name(recipe->escort, text);
    }
    buffer_printf(text, "\n");
}

static void write_rules(const WallRecipe *recipe, Buffer *text)
{
    buffer_printf(text, "speed = %d\npaddle = %d\nreload = %d.%d\ncore_hits = %d\n", recipe->speed,
                  recipe->paddle, recipe->reload_tenths / 10, recipe->reload_tenths % 10,
                  recipe->core_hits);
    buffer_printf(text, "crumble = %d\nfinale = %d\narcs = yes\nlife_back = no\n", CRUMBLE_BRICKS,
                  FINALE_BRICKS);
    buffer_printf(text, "drop_percent = %d\ndrops = ball ball longer gun slow 2000 shorter fast\n",
                  DROP_PERCENT);
    if (recipe->armour > 0)
        buffer_printf(text, "armour = %d\n", recipe->armour);
    if (recipe->lives > 0)
        buffer_printf(text, "lives = %d\n", recipe->lives);
}

static void write_picture(const Sketch *sketch, WallPicture picture, Buffer *text)
{
    const bool is_bricks = picture == WALL_PICTURE_BRICKS;

    buffer_printf(text, "\n%s:\n", is_bricks ? "bricks" : "bonuses");
    for (int row = 0; row < sketch->rows; row++)
        buffer_printf(text, "%.*s\n", WALL_COLUMNS,
                      is_bricks ? sketch->bricks[row] : sketch->bonuses[row]);
    buffer_printf(text, "end\n");
}

static void write_motion(Motion motion, Buffer *text)
{
    if (motion.kind.length > 0)
        buffer_printf(text, "\n[move %.*s]\nfirst_row = %d\nlast_row = %d\nspeed = %d\n",
                      SPAN_ARGS(motion.kind), motion.first_row, motion.last_row, motion.speed);
}

static void write_belts(int rows, int speed, Buffer *text)
{
    write_motion((Motion){span_of("belt"), speed, 1, rows / 2}, text);
    write_motion((Motion){span_of("belt"), -speed, rows / 2 + 1, rows}, text);
}

void breakout_compose_wall(WallRecipe recipe, Buffer *text)
{
    Span words = recipe.wall->words;
    const Span theme = span_next_word(&words);
    const int par = piece_next_number(&words);
    Sketch sketch = {.rows = 1, .tip = span_of("")};
    Motion escort = {.speed = 0};

    memset(sketch.bricks, '.', sizeof sketch.bricks);
    memset(sketch.bonuses, '.', sizeof sketch.bonuses);
    write_title(&recipe, text);
    const Motion wall = add_piece(&sketch, recipe.wall->text, words, recipe.mirrored, text);
    sketch.wall_rows = sketch.rows;
    if (recipe.escort) {
        sketch.rows++;
        escort =
            add_piece(&sketch, recipe.escort->text, recipe.escort->words, recipe.mirrored, text);
    }
    change_pairs(&sketch, BRICK_CANNON, recipe.cannons, &recipe.random);
    change_pairs(&sketch, BRICK_EXPLOSIVE, recipe.dynamite, &recipe.random);
    hide_gifts(&sketch, &recipe);

    buffer_printf(text, "hint = %.*s%sBeat the clock, %d seconds, to pick two upgrades.\n",
                  (int)sketch.tip.length, sketch.tip.start, sketch.tip.length > 0 ? " " : "", par);
    buffer_printf(text, "theme = %.*s\npar = %d\n", SPAN_ARGS(theme), par);
    write_rules(&recipe, text);
    write_picture(&sketch, WALL_PICTURE_BRICKS, text);
    write_picture(&sketch, WALL_PICTURE_BONUSES, text);
    if (recipe.belt_speed != 0)
        write_belts(sketch.wall_rows, recipe.belt_speed, text);
    else
        write_motion(wall, text);
    write_motion(escort, text);
}
