#include "store/arcade_limits.h"

#include "store/line_file.h"

static const ArcadeLimits DEFAULT_LIMITS = {.seats = 128,
                                            .remembered = 20000,
                                            .idle_seconds = 300,
                                            .fps = 30,
                                            .visitor_megabytes = 20,
                                            .total_megabytes = 4000};

ArcadeLimits arcade_limits_load(const Path *arcade, const Problems *problems)
{
    static const Field FIELDS[] = {
        {"seats", FIELD_INT, offsetof(ArcadeLimits, seats), 1, ARCADE_MAX_SEATS, NULL},
        {"remembered", FIELD_INT, offsetof(ArcadeLimits, remembered), 0, 1000000, NULL},
        {"idle_seconds", FIELD_INT, offsetof(ArcadeLimits, idle_seconds), 1, 86400, NULL},
        {"fps", FIELD_INT, offsetof(ArcadeLimits, fps), 1, TICKS_PER_SECOND, NULL},
        {"visitor_megabytes", FIELD_INT, offsetof(ArcadeLimits, visitor_megabytes), 0, 1000, NULL},
        {"total_megabytes", FIELD_INT, offsetof(ArcadeLimits, total_megabytes), 0, 10000000, NULL},
        {"address", FIELD_ASCII, offsetof(ArcadeLimits, address), .max = ARCADE_ADDRESS_SIZE},
    };
    const Path path = path_join(arcade, ARCADE_LIMITS_FILE);
    ArcadeLimits limits = DEFAULT_LIMITS;
    LineFile lines;
    Error error;

    if (!line_file_open(&lines, &path, &error))
        problems_report(problems, &error);
    lines.problems = problems;
    while (line_file_next(&lines))
        if (!reader_field(&lines.reader, &lines.line, FIELDS, COUNT_OF(FIELDS), &limits))
            line_file_keep(&lines);
    line_file_close(&lines);
    return limits;
}
