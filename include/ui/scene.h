/* The user interface is a stack of scenes. The top one gets the input and the ticks, and draws.
 *
 * A scene's state is a struct that begins with a Scene. scenes.h lists the scenes. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "input/event.h"
#include "input/hint.h"
#include "input/needs.h"
#include "store/player.h"
#include "ui/held_key.h"
#include "ui/menu.h"

typedef struct Scene Scene;

enum { SHARE_LINES = 3, SHARE_COLUMNS = 78 };

/* What the scenes share with each other and with the main loop. */
typedef struct {
    Player *player;
    GameList games;
    int64_t seed; /* from --seed, or negative */
    Scene *top;
    Scene *closed; /* freed only once their callbacks have returned */

    HeldKey held;
    KeySetup keys; /* as of the last frame; `screen` points to it */

    /* Set by the loop. */
    Canvas screen;   /* as last drawn */
    Time now;        /* of the last refresh */
    bool is_cut_off; /* it ends by a dropped line, a signal or idleness, not by a key */
    bool slow_link;
    bool link_answers,
        has_multiplexer; /* a dropped line is noticed with the first and without the second */

    /* Requests to the loop. */
    bool redraw, ring_bell, quit;
    bool hurry;                        /* like `redraw`, but the scene may update the last frame */
    bool is_engaged;                   /* the visitor is not idle, although no key has come */
    char exit_message[TEXT_SIZE(160)]; /* printed in the shell afterwards */
    char share[SHARE_LINES][SHARE_COLUMNS + 1]; /* a daily's result, printed after that */
    struct {
        Path file;
        int line; /* 0 unless $EDITOR should open the file */
    } text_editor;
} Ui;

/* When a scene next needs the loop. With any but the first it ticks 60 times a second. */
typedef enum {
    WAKE_ON_INPUT,
    WAKE_NEXT_FRAME,
    WAKE_AT,  /* something should be seen `half_ticks` after the next tick's time */
    WAKE_NOW, /* the next tick answers a key, and should run early */
} WakeKind;

typedef struct {
    WakeKind kind;
    int half_ticks;
} Deadline;

/* Which keys a scene gets, and what they mean. */
typedef enum {
    KEYS_OF_LISTS, /* the arrows, Space, Enter and Esc do what the pages say, however they are bound
                    */
    KEYS_OF_PLAY,  /* only the bindings count */
    KEYS_AS_TYPED, /* also those that are otherwise ignored, such as Caps Lock or Ctrl with a letter
                    */
} KeyUse;

/* Only `size` and `draw` are required. */
typedef struct {
    size_t size;       /* of its state */
    bool is_pause;     /* a window too small to show the scene says PAUSED */
    bool keeps_cursor; /* when it comes to the top again */
    KeyUse keys;

    /* It has come to the top, newly or again. */
    void (*enter)(Scene *scene);

    /* Releases what it owns. */
    void (*close)(Scene *scene);

    /* Called on entry and after each choice. */
    void (*fill_menu)(Scene *scene, Menu *menu);

    /* `step` is -1 or 1 for Left or Right on a dial, and 1 for Space, Enter or a click. Without it,
     * choosing goes back. */
    void (*choose)(Scene *scene, int id, int step);

    /* Sees a key or the mouse before the menu does. Returns true to keep it from the menu. */
    bool (*input)(Scene *scene, const Event *event, Command command);

    /* Whether holding this key acts again and again. Without it, those that move in a menu do. */
    bool (*repeats)(const Event *event, Command command);

    /* Without it a scene gets typed keys, clicks and the wheel, and a dropped line leaves a
     * terminal that can type. */
    InputNeeds (*needs)(const Scene *scene);

    /* Esc was pressed. */
    void (*back)(Scene *scene);

    /* The player can no longer see or steer. */
    void (*interrupt)(Scene *scene);

    /* Without it, a scene that has `tick` wakes for every frame and any other only on input. */
    Deadline (*deadline)(const Scene *scene);
    void (*tick)(Scene *scene);

    /* Looks at what other processes have done, and sets `redraw` if that shows. It is first called
     * after the scene's first frame. Returns the time until the next call, or NEVER. A scene that
     * ticks is not woken for it. */
    Time (*refresh)(Scene *scene);

    /* What an arcade's other visitors are told. The highest scene that has it is asked, after each
     * refresh. */
    void (*describe)(const Scene *scene, Presence *presence);

    void (*draw)(Scene *scene, Canvas *screen);

    /* A cheaper way to the next frame: draws only what moves, over the last one. It is tried when
     * nothing has set `redraw`, and returns false if a whole frame is needed. */
    bool (*update)(Scene *scene);
} SceneType;

struct Scene {
    const SceneType *type;
    Ui *ui;
    Scene *below;
    Menu menu;
    int ticks; /* since it came to the top */
    Time refresh_at;
};

/* Puts a copy of `state` on top, and enters it. The copy owns what the state holds. Returns the
 * copy, or NULL and quits if memory runs out. */
void *scene_push(Ui *ui, const SceneType *type, const void *state);

/* Closes the scene and all above it. The scene below is not entered: push another next. */
void scene_remove(Scene *scene);

/* Closes the scene and all above it, and enters the one below. Fits SceneType.back. */
void scene_pop(Scene *scene);

/* Closes every scene but the bottom one, the title. Fits SceneType.back. */
void scene_pop_to_title(Scene *scene);

/* Enters the top scene again, as if it had just been uncovered. */
void scene_enter(Scene *scene);

/* Fills the menu again, and keeps the cursor where it is. */
void scene_refill_menu(Scene *scene);

/* The loop's side. */
Deadline ui_deadline(const Ui *ui);
InputNeeds ui_needs(const Ui *ui);
void ui_tick(Ui *ui);
void ui_refresh(Ui *ui, Time now);
Time ui_refresh_due_at(const Ui *ui);
void ui_interrupt(Ui *ui);
void ui_free_closed(Ui *ui);
void ui_close(Ui *ui);

#endif
