#include "engine/recorder.h"

#include <inttypes.h>

/* The loop may run six ticks at once, so lines are then still at most a second apart. */
enum { TICKS_PER_LINE = 54, TICKS_PER_CHECK = 5 * TICKS_PER_SECOND };

/* Without printf, because a level's text alone makes a thousand lines. */
static Buffer *begin_line(Recorder *recorder, const char *event)
{
    char prefix[] = "r00000 ";

    prefix[0] = recorder->ranked ? 'r' : 'p';
    for (int digit = 0; digit < RECORDER_OWNER_BITS / 4; digit++)
        prefix[RECORDER_OWNER_BITS / 4 - digit] =
            "0123456789abcdef"[recorder->owner >> 4 * digit & 15];
    buffer_add(&recorder->lines, span_of(prefix));
    buffer_add(&recorder->lines, span_of(event));
    return &recorder->lines;
}

/* A line without this was cut off. */
static void end_line(Recorder *recorder)
{
    buffer_add(&recorder->lines, span_of(" ;\n"));
}

void recorder_claim(Recorder *recorder)
{
    /* The line before may have been cut off. */
    buffer_add(&recorder->lines, span_of("\n"));
    begin_line(recorder, "owner");
    end_line(recorder);
}

void recorder_begin(Recorder *recorder, const ReplayHeader *header)
{
    Buffer *out = &recorder->lines;
    const Start *start = &header->start;

    recorder->ranked = header->ranked;
    buffer_printf(out, "# A cellcade run. To watch it: cellcade --replay FILE\nformat = %d\n",
                  FILE_FORMAT);
    buffer_printf(out, "id = %016" PRIx64 "\ngame = %s\nrules = %d\n", header->id,
                  header->game->name, header->edition.rules_version);
    buffer_printf(out, "set = %s\nset_key = %s\nset_length = %d\nset_hash = %016" PRIx64 "\n",
                  header->set_name, header->set_key, header->set_length, header->edition.levels);
    buffer_printf(out, "mode = %s\ndifficulty = %s\nseed = %" PRIu32 "\n",
                  header->ranked ? "ranked" : "practice", DIFFICULTY_NAMES[start->difficulty],
                  start->seed);
    buffer_printf(out, "kind = %s\ncharacter = %d\n", RUN_KIND_NAMES[header->kind],
                  start->character);
    if (header->ghost != GHOST_BEST)
        buffer_printf(out, "ghost = %s\n", GHOST_KIND_NAMES[header->ghost]);
    if (header->day > 0)
        buffer_printf(out, "day = %d\n", header->day);
    buffer_printf(out, "first_level = %d\nat_boss = %s\n", start->number,
                  start->at_boss ? "yes" : "no");
    buffer_printf(out, "name = %s\ndate = %s\ninput = %s\n", header->name, header->date,
                  INPUT_KIND_NAMES[header->input_kind]);
    recorder_claim(recorder);
}

void recorder_continue(Recorder *recorder, const Replay *replay)
{
    const ReplayLevel *last = &replay->levels[replay->level_count - 1];

    recorder->ranked &= replay->status.ranked;
    recorder->ticks = replay->ticks;
    recorder->checked_tick = last->inputs.ticks;
    recorder->level = last->key;
    recorder->build = last->start.build;
    recorder->library = level_content_hash(replay->header.game, last->library);
}

static void write_text(Recorder *recorder, Span text)
{
    for (Span line; span_next_line(&text, &line);) {
        buffer_add_escaped(begin_line(recorder, "| "), line);
        end_line(recorder);
    }
}

static void write_position(Buffer *out, const Run *run)
{
    buffer_printf(out, " %d %d score %d", run->start.number, run->play->ticks,
                  run->play->status.carry.score);
}

static void write_keys(Recorder *recorder, const Run *run)
{
    InputLog *inputs = &recorder->inputs;

    write_position(begin_line(recorder, "keys"), run);
    buffer_add(&recorder->lines, span_of(inputs->count > 0 ? " " : ""));
    input_log_write(inputs->runs, inputs->count, &recorder->lines);
    end_line(recorder);
    inputs->count = inputs->ticks = 0;
}

