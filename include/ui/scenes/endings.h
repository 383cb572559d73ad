/* The cards that open when a level ends. */
#ifndef UI_SCENES_ENDINGS_H
#define UI_SCENES_ENDINGS_H

#include "ui/page.h"
#include "ui/scenes/play.h"

enum { ENDING_WIDTH = 54 };

typedef struct {
    Scene scene;
    PlayScene *play;
    int lock_ticks; /* until it takes keys */

    Report report; /* the level's figures, or on game over the whole run's */

    /* Of the level that has ended. The run may already be in the next. */
    Caption caption;
    bool timed;
    Medals medals;
} EndingCard;

extern const SceneType RESULTS_CARD, GAME_OVER_CARD, TRIAL_CARD;

/* After a gauntlet's level: the choice of upgrades, and before that for a winner whether to go on.
 */
void upgrade_card_open(const EndingCard *card);
void victory_card_open(const EndingCard *card);

void race_over_open(const EndingCard *card);

/* Ends the run, and opens its last card. */
void ending_finish_run(EndingCard card);

/* Begins the run's next level. False, with every scene but the title closed, if that fails. */
bool ending_advance(PlayScene *play, const Build *build);

/* The page with a campaign's closing words, over the game over card. */
void epilogue_open(const EndingCard *card);

/* These cards open by themselves, while the player may still be tapping. So they take no key and
 * show no menu until the taps have stopped for a moment. */
Deadline ending_deadline(const Scene *scene);
void ending_tick(Scene *scene);
bool ending_input(Scene *scene, const Event *event, Command command);
void ending_draw_menu(EndingCard *ending, const Canvas *screen, const Canvas *card);

/* Enters the run's score again, since the player may be back from typing a new name. */
void ending_enter(Scene *scene);

/* Whether the level that has ended set its record. */
bool ending_is_record(const EndingCard *ending);

/* The medal of this try, which practice does not win. */
Medal ending_medal(const EndingCard *ending);

/* The level under confetti, or faded after a loss, and a banner. Returns the room for the card. */
Canvas ending_draw_surroundings(const EndingCard *ending, Canvas *screen, bool won,
                                const char *banner, int card_height);

/* Draws as many of the report's rows, from `first` on, as fit one line. Returns the next row. */
int ending_draw_figures(Canvas *card, int y, const Report *report, int first);

#endif
