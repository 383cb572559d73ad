/* Play through a real ssh and sshd, across a relay that charges for each packet. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "bench/probes.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "ssh/server.h"

enum { RUN_MS = 30000, REST_MS = 950, ROUND_TRIP_MS = 100, FRAME_GAP_MS = 5 };

/* Those of --connect that affect speed. */
#define CONNECT_OPTIONS "-C -o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no"
#define STATUS_QUERY "\033[5n"

typedef struct {
    const char *name;
    int bits_per_second;
    bool uses_connect;
    double most_key_ms, least_frames, most_queries;
} Route;

static const Route ROUTES[] = {
    {"10 Mbit/s, ssh", 10000000, false, 120, 0, 5},
    {"56 kbit/s, ssh", 56000, false, 175, 12, NO_TARGET},
    {"56 kbit/s, --connect", 56000, true, 140, 12, NO_TARGET},
};

/* The one that is being measured. */
static const Route *route;

typedef struct {
    Samples latencies;
    int frames, queries;
    double rest_ms, play_ms;
} Tally;

/* Frames are counted between presses, so that a key's own small update is not taken for one. */
static void rest(Terminal *terminal, double ms, Tally *tally)
{
    const double end = terminal_now_ms() + ms;
    double last_frame = terminal_now_ms();

    while (terminal_now_ms() < end) {
        const size_t size = terminal_output_size(terminal);
        terminal_step(&terminal, 1, end - terminal_now_ms());
        if (terminal_output_size(terminal) > size + strlen(STATUS_QUERY)) {
            tally->frames += terminal_now_ms() - last_frame > FRAME_GAP_MS;
            last_frame = terminal_now_ms();
        }
    }
    tally->rest_ms += ms;
}

static int queries_since(const Terminal *terminal, size_t from)
{
    int count = 0;
    for (const char *at = terminal_output(terminal) + from; (at = strstr(at, STATUS_QUERY)); at++)
        count++;
    return count;
}

/* Until the time `end`, or the end of the game. */
static void play(Terminal *terminal, const Subject *subject, double end, Tally *tally)
{
    Random random = random_seeded(1, 0);
    const size_t size = terminal_output_size(terminal);
    const double began = terminal_now_ms();

    for (int direction = RIGHT; terminal_now_ms() < end; direction = -direction) {
        rest(terminal, REST_MS + random_int(&random, 0, 100), tally);
        if (!wait_for_player(terminal, subject))
            break;
        const double latency = time_key(terminal, subject, direction);
        if (!isnan(latency))
            samples_add(&tally->latencies, latency);
        if (subject->launches)
            terminal_send(terminal, " ");
    }
    tally->queries += queries_since(terminal, size);
    tally->play_ms += terminal_now_ms() - began;
}

static Terminal *connect_to(const Server *server, const Subject *subject)
{
    char line[PATH_MAX];

    if (!subject->game)
        snprintf(line, sizeof line, "exec ssh -t %s relayed \"$(command -v floor)\"",
                 route->uses_connect ? CONNECT_OPTIONS : "");
    else
        snprintf(line, sizeof line, "exec %s %s",
                 route->uses_connect ? "cellcade --connect relayed" : "ssh -t relayed cellcade",
                 subject->game->name);
    Terminal *terminal = server_run(server, line);
    subject_begin(terminal, subject, true);
    return terminal;
}

static void probe_route(const Subject *subject, Figures *figures)
{
    static Tally tally;

    while (tally.play_ms < RUN_MS) {
        Server server = server_start("plain", (Network){route->bits_per_second, ROUND_TRIP_MS});
        Terminal *terminal = connect_to(&server, subject);
        play(terminal, subject, terminal_now_ms() + RUN_MS - tally.play_ms, &tally);
        terminal_close(terminal);
        server_stop(&server, false);
    }
    figures->key_ms = samples_median(&tally.latencies);
    figures->slow_key_ms = samples_percentile(&tally.latencies, 90);
    figures->frames = tally.frames * 1000 / tally.rest_ms;
    figures->queries = tally.queries * 1000 / tally.play_ms;
}

static void print_figures(const Subject *subject, const Figures *figures)
{
    /* Little moves around a hero who stays at the start, so few frames have anything to send. */
    const double least_frames = subject->scrolls ? 0 : route->least_frames;

    table_text(route->name);
    table_text(subject->name);
    table_figure(figures->key_ms, subject->game ? route->most_key_ms : NO_TARGET);
    table_figure(figures->slow_key_ms, NO_TARGET);
    table_figure_at_least(subject->game ? figures->frames : NAN, least_frames);
    table_figure(subject->game ? figures->queries : NAN, route->most_queries);
    table_end_row();
}

static void print_versions(void)
{
    Server server = server_start("plain", (Network){0});
    Terminal *terminal = server_run(&server, "ssh -v first true 2>&1 | tr -d '\\r' | sed -n -e "
                                             "'s/.*Local version string SSH-2.0-/Client: /p' -e "
                                             "'s/.*remote software version /Server: /p' | xargs");

    expect_that(terminal, terminal_wait_for_exit(terminal) == 0, "no ssh");
    printf("\n%.*s\n", (int)strcspn(terminal_output(terminal), "\r"), terminal_output(terminal));
    terminal_close(terminal);
    server_stop(&server, false);
}

void bench_ssh(const Bench *bench)
{
    Subjects subjects = subjects_new();
    Figures figures[SUBJECTS_MAX] = {0};

    subjects.count = ROLE_FLOOR + 1;
    for (GameList game = bench->games; *game; game++)
        subjects_add(&subjects, *game, SET_DEFAULT);
    table_begin("Through OpenSSH, at a 100 ms round trip",
                "link | program | key to screen, ms | 90th percentile | frames/s | queries/s");
    for (route = ROUTES; route < ROUTES + COUNT_OF(ROUTES); route++) {
        probe_side_by_side(probe_route, &subjects, figures);
        for (int i = 0; i < subjects.count; i++)
            print_figures(&subjects.all[i], &figures[i]);
    }
    print_versions();
}