static void write_check(Recorder *recorder, const Play *play)
{
    buffer_printf(begin_line(recorder, "check"), " %016" PRIx64,
                  play->game->fingerprint(play->state));
    end_line(recorder);
    recorder->checked_tick = play->ticks;
}

/* A listing reads only the last lines of a file, and must find the level and score there. */
void recorder_resume(Recorder *recorder, const Run *run)
{
    write_keys(recorder, run);
}

static void write_upgrades(Recorder *recorder, const Game *game, const Build *build)
{
    for (int i = 0; i < UPGRADE_MAX; i++) {
        for (; recorder->build.counts[i] < build->counts[i]; recorder->build.counts[i]++) {
            buffer_printf(begin_line(recorder, "upgrade"), " %s", game->gauntlet->upgrades[i].name);
            end_line(recorder);
        }
    }
}

void recorder_level(Recorder *recorder, const Run *run, Span text, Span library, LevelKey key)
{
    const Start *start = &run->start;
    const uint64_t library_hash = level_content_hash(run->set->game, library);

    write_upgrades(recorder, run->set->game, &start->build);
    if (library_hash != recorder->library) {
        write_text(recorder, library);
        begin_line(recorder, "library");
        end_line(recorder);
    }
    if (key.content != recorder->level.content || key.name != recorder->level.name)
        write_text(recorder, text);
    recorder->library = library_hash;
    recorder->level = key;
    recorder->checked_tick = 0;

    Buffer *out = begin_line(recorder, "level");
    buffer_printf(out, " %d rules %d key %016" PRIx64 " %016" PRIx64, start->number,
                  run->set->game->rules_version, key.name, key.content);
    buffer_printf(out, " seed %" PRIu32 " boss %d score %d lives %d gear", start->seed,
                  start->at_boss, start->carry.score, start->carry.lives);
    for (int i = 0; i < GEAR_COUNT; i++)
        buffer_printf(out, " %d", start->carry.gear[i]);
    end_line(recorder);
    write_keys(recorder, run);
}

bool recorder_catch_up(Recorder *recorder, const Run *run)
{
    if (recorder->inputs.ticks == 0)
        return false;
    write_keys(recorder, run);
    if (run->play->ticks - recorder->checked_tick >= TICKS_PER_CHECK)
        write_check(recorder, run->play);
    return true;
}

bool recorder_tick(Recorder *recorder, const Run *run, Input input, bool was_hit)
{
    recorder->lines.failed |= !input_log_add(&recorder->inputs, input_pack(input), 1);
    recorder->ticks++;
    return (was_hit || recorder->inputs.ticks >= TICKS_PER_LINE) &&
           recorder_catch_up(recorder, run);
}

void recorder_flush(Recorder *recorder, const Run *run)
{
    if (recorder->inputs.ticks > 0)
        write_keys(recorder, run);
    if (run->play->ticks > recorder->checked_tick)
        write_check(recorder, run->play);
}

void recorder_pause(Recorder *recorder, const Run *run, bool for_silence)
{
    recorder_flush(recorder, run);
    begin_line(recorder, for_silence ? "pause silence" : "pause");
    end_line(recorder);
}

void recorder_result(Recorder *recorder, const Run *run)
{
    const Status *status = &run->play->status;
    const RunTotals totals = run_level_totals(run->play);

    recorder_flush(recorder, run);
    Buffer *out = begin_line(recorder, "result");
    buffer_printf(out, " %s score %d time %d stats", OUTCOME_NAMES[status->outcome],
                  status->carry.score, totals.ticks);
    for (int i = 0; i < STAT_COUNT; i++)
        buffer_printf(out, " %d", totals.stats[i]);
    end_line(recorder);
}

void recorder_end(Recorder *recorder, const Run *run)
{
    Buffer *out = begin_line(recorder, "end ");

    buffer_add(out, span_of(OUTCOME_NAMES[run->play->status.outcome]));
    write_position(out, run);
    end_line(recorder);
}

void recorder_free(Recorder *recorder)
{
    buffer_free(&recorder->lines);
    input_log_free(&recorder->inputs);
}
