#include "engine/search.h"

#include <stdlib.h>

/* Snapshots are kept only for positions that wait their turn. When they fill this, the worse half
 * is forgotten. */
enum { SNAPSHOT_BYTES = 48 << 20, BEATS_BETWEEN_REPORTS = 2048 };

/* How a position was reached. Step 0 is where the search began. */
typedef struct {
    int parent, depth, presses;
    char move;
} Step;

typedef struct {
    float cost;
    int step;
    int slot; /* of its snapshot */
} Waiting;

typedef struct {
    const Search *search;
    Step *steps;
    int step_count, beats_tried, depth_limit;
    uint64_t *places; /* a hash set; 0 is a free slot */
    size_t place_mask;
    unsigned char *snapshots;
    Waiting *heap; /* the entries past `waiting` hold the free slots */
    int waiting, capacity;
    int best_step;
    float best_cost;
    bool found, gave_up;
} Frontier;

static int compare_waiting(const void *left, const void *right)
{
    const Waiting *a = left;
    const Waiting *b = right;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->step > b->step) - (a->step < b->step);
}

static Play *snapshot_in(const Frontier *frontier, int slot, const Game *game)
{
    return (void *)(frontier->snapshots + (size_t)slot * play_size(game));
}

static void push(Frontier *frontier, const Play *play, float cost, int step)
{
    Waiting *heap = frontier->heap;

    if (frontier->waiting == frontier->capacity) {
        /* A sorted array is a heap. */
        qsort(heap, (size_t)frontier->waiting, sizeof *heap, compare_waiting);
        frontier->waiting /= 2;
    }
    int at = frontier->waiting++;
    const Waiting entry = {cost, step, heap[at].slot};
    play_copy(snapshot_in(frontier, entry.slot, play->game), play);
    for (; at > 0 && compare_waiting(&entry, &heap[(at - 1) / 2]) < 0; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static Waiting pop(Frontier *frontier)
{
    Waiting *heap = frontier->heap;
    const Waiting first = heap[0];
    const Waiting last = heap[--frontier->waiting];
    int at = 0;

    for (int child = 1; child < frontier->waiting; at = child, child = 2 * at + 1) {
        if (child + 1 < frontier->waiting && compare_waiting(&heap[child + 1], &heap[child]) < 0)
            child++;
        if (compare_waiting(&last, &heap[child]) < 0)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    heap[frontier->waiting] = first;
    return first;
}

static bool claim_place(Frontier *frontier, uint64_t place)
{
    const uint64_t key = place == 0 ? UINT64_MAX : place;
    size_t slot = (size_t)(key * 0x9e3779b97f4a7c15u >> 32) & frontier->place_mask;

    for (; frontier->places[slot] != 0; slot = (slot + 1) & frontier->place_mask)
        if (frontier->places[slot] == key)
            return false;
    frontier->places[slot] = key;
    return true;
}

static void consider(Frontier *frontier, const Play *play, int parent, char move)
{
    const Rating rating = frontier->search->rate(frontier->search->context, play);
    const bool is_goal = rating.verdict == VERDICT_GOAL;
    if (rating.verdict == VERDICT_DEAD_END || !(is_goal || claim_place(frontier, rating.place)))
        return;

    const int step = frontier->step_count++;
    const Step *before = &frontier->steps[parent];
    const int presses = before->presses + (move != MOVE_KEEP);
    const float cost = rating.cost + (float)presses * frontier->search->press_cost;

    frontier->steps[step] = (Step){parent, before->depth + 1, presses, move};
    if (is_goal || cost < frontier->best_cost) {
        frontier->best_step = step;
        frontier->best_cost = cost;
        frontier->found = is_goal;
    }
    if (!is_goal && frontier->steps[step].depth < frontier->depth_limit)
        push(frontier, play, cost, step);
}

static bool is_over(const Frontier *frontier)
{
    return frontier->found || frontier->gave_up ||
           frontier->beats_tried >= frontier->search->budget;
}

static void count_beat(Frontier *frontier)
{
    const Search *search = frontier->search;
    if (++frontier->beats_tried % BEATS_BETWEEN_REPORTS == 0) {
        const int percent = (int)((int64_t)frontier->beats_tried * 100 / search->budget);
        frontier->gave_up = !progress_report(search->progress, percent);
    }
}

static void expand(Frontier *frontier, const Play *from, int step, Play *scratch)
{
    const Search *search = frontier->search;

    for (const char *move = search->moves; *move && !is_over(frontier); move++) {
        if (search->allows && !search->allows(search->context, from, (Move)*move))
            continue;
        play_copy(scratch, from);
        play_beat(scratch, (Move)*move);
        count_beat(frontier);
        consider(frontier, scratch, step, *move);
    }
}

static void take_best_way(const Frontier *frontier, Play *play, Plan *plan)
{
    const Step *steps = frontier->steps;
    const int end = plan->length + steps[frontier->best_step].depth;

    for (int step = frontier->best_step; step != 0; step = steps[step].parent)
        plan->moves[plan->length + steps[step].depth - 1] = steps[step].move;
    for (; plan->length < end; plan->length++)
        play_beat(play, (Move)plan->moves[plan->length]);
}

bool search_run(const Search *search, Play *play, Plan *plan)
{
    size_t slots = 2;
    while (slots < 2 * (size_t)search->budget)
        slots *= 2;
    const int capacity =
        max_int(2, min_int(search->budget, (int)(SNAPSHOT_BYTES / play_size(play->game))));

    Play *from = play_clone(play);
    Play *scratch = play_clone(play);
    Frontier frontier = {
        .search = search,
        .steps = calloc((size_t)search->budget + 1, sizeof(Step)),
        .step_count = 1,
        .depth_limit = PLAN_MAX_BEATS - plan->length,
        .places = calloc(slots, sizeof(uint64_t)),
        .place_mask = slots - 1,
        .snapshots = malloc((size_t)capacity * play_size(play->game)),
        .heap = calloc((size_t)capacity, sizeof(Waiting)),
        .capacity = capacity,
        .best_cost = HUGE_VALF,
    };

    if (from && scratch && frontier.steps && frontier.places && frontier.snapshots &&
        frontier.heap && frontier.depth_limit > 0) {
        for (int slot = 0; slot < capacity; slot++)
            frontier.heap[slot].slot = slot;
        expand(&frontier, from, 0, scratch);
        while (frontier.waiting > 0 && !is_over(&frontier)) {
            const Waiting next = pop(&frontier);
            play_copy(from, snapshot_in(&frontier, next.slot, play->game));
            expand(&frontier, from, next.step, scratch);
        }
        take_best_way(&frontier, play, plan);
    }
    free(frontier.heap);
    free(frontier.snapshots);
    free(frontier.places);
    free(frontier.steps);
    free(scratch);
    free(from);
    return frontier.found;
}
