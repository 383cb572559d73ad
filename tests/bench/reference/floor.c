/* The least a curses game can do: sleep on the keyboard, move one sprite, refresh. */
#include <curses.h>

int main(void)
{
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    for (int x = 37, key = 0; key != 'q' && key != ERR; key = getch()) {
        x += (key == KEY_RIGHT) - (key == KEY_LEFT);
        mvaddstr(20, x - 1, " /-^-\\ ");
        refresh();
    }
    return endwin();
}
