#include "store/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/arcade_limits.h"

typedef struct {
    Presence presence;
    char knock; /* the one byte that others write */
} Record;

/* Writers to one file wait for each other. On a busy host, thousands of them would wait for
 * seconds. */
enum { SEATS_IN_A_FILE = 64 };

static Path records_path(const Path *arcade, int seat)
{
    return path_join(arcade, ".seats-%d", seat / SEATS_IN_A_FILE);
}

static off_t offset_of(int seat)
{
    return (off_t)sizeof(Record) * (seat % SEATS_IN_A_FILE);
}

/* From this seat's record on. Returns the length, or -1 if there is no such file. */
static ssize_t read_records(const Path *arcade, int seat, void *records, size_t size)
{
    const int descriptor = open(records_path(arcade, seat).text, O_RDONLY | O_NONBLOCK);

    if (descriptor < 0)
        return -1;

    const ssize_t length = pread(descriptor, records, size, offset_of(seat));
    close(descriptor);
    return length;
}

/* A record may be read while it is written, so nothing in it is taken on trust. */
static bool is_present(Presence *presence, int seat)
{
    Match *match = &presence->match;

    if (presence->occupant.seat != seat || presence->occupant.pid <= 0 ||
        kill(presence->occupant.pid, 0) != 0)
        return false;
    presence->name[sizeof presence->name - 1] = '\0';
    presence->caption[sizeof presence->caption - 1] = '\0';
    presence->activity = clamp_int(presence->activity, 0, ACTIVITY_COUNT - 1);
    match->game[sizeof match->game - 1] = '\0';
    match->count = clamp_int(match->count, 0, MATCH_PLACES);
    return true;
}

/* Reads the records in order, a file at a time, so that it takes no memory however many there are.
 */
typedef struct {
    const Path *arcade;
    int seat; /* of the next record */
    Record records[SEATS_IN_A_FILE];
} SeatScan;

/* NULL after the last. */
static Presence *scan_next(SeatScan *scan)
{
    if (scan->seat % SEATS_IN_A_FILE == 0) {
        memset(scan->records, 0, sizeof scan->records);
        if (scan->seat >= ARCADE_MAX_SEATS ||
            read_records(scan->arcade, scan->seat, scan->records, sizeof scan->records) < 0)
            return NULL;
    }
    return &scan->records[scan->seat++ % SEATS_IN_A_FILE].presence;
}

static Company read_company(const Path *arcade, int own_seat)
{
    SeatScan scan = {.arcade = arcade};
    Buffer found = {0};

    for (Presence *other; (other = scan_next(&scan));)
        if (scan.seat - 1 != own_seat && is_present(other, scan.seat - 1))
            buffer_add(&found, (Span){(const char *)other, sizeof *other});
    return (Company){(void *)found.bytes, (int)(found.length / sizeof(Presence))};
}

Company seat_company(const Seat *seat)
{
    return seat->is_taken ? read_company(&seat->arcade, seat->presence.occupant.seat)
                          : (Company){0};
}

int seat_count_watchers(Seat *seat)
{
    SeatScan scan = {.arcade = &seat->arcade};
    int watchers = 0;

    if (!seat->may_be_watched)
        return 0;
    for (Presence *other; (other = scan_next(&scan));)
        watchers += occupants_match(other->watched, seat->presence.occupant) &&
                    is_present(other, scan.seat - 1);
    seat->may_be_watched = watchers > 0;
    return watchers;
}

Company seats_company(const Path *arcade)
{
    return read_company(arcade, -1);
}

static bool lock_seat(int descriptor, int seat)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
    return fcntl(descriptor, F_SETLK, &lock) == 0;
}

/* A try costs more the more locks there are, so the seats that look free come first. The others may
 * be those of processes that were killed. */
static int lock_free_seat(const Path *arcade, int descriptor, int seat_count)
{
    SeatScan scan = {.arcade = arcade};

    for (const Presence *held; scan.seat < seat_count && (held = scan_next(&scan));)
        if (held->occupant.pid == 0 && lock_seat(descriptor, scan.seat - 1))
            return scan.seat - 1;
    for (int i = 0; i < seat_count; i++) {
        const int seat = (scan.seat + i) % seat_count;
        if (lock_seat(descriptor, seat))
            return seat;
    }
    return -1;
}

static bool is_alone(int descriptor)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
}

/* Returns -1 on failure. */
static int open_scratch(Path path, Error *error)
{
    /* One that root once left cannot be written, but it can be replaced. */
    if (access(path.text, W_OK) != 0 && errno == EACCES)
        unlink(path.text);

    const int descriptor = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        file_error(error, path.text);
    return descriptor;
}

/* The files stay, because a visitor who comes in the same instant may have one open. */
static void clear_records(const Path *arcade)
{
    for (int seat = 0; truncate(records_path(arcade, seat).text, 0) == 0;)
        seat += SEATS_IN_A_FILE;
}

