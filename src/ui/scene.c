#include "ui/scene.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/company.h"

/* The screen names the keys for pause, help, quit and reload, so no other row may claim one. */
static bool needs_new_hotkey(const MenuItem *item, const Bindings *bindings)
{
    const Command command = bindings_command(bindings, item->hotkey);

    if (item->is_command)
        return item->hotkey == KEYCODE_NONE;
    return command >= COMMAND_PAUSE && command != COMMAND_NONE;
}

/* The first letter or digit in `text` that means nothing yet, or KEYCODE_NONE. */
static int free_key_in(const char *text, const Menu *menu, const Bindings *bindings)
{
    for (; *text; text++) {
        const int key = tolower((unsigned char)*text);
        if (isalnum(key) && bindings_command(bindings, key) == COMMAND_NONE &&
            !menu_find_hotkey(menu, key))
            return key;
    }
    return KEYCODE_NONE;
}

/* A row that rebinding has left without its key takes a free one, from its label if it can. */
static void replace_lost_hotkeys(Menu *menu, const Bindings *bindings)
{
    for (int i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        if (!needs_new_hotkey(item, bindings))
            continue;
        const int letter = free_key_in(item->label, menu, bindings);
        item->hotkey = letter != KEYCODE_NONE ? letter : free_key_in("123456789", menu, bindings);
        item->is_command = false;
    }
}

void scene_refill_menu(Scene *scene)
{
    scene->menu.count = 0;
    if (scene->type->fill_menu)
        scene->type->fill_menu(scene, &scene->menu);
    replace_lost_hotkeys(&scene->menu, &scene->ui->player->settings.bindings);
    menu_move(&scene->menu, 0);
}

void scene_enter(Scene *scene)
{
    scene->ui->redraw = true;
    scene->ui->held.is_old = true;
    scene->ticks = 0;
    scene->refresh_at = 0;
    scene->menu.first_shown = scene->menu.height = 0;
    if (!scene->type->keeps_cursor)
        scene->menu.cursor = 0;
    if (scene->type->enter)
        scene->type->enter(scene);
    /* Entering may have failed and led to another scene. */
    if (scene->ui->top == scene)
        scene_refill_menu(scene);
}

void *scene_push(Ui *ui, const SceneType *type, const void *state)
{
    Scene *scene = malloc(type->size);

    if (!scene) {
        snprintf(ui->exit_message, sizeof ui->exit_message, "Out of memory.");
        ui->quit = true;
        return NULL;
    }
    memcpy(scene, state, type->size);
    *scene = (Scene){.type = type, .ui = ui, .below = ui->top};
    ui->top = scene;
    scene_enter(scene);
    return scene;
}

static void close_down_to(Ui *ui, const Scene *kept)
{
    while (ui->top != kept) {
        Scene *scene = ui->top;
        ui->top = scene->below;
        if (scene->type->close)
            scene->type->close(scene);
        scene->below = ui->closed;
        ui->closed = scene;
    }
}

void scene_remove(Scene *scene)
{
    close_down_to(scene->ui, scene->below);
}

void scene_pop(Scene *scene)
{
    scene_remove(scene);
    scene_enter(scene->ui->top);
}

void scene_pop_to_title(Scene *scene)
{
    while (scene->below->below)
        scene = scene->below;
    scene_pop(scene);
}

Deadline ui_deadline(const Ui *ui)
{
    const SceneType *type = ui->top->type;

    if (type->deadline)
        return type->deadline(ui->top);
    return (Deadline){.kind = type->tick ? WAKE_NEXT_FRAME : WAKE_ON_INPUT};
}

InputNeeds ui_needs(const Ui *ui)
{
    return ui->top->type->needs ? ui->top->type->needs(ui->top) : (InputNeeds){0};
}

void ui_tick(Ui *ui)
{
    player_age_notice(ui->player);
    ui->top->ticks++;
    ui->top->type->tick(ui->top);
    /* The last tick of a scene that goes still must be seen. */
    ui->redraw |= ui_deadline(ui).kind == WAKE_ON_INPUT;
}

void ui_refresh(Ui *ui, Time now)
{
    Scene *scene = ui->top;

    ui->now = now;
    ui->quit |= !player_is_welcome(ui->player, now);
    if (now < scene->refresh_at)
        return;

    const Time wait = scene->type->refresh ? scene->type->refresh(scene) : NEVER;
    scene->refresh_at = wait == NEVER ? NEVER : now + wait;
    company_publish(ui);
}

Time ui_refresh_due_at(const Ui *ui)
{
    return ui_deadline(ui).kind == WAKE_ON_INPUT ? ui->top->refresh_at : NEVER;
}

void ui_interrupt(Ui *ui)
{
    if (ui->top->type->interrupt) {
        ui->top->type->interrupt(ui->top);
        ui->redraw = true;
    }
}

void ui_free_closed(Ui *ui)
{
    while (ui->closed) {
        Scene *scene = ui->closed;
        ui->closed = scene->below;
        menu_free(&scene->menu);
        free(scene);
    }
}

void ui_close(Ui *ui)
{
    close_down_to(ui, NULL);
    ui_free_closed(ui);
}
