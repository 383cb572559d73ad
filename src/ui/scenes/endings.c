/* What the cards after a level share, and which of them opens. */
#include "ui/scenes/endings.h"

#include <stdio.h>

#include "engine/medals.h"
#include "store/run_results.h"
#include "ui/scenery.h"

enum { LOCK_TICKS = 45, REST_TICKS = 30, MAX_LOCK_TICKS = 180 };

void ending_enter(Scene *scene)
{
    saved_run_enter_score(&((EndingCard *)scene)->play->saved);
}

Deadline ending_deadline(const Scene *scene)
{
    const EndingCard *card = (const EndingCard *)scene;
    return (Deadline){.kind = card->lock_ticks > 0 ? WAKE_NEXT_FRAME : WAKE_ON_INPUT};
}

void ending_tick(Scene *scene)
{
    EndingCard *card = (EndingCard *)scene;
    card->lock_ticks = scene->ticks < MAX_LOCK_TICKS ? card->lock_ticks - 1 : 0;
}

bool ending_input(Scene *scene, const Event *event, Command command)
{
    EndingCard *card = (EndingCard *)scene;

    /* Nobody taps the retry key by accident. */
    if (card->lock_ticks == 0 || command == COMMAND_RELOAD)
        return play_common_key(card->play, event, command);
    if (event_is_press(event) || event->kind == EVENT_CLICK)
        card->lock_ticks = max_int(card->lock_ticks, REST_TICKS);
    return true;
}

void ending_draw_menu(EndingCard *ending, const Canvas *screen, const Canvas *card)
{
    Menu *menu = &ending->scene.menu;

    if (ending->lock_ticks == 0)
        menu_draw(menu, screen,
                  canvas_window(card, 0, card->height - menu->count, card->width, menu->count));
}

Canvas ending_draw_surroundings(const EndingCard *ending, Canvas *screen, bool won,
                                const char *banner, int card_height)
{
    Canvas field = play_draw_level(ending->play, screen).field;

    if (won)
        scenery_confetti(&field, ending->scene.ticks);
    else
        scenery_fade(&field);
    play_draw_strip(ending->play, screen); /* again, since it may lie on the field */
    return card_banner(&field, banner, won ? STYLE_LOGO : STYLE_BAD, card_height);
}

int ending_draw_figures(Canvas *card, int y, const Report *report, int first)
{
    char line[ENDING_WIDTH + 1] = "";
    size_t used = 0;
    int row = first;

    for (; row < report->count; row++) {
        const size_t end = used;
        used += (size_t)snprintf(line + end, sizeof line - end, "%s%s %s", end > 0 ? "   " : "",
                                 report->rows[row].label, report->rows[row].value);
        if (used >= sizeof line) {
            line[end] = '\0';
            break;
        }
    }
    canvas_centered(card, y, line, STYLE_TEXT);
    return row;
}

bool ending_is_record(const EndingCard *ending)
{
    const SavedRun *saved = &ending->play->saved;
    return saved->attempt.ticks > 0 && saved->record.run == saved->header.id;
}

Medal ending_medal(const EndingCard *ending)
{
    const LevelRecord *attempt = &ending->play->saved.attempt;

    if (attempt->ticks == 0)
        return MEDAL_NONE;
    return medal_for(&ending->medals, ending->timed, record_result(attempt, ending->timed));
}

static Report report_of_run(const Run *run)
{
    const Game *game = run->set->game;
    const RunTotals totals = run_totals(run);
    Report report = {.has_hundredths = true};

    if (run->set->count > 1 || run->level->endless)
        report_add(&report, "CLEARED", STYLE_TEXT, "%d %s%s", totals.levels_won,
                   run->level->endless ? "wave" : game->level_noun,
                   totals.levels_won == 1 ? "" : "s");
    report_add_time(&report, "RUN TIME", STYLE_TEXT, totals.ticks);
    for (int i = 0; i < STAT_COUNT && game->stats[i].label; i++)
        report_add(&report, game->stats[i].label, STYLE_TEXT, "%d", totals.stats[i]);
    return report;
}

static bool has_epilogue(const Run *run)
{
    return run->level->ending[0] && run_state(run) == RUN_WON &&
           (run->kind == RUN_CAMPAIGN || run->kind == RUN_CHAPTER);
}

void ending_finish_run(EndingCard card)
{
    PlayScene *play = card.play;
    const Run *run = &play->saved.run;

    saved_run_end(&play->saved);
    if (run->kind != RUN_TRIAL)
        card.report = report_of_run(run);
    play_note_exit_message(play);
    if (play_is_race(play))
        race_over_open(&card);
    else
        scene_push(play->scene.ui, run->kind == RUN_TRIAL ? &TRIAL_CARD : &GAME_OVER_CARD, &card);
    if (has_epilogue(run))
        epilogue_open(&card);
}

bool ending_advance(PlayScene *play, const Build *build)
{
    Error error;

    if (saved_run_advance(&play->saved, build, &error)) {
        race_next_level(&play->race, &play->saved.run);
        return true;
    }
    /* The run stays unfinished, and goes on once its next level loads. */
    player_notify_error(play->scene.ui->player, &error);
    scene_pop_to_title(&play->scene);
    return false;
}

void ending_open(PlayScene *play)
{
    const Run *run = &play->saved.run;
    const bool has_next = run_state(run) == RUN_LEVEL_WON;
    const Build build = run->start.build;
    EndingCard card = {.play = play,
                       .lock_ticks = LOCK_TICKS,
                       .caption = paint_caption(run->set, run->level, run->position),
                       .timed = run->level->timed,
                       .medals = play->race.medals,
                       .report.has_hundredths = true};

    if (has_next && run->level->endless) {
        ending_advance(play, &build);
        return;
    }
    run->set->game->report(run->play->state, run->level, &card.report);
    keyboard_release_all(&run->play->keyboard);
    if (!has_next) {
        ending_finish_run(card);
    } else if (run->set->generator) {
        saved_run_save(&play->saved);
        (run->position == run->set->count ? victory_card_open : upgrade_card_open)(&card);
    } else if (ending_advance(play, &build)) {
        scene_push(play->scene.ui, &RESULTS_CARD, &card);
    }
}
