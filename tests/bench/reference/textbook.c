/* The textbook curses loop on a busy shooter scene: erase, draw, refresh, sleep, 60 times a
 * second. */
#include <curses.h>
#include <math.h>
#include <stdlib.h>

enum { WIDTH = 60, HEIGHT = 23, STARS = 24 };

static void put(double x, double y, const char *text, int colour)
{
    attrset(COLOR_PAIR(colour));
    mvaddstr((int)y, (int)x, text);
}

static void draw_backdrop(double t)
{
    srand(1);
    for (int i = 0; i < STARS; i++) {
        const int y = rand() % HEIGHT;
        const int x = 1 + rand() % (WIDTH - 2);
        put(x, fmod(y + t * (1 + i % 2), HEIGHT), ".", 0);
    }
    for (int y = 0; y < HEIGHT; y++) {
        put(0, y, "|", COLOR_BLUE);
        put(WIDTH, y, "|", COLOR_BLUE);
    }
}

static void draw_enemies(double t)
{
    for (int i = 0; i < 6; i++) {
        const double x = 5 + i * 9 + 4 * sin(t * 2 + i);
        const double y = fmod(t * 3 + i * 3, HEIGHT);
        put(x, y, "\\-V-/", COLOR_RED);
        put(x + 1, y + 1, "\\_/", COLOR_RED);
    }
    for (int i = 0; i < 12; i++)
        put(3 + i * 4 + fmod(t * (i % 3 - 1) * 4 + 4000, 8), fmod(t * 8 + i * 5, HEIGHT), "*",
            COLOR_MAGENTA);
}

static void draw_player(double t, int x)
{
    for (int i = 0; i < 4; i++)
        put(x + 2, 20 - 20 * fmod(t * 1.5 + i / 4.0, 1), "|", COLOR_YELLOW);
    put(x + 2, 20, "^", COLOR_CYAN);
    put(x, 21, "<=H=>", COLOR_CYAN);
    attrset(A_NORMAL);
    mvprintw(2, 63, "SCORE %06d", (int)t * 150);
}

int main(void)
{
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    start_color();
    use_default_colors();
    for (short i = 1; i < 8; i++)
        init_pair(i, i, -1);
    for (int frame = 0, x = 28, key; (key = getch()) != 'q'; frame++) {
        const double t = frame / 60.0;
        x += (key == KEY_RIGHT && x < WIDTH - 5) - (key == KEY_LEFT && x > 1);
        erase();
        draw_backdrop(t);
        draw_enemies(t);
        draw_player(t, x);
        refresh();
        napms(16);
    }
    return endwin();
}