SeatResult seat_take(Seat *seat, const Path *arcade, int seat_count, Error *error)
{
    *seat = (Seat){0};

    /* It stays open to the end: closing any descriptor of this file would release the lock. */
    const int locks =
        folder_make(arcade, error) ? open_scratch(path_join(arcade, ".seats"), error) : -1;
    if (locks < 0)
        return SEAT_FAILED;

    const int number = lock_free_seat(arcade, locks, seat_count);
    const int records = number >= 0 ? open_scratch(records_path(arcade, number), error) : -1;
    if (records < 0) {
        close(locks);
        return number < 0 ? SEAT_NONE_FREE : SEAT_FAILED;
    }
    /* After a restart of the machine, the old records' pids may belong to other processes. */
    if (is_alone(locks))
        clear_records(arcade);
    *seat = (Seat){.is_taken = true,
                   .arcade = *arcade,
                   .locks = locks,
                   .records = records,
                   .presence.occupant = {number, getpid()}};
    return SEAT_TAKEN;
}

static void write_presence(Seat *seat, const Presence *presence)
{
    if (pwrite(seat->records, presence, sizeof *presence, offset_of(seat->presence.occupant.seat)) >
        0)
        seat->presence = *presence;
}

void seat_publish(Seat *seat, const Presence *presence)
{
    Presence next = *presence;

    next.occupant = seat->presence.occupant;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other padding costs only a write. */
    if (seat->is_taken && memcmp(&next, &seat->presence, sizeof next) != 0)
        write_presence(seat, &next);
}

void seat_leave(Seat *seat)
{
    if (!seat->is_taken)
        return;
    write_presence(seat, &(Presence){0});
    close(seat->records);
    close(seat->locks);
    *seat = (Seat){0};
}

bool seat_look_again(const Seat *seat, Presence *presence)
{
    const Occupant known = presence->occupant;
    Presence fresh;

    if (!seat->is_taken ||
        read_records(&seat->arcade, known.seat, &fresh, sizeof fresh) != sizeof fresh ||
        !occupants_match(fresh.occupant, known) || !is_present(&fresh, known.seat))
        return false;
    *presence = fresh;
    return true;
}

static off_t knock_offset(Occupant occupant)
{
    return offset_of(occupant.seat) + (off_t)offsetof(Record, knock);
}

static bool set_knock(int records, Occupant player, char knock)
{
    return pwrite(records, &knock, 1, knock_offset(player)) == 1;
}

void seat_knock(const Seat *seat, Occupant player)
{
    const int records =
        seat->is_taken ? open(records_path(&seat->arcade, player.seat).text, O_WRONLY | O_NONBLOCK)
                       : -1;

    if (records < 0)
        return;
    set_knock(records, player, 1);
    close(records);
}

bool seat_take_knock(Seat *seat)
{
    const Occupant own = seat->presence.occupant;
    char knock = 0;

    if (!seat->is_taken || pread(seat->records, &knock, 1, knock_offset(own)) != 1 || !knock)
        return false;
    seat->may_be_watched = true;
    return set_knock(seat->records, own, 0);
}

static int compare_presences(const void *left, const void *right)
{
    static const int ORDER[ACTIVITY_COUNT] = {
        [ACTIVITY_LOBBY] = -3, [ACTIVITY_PLAYING] = -2, [ACTIVITY_PAUSED] = -1};
    const Presence *a = left;
    const Presence *b = right;

    return ORDER[a->activity] != ORDER[b->activity] ? ORDER[a->activity] - ORDER[b->activity]
                                                    : a->occupant.seat - b->occupant.seat;
}

static int compare_visitors(const void *left, const void *right)
{
    const Presence *a = left;
    const Presence *b = right;

    return a->visitor != b->visitor ? (a->visitor < b->visitor ? -1 : 1) : compare_presences(a, b);
}

void company_sort(Company *company)
{
    Presence *all = company->all;
    int kept = 1;

    if (company->count == 0)
        return;
    qsort(all, (size_t)company->count, sizeof *all, compare_visitors);
    for (int i = 1; i < company->count; i++)
        if (all[i].visitor == 0 || all[i].visitor != all[kept - 1].visitor)
            all[kept++] = all[i];
    company->count = kept;
    qsort(all, (size_t)kept, sizeof *all, compare_presences);
}

static const Presence *busier(const Presence *found, const Presence *other)
{
    return !found || compare_presences(other, found) < 0 ? other : found;
}

const Presence *company_find(const Company *company, uint64_t visitor)
{
    const Presence *found = NULL;

    for (int i = 0; i < company->count && visitor != 0; i++)
        if (company->all[i].visitor == visitor)
            found = busier(found, &company->all[i]);
    return found;
}

const Presence *company_find_run(const Company *company, uint64_t run)
{
    const Presence *found = NULL;

    for (int i = 0; i < company->count; i++)
        if (company->all[i].run == run)
            found = busier(found, &company->all[i]);
    return found;
}
