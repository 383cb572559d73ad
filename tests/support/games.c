#include "support/games.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/random.h"
#include "support/check.h"

enum { WIDEST = 250, TALLEST = 70 };

char *read_whole_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    char *text = NULL;
    size_t size = 0;

    if (!file)
        return NULL;
    if (getdelim(&text, &size, '\0', file) < 0) {
        free(text);
        text = strdup("");
    }
    fclose(file);
    return text;
}

static Level *try_level(const Game *game, const char *name, const char *text, Error *error)
{
    char path[128];
    snprintf(path, sizeof path, "levels/%s/library.txt", game->name);
    char *library_text = read_whole_file(path);
    const Source library = source_of(path, span_of(library_text ? library_text : ""));
    const Source source = source_of(name, span_of(text));

    Level *level = level_load(game, &source, &library, error);
    free(library_text);
    return level;
}

static Level *named_level(const Game *game, const char *name, const char *text)
{
    Error error = {0};
    Level *level = try_level(game, name, text, &error);
    require(level, "%s:%d:%d: %s", error.file, error.line, error.column, error.cause);
    return level;
}

Level *level_from_text(const Game *game, const char *text)
{
    return named_level(game, "test", text);
}

Level *level_from_file(const Game *game, const char *path)
{
    char *text = read_whole_file(path);
    require(text, "cannot read %s", path);
    Level *level = named_level(game, path, text);
    free(text);
    return level;
}

Error error_from_text(const Game *game, const char *text)
{
    Error error = {0};
    require(!try_level(game, "test", text, &error), "this loads:\n%s", text);
    return error;
}

Start usual_start(uint32_t seed)
{
    return (Start){.seed = seed, .number = 1, .difficulty = DIFFICULTY_NORMAL};
}

Play *only_play(const Game *game, Level *level, Start start)
{
    static Level *open_level;
    static Play *open_play;

    if (level != open_level)
        free(open_level);
    free(open_play);
    open_level = level;
    open_play = play_new(game, level, &start);
    require(open_play, "out of memory");
    return open_play;
}

const char *report_of(const Play *play)
{
    static char text[REPORT_ROWS * 40];
    Report report = {0};
    size_t used = 0;

    play->game->report(play->state, play->level, &report);
    text[0] = '\0';
    for (int i = 0; i < report.count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s %s\n", report.rows[i].label,
                                 report.rows[i].value);
    return text;
}

const char *picture_of(const Play *play, int width, int height)
{
    static Cell cells[WIDEST * TALLEST];
    static char text[(WIDEST + 1) * TALLEST + 1];
    Canvas canvas = {cells, width, height, width, .sparse = false};
    char *out = text;

    assert_true(width <= WIDEST && height <= TALLEST);
    canvas_clear(&canvas);
    play->game->draw(play->state, play->level, &canvas);
    for (int i = 0; i < width * height; i++) {
        require(cells[i].glyph >= ' ' && cells[i].glyph <= '~', "glyph %d", cells[i].glyph);
        *out++ = (char)cells[i].glyph;
        if (i % width == width - 1)
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

static void press_at_random(Keyboard *keyboard, Random *random)
{
    if (random_percent(random, 15)) {
        const Button button = (Button)random_int(random, 0, BUTTON_COUNT - 1);
        keyboard_stroke(keyboard, button, (Stroke)random_int(random, STROKE_TYPED, STROKE_UP));
    } else if (random_percent(random, 1)) {
        const int x = random_int(random, -5, FIELD_COLUMNS + 5);
        keyboard_point(keyboard, x, random_int(random, -5, FIELD_ROWS + 5));
    } else if (random_percent(random, 2)) {
        keyboard_release_all(keyboard);
    }
}

static uint64_t soak_once(const Game *game, const Level *level, int ticks,
                          void (*check)(const Play *play))
{
    Random random = random_seeded(1, 0);
    uint64_t history = 0;

    for (uint32_t round = 0; ticks > 0; round++) {
        Start start = usual_start(round);
        start.difficulty = (Difficulty)(round % DIFFICULTY_COUNT);
        start.number = level->endless ? (int)round % 20 + 1 : 1;
        Play *play = play_new(game, level, &start);
        require(play, "out of memory");

        do {
            press_at_random(&play->keyboard, &random);
            play_tick(play);
            check(play);
            history = hash_bits(history, game->fingerprint(play->state));
            if (ticks % 16 == 0) {
                const Span picture = span_of(picture_of(play, FIELD_COLUMNS, FIELD_ROWS));
                history = hash_text(history, picture.start, picture.length);
            }
        } while (--ticks > 0 && play->status.outcome == OUTCOME_PLAYING);
        free(play);
    }
    return history;
}

void soak(const Game *game, const Level *level, int ticks, void (*check)(const Play *play))
{
    const uint64_t first = soak_once(game, level, ticks, check);
    assert_int_equal(soak_once(game, level, ticks, check), first);
}
