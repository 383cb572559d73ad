/* Full arcades: a usual one beside a peer's, an overloaded one, and one behind a real sshd. In the
 * first two each visitor is a process on a pty, with the variables that sshd would set. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/commands.h"
#include "bench/inputs.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "bench/usage.h"
#include "bench/visitors.h"
#include "games/shooter/shooter.h"
#include "ssh/server.h"
#include "store/runs.h"
#include "store/saved_run.h"
#include "store/visitors.h"

enum { USUAL_PLAYERS = 100, SSH_PLAYERS = 200, MOST_WATCHED = 60, REMEMBERED = 10000 };
enum { BEGIN_MS = 5000, SETTLE_MS = 2000, PLAY_MS = 10000, LEAVE_MS = 3000 };

#define TERM_VARIABLE "TERM=xterm-256color"

static const ArcadeLimits ROOM_FOR_ALL = {.remembered = 2 * REMEMBERED};

typedef struct {
    const char *program;
    Path folder;
    Timings timings;

    /* For each visitor and second. Frames are counted in the first game alone. */
    double cpu_ms, kilobytes, frames, fewest_frames;
    double megabytes;
} Arcade;

typedef struct {
    char text[sizeof(Path) + 32];
} Text;

static Text variable(const char *name, const char *value)
{
    Text assignment;
    snprintf(assignment.text, sizeof assignment.text, "%s=%s", name, value);
    return assignment;
}

static Text auth_info_of(int number)
{
    Text info;
    snprintf(info.text, sizeof info.text, "publickey ssh-ed25519 key-of-visitor-%d\n", number);
    return info;
}

static Home home_of(const Path *folder, int number)
{
    return visitors_home(folder, &ROOM_FOR_ALL, span_of(auth_info_of(number).text));
}

static void write_file(const Path *path, const char *text)
{
    FILE *file = fopen(path->text, "w");
    terminal_insist(file && fputs(text, file) >= 0 && fclose(file) == 0, path->text);
}

/* A visitor's files are read only while that visitor plays, so past ones' folders can be empty. */
static Arcade *arcade_new(const char *program, Path folder, int past_visitors)
{
    const Path limits = path_join(&folder, "limits.txt");
    Arcade *arcade = calloc(1, sizeof *arcade);
    Error error;

    terminal_insist(arcade, "calloc");
    arcade->program = program;
    arcade->folder = folder;
    expect_no_error(folder_make(&folder, &error), &error);
    write_file(&limits, "seats = 2000\n");
    for (int i = 0; i < past_visitors; i++) {
        const Path past = path_join(&folder, "visitors/%016x", (unsigned)i);
        expect_no_error(folder_make(&past, &error), &error);
    }
    return arcade;
}

static const Game *game_in_turn(const Bench *bench, int turn)
{
    int count = 1;

    while (bench->games[count])
        count++;
    return bench->games[turn % count];
}

static void admit(Visitors *visitors, Arcade *arcade, const Bench *bench, int turn)
{
    const Game *game = game_in_turn(bench, turn);
    const Path auth_file = path_join(&bench->scratch, "auth");
    const Text auth = variable("SSH_USER_AUTH", auth_file.text);
    const Text wish = variable("SSH_ORIGINAL_COMMAND", game->name);
    const Text home = variable("HOME", bench->scratch.text);

    write_file(&auth_file, auth_info_of(visitors->count).text);
    visitors_admit(visitors, game, &arcade->timings,
                   (const char *[]){arcade->program, "--arcade", arcade->folder.text, NULL},
                   (const char *[]){TERM_VARIABLE, auth.text, wish.text, home.text, NULL});
}

static bool is_in(const Visitor *visitor, const Arcade *arcade)
{
    return visitor->timings == &arcade->timings;
}

static double mean_of(const Visitors *visitors, const Arcade *arcade, double (*measure)(pid_t pid))
{
    double sum = 0;
    int count = 0;

    for (int i = 0; i < visitors->count; i++) {
        if (is_in(&visitors->all[i], arcade)) {
            sum += measure(visitors->all[i].pid);
            count++;
        }
    }
    return sum / count;
}

static void count_output(const Visitors *visitors, Arcade *arcade)
{
    Samples frames = {.count = 0};
    double bytes = 0;
    int count = 0;

    for (const Visitor *visitor = visitors->all; visitor < visitors->all + visitors->count;
         visitor++) {
        if (!is_in(visitor, arcade))
            continue;
        bytes += (double)visitor->bytes;
        count++;
        if (visitor->subject.game == visitors->all[0].subject.game)
            samples_add(&frames, visitor->frames * 1000.0 / PLAY_MS);
    }
    arcade->kilobytes = bytes / count / PLAY_MS;
    arcade->frames = samples_median(&frames);
    arcade->fewest_frames = samples_percentile(&frames, 1);
}

static void begin_and_settle(Visitors *visitors)
{
    visitors_begin(visitors, BEGIN_MS);
    visitors_play(visitors, SETTLE_MS);
}

