#include "breakout_rig.h"

#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/speed.h"
#include "games/breakout/rules/wall.h"
#include "world/collision.h"

Court court_start(Level *level, Start start)
{
    Play *play = only_play(&BREAKOUT, level, start);
    return (Court){play, (Breakout *)play->state, (const Layout *)level};
}

Court court_open(const char *text)
{
    return court_start(level_from_text(&BREAKOUT, text), usual_start(1));
}

Court court_open_file(const char *path)
{
    return court_start(level_from_file(&BREAKOUT, path), usual_start(1));
}

Ball *court_throw(Court court, float x, float y, float degrees)
{
    court.game->phase = PHASE_RALLY;
    court.game->ball_count = 1;
    court.game->balls[0] = (Ball){.position = {x, y}, .heading = vec_heading(degrees, 1)};
    return &court.game->balls[0];
}

void court_run(Court court, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play_tick(court.play);
        court_check(court.play);
    }
}

void court_rally(Court court, int ticks)
{
    for (int i = 0; i < ticks; i++)
        court_point(court, cell_of(court.game->balls[0].position.x));
}

void court_run_to_bounce(Court court)
{
    const Vec2 before = court.game->balls[0].heading;
    for (int i = 0; vec_length(vec_sub(court.game->balls[0].heading, before)) < 0.001f; i++) {
        require(i < 10 * TICKS_PER_SECOND, "no bounce in:\n%s", court_picture(court));
        court_run(court, 1);
    }
}

void court_press(Court court, Button button)
{
    keyboard_stroke(&court.play->keyboard, button, STROKE_TYPED);
    court_run(court, 1);
}

void court_point(Court court, int x)
{
    keyboard_point(&court.play->keyboard, x, PADDLE_ROW);
    court_run(court, 1);
}

void court_catch(Court court, Bonus bonus)
{
    const Vec2 on_the_paddle = {breakout_paddle_x(&court.game->paddle), PADDLE_ROW};
    breakout_bonus_drop(court.game, bonus, on_the_paddle);
    court_run(court, 1);
}

Brick *court_brick(Court court, int column, int row)
{
    return &court.game->wall.bricks[row * GRID_COLUMNS + column];
}

float court_speed(Court court)
{
    return breakout_speed_of(court.game, court.layout, &court.game->balls[0]);
}

const char *court_picture(Court court)
{
    return picture_of(court.play, FIELD_COLUMNS, FIELD_ROWS);
}

/* Against each brick's own box, and so apart from the tiles that the ball flies through. */
static void check_ball(const Breakout *game, const Layout *layout, const Ball *ball)
{
    const Circle circle = {ball->position, BALL_RADIUS};
    const Box bounds = circle_bounds(circle);
    const int row = cell_of(ball->position.y);

    require(bounds.min.x >= 0 && bounds.max.x <= FIELD_COLUMNS && bounds.min.y >= 0 &&
                bounds.max.y <= FIELD_ROWS,
            "a ball is out at %g, %g", (double)ball->position.x, (double)ball->position.y);
    if (!ball->riding) {
        assert_near(vec_length(ball->heading), 1, 1e-3);
        assert_true(fabsf(ball->heading.y) * CELL_ASPECT > sine_degrees(FLATTEST_DEGREES - 1));
    }
    for (int slot = max_int(0, row - 1) * GRID_COLUMNS;
         slot < min_int(GRID_ROWS, row + 2) * GRID_COLUMNS; slot++) {
        if (game->wall.bricks[slot].kind == BRICK_NONE)
            continue;
        const Place place = breakout_wall_place(&game->wall, layout, slot);
        const Box box =
            box_at((Vec2){(float)place.x, (float)place.y}, (Vec2){(float)place.width, 1});
        require(!circle_overlaps(circle, box) &&
                    !circle_overlaps(circle, box_moved(box, (Vec2){-FIELD_COLUMNS, 0})),
                "a ball is in the brick of slot %d", slot);
    }
}

void court_check(const Play *play)
{
    const Breakout *game = (const Breakout *)play->state;
    const Paddle *paddle = &game->paddle;

    assert_in_range(game->ball_count, 0, BALLS_MAX);
    assert_in_range(paddle->length, PADDLE_SHORTEST, PADDLE_LONGEST);
    assert_in_range(paddle->column, paddle->length / 2, FIELD_COLUMNS - 1 - paddle->length / 2);
    assert_in_range(game->carry.score, 0, SCORE_MAX);
    assert_in_range(game->carry.lives, game->phase == PHASE_MISSED ? 0 : 1, LIVES_MAX);
    for (int i = 0; i < game->ball_count; i++)
        check_ball(game, (const Layout *)play->level, &game->balls[i]);
}
