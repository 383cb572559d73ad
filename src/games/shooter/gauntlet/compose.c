#include "games/shooter/gauntlet/compose.h"

#include <string.h>

enum {
    HANDICAP = 2, /* few lives make a run hard at no cost in output, unlike more bullets */
    SCORE_PER_PHASE = 3000,
    CARRIER_COLUMN = 22,
    BARGE_ROW = 1,
    ARM_COLUMNS = 5,
    FLANK_COLUMNS = 6
};

static void write_top(const StageRecipe *recipe, Buffer *text)
{
    buffer_printf(
        text,
        "game = shooter\nrisk = yes\nintensity = %d\ntoughness = %d\npower = %d\n"
        "handicap = %d\ndaring = %d\nhint = Graze bullets and catch gold. %d of them fill DARING, "
        "which earns a second upgrade.\n",
        recipe->intensity, recipe->toughness, recipe->power_limit, HANDICAP, recipe->daring,
        recipe->daring);
    buffer_add(text, recipe->sky->text);
}

static void write_pattern(const Piece *piece, Buffer *text)
{
    buffer_printf(text, "[pattern %.*s]\n", SPAN_ARGS(piece->kind));
    buffer_add(text, piece->text);
}

/* Takes an attack's patterns from its text, which leaves its phase. */
static Span take_patterns(Span *attack)
{
    static const char HEADING[] = "[phase ";
    size_t length = 0;

    while (length + strlen(HEADING) < attack->length &&
           memcmp(attack->start + length, HEADING, strlen(HEADING)) != 0)
        length++;
    return span_take(attack, length);
}

/* Each further pair of arms stands further out. */
static void write_arms(const BossRecipe *boss, int pair, Buffer *text)
{
    const Span name = boss->arms[pair]->name;
    Span words = boss->hull->words;
    const int inner = piece_next_number(&words);

    for (int side = -1; side <= 1; side += 2)
        buffer_printf(text, "part = %.*s %d%.*s%s\n", SPAN_ARGS(name),
                      side * (inner + pair * ARM_COLUMNS), SPAN_ARGS(words),
                      side > 0 ? " mirrored" : "");
}

/* The stage's shot and the bolts come from the boss's flanks, which swap with each phase. */
static void write_phase(const BossRecipe *boss, int index, Span phase, Buffer *text)
{
    const int flank = index % 2 == 0 ? FLANK_COLUMNS : -FLANK_COLUMNS;

    buffer_add(text, phase);
    buffer_printf(text, "hp = %d\nfires = shot %d\n", boss->phase_hp, flank);
    /* Two aimed guns stand far apart, so that each covers the other's blind spot. */
    buffer_printf(text, "fires = %s %d\nfires = prod %d\n", boss->has_bolt ? "bolt" : "prod",
                  -flank, 2 * flank);
    if (index % PHASES_PER_ARM == 0)
        write_arms(boss, index / PHASES_PER_ARM, text);
}

static void write_boss(const BossRecipe *boss, Buffer *text)
{
    Span phases[RECIPE_ATTACKS_MAX];

    for (int i = 0; i < boss->attack_count / PHASES_PER_ARM; i++)
        buffer_add(text, boss->arms[i]->text);
    for (int i = 0; i < boss->attack_count; i++) {
        phases[i] = boss->attacks[i]->text;
        buffer_add(text, take_patterns(&phases[i]));
    }
    buffer_printf(text, "[boss flagship]\ntitle = %.*s %.*s\nscore = %d\n",
                  SPAN_ARGS(boss->arms[0]->name), SPAN_ARGS(boss->hull->name),
                  SCORE_PER_PHASE * boss->attack_count);
    buffer_add(text, boss->hull->text);
    for (int i = 0; i < boss->attack_count; i++)
        write_phase(boss, i, phases[i], text);
}

/* A piece says "at" for a column, which a mirror moves, and "row" for a row, which it does not. */
static void write_send(Span words, bool mirrored, Buffer *text)
{
    bool is_mirrored = mirrored;
    bool is_column = false;

    for (Span word = span_next_word(&words); word.length > 0; word = span_next_word(&words)) {
        uint64_t column = 0;
        if (is_column && mirrored && span_to_unsigned(word, 10, &column))
            buffer_printf(text, "%d ", FIELD_COLUMNS - (int)column);
        else if (span_is(word, "row"))
            buffer_printf(text, "at ");
        else if (span_is(word, "mirrored"))
            is_mirrored = !is_mirrored;
        else
            buffer_printf(text, "%.*s ", SPAN_ARGS(word));
        is_column = span_is(word, "at");
    }
    buffer_printf(text, "%s\n", is_mirrored ? "mirrored" : "");
}

static void write_steps(Span steps, bool mirrored, bool is_rushed, Buffer *text)
{
    for (Span line; span_next_line(&steps, &line);) {
        Span words = line;
        const Span key = span_next_word(&words);
        if (span_is(key, "send"))
            write_send(line, mirrored, text);
        else if (span_is(key, "clear") && is_rushed)
            buffer_printf(text, "wait = 1.5\n");
        else
            buffer_printf(text, "%.*s\n", (int)line.length, line.start);
    }
}

static void write_wave(const StageRecipe *recipe, const WaveRecipe *wave, Buffer *text)
{
    buffer_printf(text, "[wave %.*s]\n", SPAN_ARGS(wave->piece->name));
    if (wave == recipe->waves)
        buffer_printf(text, "wait = 1\n");
    if (wave == recipe->waves + 1 && recipe->is_first)
        buffer_printf(text, "say = Grazes and gold fill DARING: 2 upgrades\n");
    if (wave->pack != POWERUP_NONE)
        buffer_printf(text, "send = carrier at %d with %s\n",
                      wave->mirrored ? FIELD_COLUMNS - CARRIER_COLUMN : CARRIER_COLUMN,
                      SHOOTER_POWERUPS[wave->pack].name);
    buffer_printf(text, "send = barge at %d%s\n", BARGE_ROW, wave->mirrored ? " mirrored" : "");
    if (wave->threat)
        write_steps(wave->threat->text, wave->mirrored, false, text);
    if (recipe->extra)
        write_steps(recipe->extra->text, wave->mirrored, false, text);
    write_steps(wave->piece->text, wave->mirrored, recipe->is_rushed, text);
}

void shooter_compose_stage(const StageRecipe *recipe, Buffer *text)
{
    write_top(recipe, text);
    write_pattern(recipe->drop, text);
    write_pattern(recipe->shot, text);
    write_pattern(recipe->barrage, text);
    write_pattern(recipe->cargo, text);
    buffer_add(text, recipe->cast->text);
    if (recipe->boss.hull)
        write_boss(&recipe->boss, text);
    for (int i = 0; i < recipe->wave_count; i++)
        write_wave(recipe, &recipe->waves[i], text);
    if (recipe->boss.hull)
        buffer_printf(text, "boss = flagship\n");
}