static void measure_play(Visitors *visitors, Arcade *const arcades[], int count)
{
    begin_and_settle(visitors);
    for (int i = 0; i < count; i++)
        arcades[i]->cpu_ms = mean_of(visitors, arcades[i], usage_cpu_ms);
    visitors_play(visitors, PLAY_MS);
    for (int i = 0; i < count; i++) {
        Arcade *arcade = arcades[i];
        arcade->cpu_ms =
            (mean_of(visitors, arcade, usage_cpu_ms) - arcade->cpu_ms) * 1000 / PLAY_MS;
        count_output(visitors, arcade);
    }
    for (int i = 0; i < count; i++)
        arcades[i]->megabytes = mean_of(visitors, arcades[i], usage_share_megabytes);
    visitors_leave(visitors, LEAVE_MS);
}

/* A visitor's run tells how many ticks were played. */
static double percent_behind(const Visitor *visitor, const Home *home)
{
    const Game *const games[] = {visitor->subject.game, NULL};
    const Path folder = runs_folder(home);
    Listing files = folder_list(folder.text);
    Replay replay = {0};
    Error error;

    error_in(&error, folder.text, "no run");
    expect_no_error(files.count > 0 &&
                        runs_read(&replay, games,
                                  path_join(&folder, "%s", listing_name(&files, 0)).text, &error),
                    &error);
    const double played_ms = replay.ticks * 1000.0 / TICKS_PER_SECOND;
    replay_free(&replay);
    listing_free(&files);
    return 100 * (1 - played_ms / (visitor->ended_ms - visitor->began_ms));
}

static void print_speed(const Visitors *visitors, const Arcade *arcade)
{
    Samples behind = {.count = 0};

    for (int i = 0; i < visitors->count; i++) {
        if (is_in(&visitors->all[i], arcade)) {
            const Home home = home_of(&arcade->folder, i);
            samples_add(&behind, percent_behind(&visitors->all[i], &home));
        }
    }
    table_row("games behind the clock, 99th percentile, %", samples_percentile(&behind, 99), 1);
    table_row("the slowest game behind the clock, %", samples_percentile(&behind, 100), 1);
}

/* Plays a ranked run of one level, for ten minutes at most. Returns the time that ending it took.
 */
static double play_ranked(const Path *folder, int visitor, const Game *game, Carry carry)
{
    const Home home = home_of(folder, visitor);
    const RunOrigin origin = {.start = {.number = 1, .carry = carry}, .ranked = true};
    Random random = random_seeded(1, 0);
    LevelSet set;
    Player player;
    SavedRun run = {0};
    Error error;

    set_open_built_in(&set, game, SET_DEFAULT);
    player_load(&player, &home);
    expect_no_error(saved_run_begin(&run, &player, &set, &origin, &error), &error);
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND && run_state(&run.run) == RUN_PLAYING;
         tick++) {
        press_keys(&run.run.play->keyboard, &random);
        saved_run_tick(&run);
    }

    const double began = terminal_now_ms();
    saved_run_end(&run);
    const double ms = terminal_now_ms() - began;
    saved_run_free(&run);
    set_close(&set);
    return ms;
}

/* Each visitor's process plays the run of its board's leader too, for the pace. */
static void add_leaders(const Bench *bench, const Path *folder)
{
    for (GameList game = bench->games; *game; game++)
        play_ranked(folder, VISITORS_MAX, *game, (Carry){.score = 1, .lives = LIVES_MAX});
}

static double end_of_game_ms(const Path *folder)
{
    Samples samples = {.count = 0};

    for (int i = 0; i < USUAL_PLAYERS; i++)
        samples_add(&samples, play_ranked(folder, i, &SHOOTER, (Carry){.score = i, .lives = 1}));
    return samples_median(&samples);
}

static void print_cost(const char *name, Arcade *arcade, const Arcade *peer)
{
    table_text(name);
    table_figure(arcade->cpu_ms, peer ? peer->cpu_ms : NO_TARGET);
    table_figure(arcade->megabytes, NO_TARGET);
    table_figure(arcade->kilobytes, NO_TARGET);
    table_figure(arcade->frames, NO_TARGET);
    table_figure(samples_median(&arcade->timings.key_ms), NO_TARGET);
    table_figure(samples_median(&arcade->timings.first_frame_ms), NO_TARGET);
    table_end_row();
}

static void print_keys(Arcade *arcade, double most_ms)
{
    table_row("key to screen, median, ms", samples_median(&arcade->timings.key_ms), NO_TARGET);
    table_row("key to screen, 99th percentile, ms", samples_percentile(&arcade->timings.key_ms, 99),
              most_ms);
}

static void print_frames(const Arcade *arcade, double least)
{
    table_row("frames/s, median", arcade->frames, NO_TARGET);
    table_row_at_least("frames/s, 1st percentile", arcade->fewest_frames, least);
}

