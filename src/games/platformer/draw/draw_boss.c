/* Draws the boss, its warnings, and the key, bomb or arrow that shows how to hurt it. */
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/boss_actions.h"
#include "games/platformer/rules/boss_weakness.h"
#include "render/effects.h"

enum { WARNING_ROWS = 4, CARRIED_ROWS = 2 };

static const Artwork WARNING = {"! ! !", "!!  !!  !!"};
static const Artwork LANDING = {"XXXXXXX", "XXXXXXXXXXXXXX"};
static const Artwork LOOSE_BOMB = {"(*)", " .-*\t\n(__)"};

static const Artwork CUES[BOSS_CUE_COUNT] = {
    [CUE_STOMP] = {"STOMP\n  v", "[ STOMP ]\n   \\_/"},
    [CUE_TAKE_KEY] = {"KEY\n v", "[ KEY ]\n  \\_/"},
    [CUE_KICK_BOMB] = {"KICK!\n  v", "[ KICK! ]\n   \\_/"},
    [CUE_AWAIT_BOMB] = {"v", "\\_/"},
    [CUE_LURE] = {"STAND\n  v", "[ STAND ]\n   \\_/"},
    [CUE_TRIP_PRESS] = {"TRIP IT\n   v", "[ TRIP IT ]\n    \\_/"},
};

static Box raised(Box box, int rows)
{
    return box_moved(box, (Vec2){0, (float)-rows});
}

static void draw_warnings(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const Box box = boss_box(&state->boss);
    const bool is_at_roof = box.min.y < view->level->boss_room.min.y + CARRIED_ROWS;
    Vec2 landing;

    if (platformer_boss_action(state, view->level) == BOSS_ACTION_WARN ||
        platformer_boss_rest_is_ending(state, view->level))
        platformer_view_sprite_behind(view, raised(box, is_at_roof ? -1 : WARNING_ROWS), WARNING,
                                      PLAT_WARNING);
    else if (platformer_boss_landing(state, view->level, &landing))
        platformer_view_sprite(view, raised(box_around(landing, BOSS_SIZE), -1), LANDING,
                               PLAT_WARNING);
}

static void draw_cue(const PlatformerView *view)
{
    const BossCue cue = platformer_boss_cue(view->state, view->level);
    const int rows = cue.kind == CUE_STOMP ? WARNING_ROWS : CARRIED_ROWS;

    if (cue.kind != CUE_NONE)
        platformer_view_sprite_behind(view, raised(cue.box, rows), CUES[cue.kind], PLAT_CUE);
}

static void draw_item(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const Box box = box_around(state->boss.item, (Vec2){TILE_COLUMNS, 1});
    const Box carried = raised(hero_box(&state->hero), CARRIED_ROWS + view->canvas->scale / 2);

    if (platformer_boss_phase(state, view->level)->weakness == WEAKNESS_BOMB)
        platformer_view_sprite(view, box, LOOSE_BOMB, PLAT_STOMPABLE);
    else
        platformer_view_sprite(view, state->boss.item_state == BOSS_ITEM_TAKEN ? carried : box,
                               tile_sprite(TILE_KEY)->art, PLAT_KEY);
}

/* A resting boss that a stomp cannot hurt is grey. */
static void draw_body(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const PlatformerBoss *boss = &state->boss;
    const PlatformerBossSprite *sprite = &PLATFORMER_BOSS_SPRITES[view->level->boss_type];
    const Box box = boss_box(boss);

    if (boss->flinch_ticks > 0) {
        const bool lit = effects_blink(view->canvas, boss->flinch_ticks, SPRITE_FLICKER_TICKS);
        platformer_view_sprite_behind(view, box, sprite->resting,
                                      lit ? PLAT_BOSS_HIT : PLAT_MACHINE);
    } else if (platformer_boss_action(state, view->level) == BOSS_ACTION_REST) {
        platformer_view_sprite_behind(
            view, box, sprite->resting,
            platformer_boss_is_stompable(state, view->level) ? PLAT_STOMPABLE : PLAT_MACHINE);
    } else {
        if (boss->phase > 0)
            platformer_view_sprite_behind(view, box, sprite->rage[boss->phase - 1], PLAT_FLAME);
        platformer_view_sprite_behind(view, box, sprite->armed, PLAT_DEADLY);
    }
}

void platformer_draw_boss(const PlatformerView *view)
{
    const PlatformerBoss *boss = &view->state->boss;

    if (boss->health == 0 && boss->flinch_ticks == 0)
        return;
    draw_cue(view);
    if (boss->item_state != BOSS_ITEM_ABSENT)
        draw_item(view);
    draw_body(view);
    if (boss->awake && boss->flinch_ticks == 0)
        draw_warnings(view);
}
