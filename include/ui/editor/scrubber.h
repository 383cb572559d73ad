/* A level's preview, and the moment of it that is in view. */
#ifndef UI_EDITOR_SCRUBBER_H
#define UI_EDITOR_SCRUBBER_H

#include "edit/timeline.h"

typedef struct {
    Timeline timeline; /* empty while the level does not load */
    int tick;          /* outlasts the timeline, so that an edit is seen at the same moment */
    int subject;       /* which of the things in view $EDITOR would open at */
    bool is_playing, is_dragging;
    bool shows_field_alone;      /* for a screen that is too low for all */
    int bar_x, bar_y, bar_width; /* on the screen, as last drawn */
} Scrubber;

/* Stops at the ends. */
void scrubber_seek(Scrubber *scrubber, int tick);

#endif