void bench_arcade(const Bench *bench)
{
    const char *peer_program = getenv("PEER");
    Arcade *own = arcade_new(getenv("CELLCADE"), path_join(&bench->scratch, "own"), REMEMBERED);
    Arcade *peer = peer_program
                       ? arcade_new(peer_program, path_join(&bench->scratch, "peer"), REMEMBERED)
                       : NULL;
    Arcade *const arcades[] = {own, peer};
    const int count = peer ? 2 : 1;
    Visitors *visitors = visitors_new(count * MOST_WATCHED);

    add_leaders(bench, &own->folder);
    for (int i = 0; i < count * USUAL_PLAYERS; i++)
        admit(visitors, arcades[i % count], bench, i / count);
    measure_play(visitors, arcades, count);

    table_begin("An arcade's visitor", "program | CPU, ms/s | memory, MB | output, KB/s | frames/s "
                                       "| key to screen, ms | first frame, ms");
    print_cost("cellcade", own, peer);
    if (peer)
        print_cost("peer", peer, NULL);

    table_begin("An arcade with 100 players and 10,000 remembered", "measure | figure | target");
    print_keys(own, 20);
    print_speed(visitors, own);
    table_row("the end of a game, ms", end_of_game_ms(&own->folder), 50);
    table_row("`scores`, ms",
              command_ms("--arcade", own->folder.text, "SSH_ORIGINAL_COMMAND=scores"), 50);
    visitors_free(visitors);
    free(own);
    free(peer);
}

void bench_overload(const Bench *bench)
{
    const char *wanted = getenv("PLAYERS");
    const int players =
        wanted ? clamp_int((int)strtol(wanted, NULL, 10), 1, VISITORS_MAX) : VISITORS_MAX;
    char title[64];
    Arcade *arcade = arcade_new(getenv("CELLCADE"), path_join(&bench->scratch, "overloaded"), 0);
    Visitors *visitors = visitors_new(MOST_WATCHED);

    add_leaders(bench, &arcade->folder);
    for (int i = 0; i < players; i++)
        admit(visitors, arcade, bench, i);
    measure_play(visitors, &arcade, 1);

    snprintf(title, sizeof title, "An overloaded arcade, with %d players", players);
    table_begin(title, "measure | figure | target");
    print_speed(visitors, arcade);
    print_frames(arcade, 10);
    print_keys(arcade, 100);
    table_row("CPU for each, ms/s", arcade->cpu_ms, NO_TARGET);
    table_row("output for each, KB/s", arcade->kilobytes, NO_TARGET);
    visitors_free(visitors);
    free(arcade);
}

static void make_keys(const Server *server)
{
    char line[128];

    snprintf(line, sizeof line,
             "for i in $(seq %d); do ssh-keygen -q -t ed25519 -N '' -f ~/key-$i || exit; done",
             SSH_PLAYERS);
    Terminal *terminal = server_run(server, line);
    expect_that(terminal, terminal_wait_for_exit(terminal) == 0, "no keys");
    terminal_close(terminal);
}

/* The default key exchange would make the logins take ten times as long. */
static void admit_through_ssh(Visitors *visitors, Arcade *arcade, const Server *server,
                              const Game *game)
{
    const Path folder = path_of(server->folder);
    const Path ssh = path_join(&folder, "bin/ssh");
    const Path key = path_join(&folder, "key-%d", visitors->count + 1);
    const Text home = variable("HOME", folder.text);

    visitors_admit(visitors, game, &arcade->timings,
                   (const char *[]){ssh.text, "-t", "-i", key.text, "-o",
                                    "KexAlgorithms=curve25519-sha256", "visitor", game->name, NULL},
                   (const char *[]){TERM_VARIABLE, home.text, NULL});
    /* sshd would block if nobody read its log. */
    terminal_pump(server->sshd, 0);
}

void bench_sshd(const Bench *bench)
{
    Server server = server_start("arcade", (Network){0});
    const pid_t sshd = terminal_pid(server.sshd);
    const Path folder = path_of(server.folder);
    Arcade *arcade = arcade_new(NULL, path_join(&folder, "arcade"), 0);
    Visitors *visitors = visitors_new(MOST_WATCHED);

    make_keys(&server);
    for (int i = 0; i < SSH_PLAYERS; i++)
        admit_through_ssh(visitors, arcade, &server, game_in_turn(bench, i));
    begin_and_settle(visitors);
    arcade->cpu_ms = usage_of_descendants(sshd, usage_cpu_ms);
    visitors_play(visitors, PLAY_MS);
    arcade->cpu_ms = (usage_of_descendants(sshd, usage_cpu_ms) - arcade->cpu_ms) * 1000 / PLAY_MS;
    arcade->megabytes = usage_of_descendants(sshd, usage_share_megabytes);
    count_output(visitors, arcade);
    visitors_leave(visitors, LEAVE_MS);

    table_begin("An arcade with 200 players behind sshd", "measure | figure | target");
    print_frames(arcade, 25);
    print_keys(arcade, 50);
    table_row("CPU for each, with their sshd, ms/s", arcade->cpu_ms / SSH_PLAYERS, NO_TARGET);
    table_row("memory for each, with their sshd, MB", arcade->megabytes / SSH_PLAYERS, NO_TARGET);
    table_row("from `ssh` to the first frame, ms", samples_median(&arcade->timings.first_frame_ms),
              NO_TARGET);
    server_stop(&server, false);
    visitors_free(visitors);
    free(arcade);
}
