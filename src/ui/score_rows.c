#include "ui/score_rows.h"

#include "store/known_sets.h"
#include "store/runs.h"

void score_rows_add(Menu *menu, const ScoreTable *table)
{
    for (int row = 0; row < table->count; row++)
        menu_add(menu, row, 0, "%s%s", scores_format_row(table, row).text,
                 table->rows[row].is_own ? " *" : "");
}

static bool find_run(Ui *ui, const Score *row, Path *path, RunSummary *run)
{
    *path = runs_path_of_row(&ui->player->home, row);
    if (runs_summarise(run, ui->games, path->text, &(Error){0}))
        return true;
    player_notify(ui->player, "That run has no replay: it was not recorded, or has been deleted.");
    return false;
}

void score_row_watch(Ui *ui, const Score *row)
{
    RunSummary run;
    Path path;

    if (find_run(ui, row, &path, &run))
        viewer_open_file(ui, &path);
}

static bool choose_ghost(Ui *ui, const Score *row, RunSummary *run, GhostChoice *ghost)
{
    Path path;

    if (!find_run(ui, row, &path, run))
        return false;
    if (row->place == 0) {
        player_notify(ui->player, "That run was made under earlier rules or levels.");
        return false;
    }
    /* A gauntlet's ghost is raced through its own levels. */
    *ghost = (GhostChoice){.kind = GHOST_FILE,
                           .file = path,
                           .has_seed = replay_is_gauntlet(&run->header),
                           .seed = run->header.start.seed};
    return true;
}

bool score_row_find_ghost(Ui *ui, const Score *row, GhostChoice *ghost)
{
    return choose_ghost(ui, row, &(RunSummary){0}, ghost);
}

/* The set may have been put in another order since the run. */
static int first_level_of(const LevelSet *set, const ScoreTableId *id, const ReplayHeader *header)
{
    SetIndex index = {0};
    const int number =
        id->level != 0 && !set->generator && set_index_build(&index, set, &(Error){0})
            ? set_index_find(&index, (LevelKey){.name = id->level})
            : 0;

    set_index_free(&index);
    return number > 0 ? number : header->start.number;
}

void score_row_race(Ui *ui, const ScoreTable *table, int row)
{
    const ScoreTableId id = table->id;
    Selection selection = {.kind = id.kind, .at_boss = id.kind == RUN_BOSSES, .is_chosen = true};
    RunSummary run;

    if (!choose_ghost(ui, &table->rows[row], &run, &selection.ghost))
        return;
    if (!known_sets_open(&selection.set, &ui->player->home, id.game, id.set_key)) {
        set_close(&selection.set);
        player_notify(ui->player, "The set %s is no longer here.", run.header.set_name);
        return;
    }
    selection.day = run.header.day;
    selection.number = first_level_of(&selection.set, &id, &run.header);
    scene_pop_to_title(ui->top);
    if (id.kind == RUN_DAILY)
        start_card_open(ui, &selection);
    else
        play_open_new(ui, &selection, id.difficulty);
}
