#include "store/arcade_limits.h"

#include "store/line_file.h"

static const ArcadeLimits DEFAULT_LIMITS = {
    .seats = 128, .remembered = 20000, .idle_seconds = 300, .fps = 30};

bool arcade_limits_load(ArcadeLimits *limits, const Path *arcade, Error *error)
{
    static const Field FIELDS[] = {
        {"seats", FIELD_INT, offsetof(ArcadeLimits, seats), 1, 10000, NULL},
        {"remembered", FIELD_INT, offsetof(ArcadeLimits, remembered), 0, 1000000, NULL},
        {"idle_seconds", FIELD_INT, offsetof(ArcadeLimits, idle_seconds), 1, 86400, NULL},
        {"fps", FIELD_INT, offsetof(ArcadeLimits, fps), 1, TICKS_PER_SECOND, NULL},
    };
    const Path path = path_join(arcade, "limits.txt");
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, error);

    *limits = DEFAULT_LIMITS;
    while (line_file_next(&lines))
        if (!reader_field(&lines.reader, &lines.line, FIELDS, COUNT_OF(FIELDS), limits))
            line_file_keep(&lines);
    if (opened)
        *error = lines.first_damage;
    line_file_close(&lines);
    return opened && error->line == 0;
}
